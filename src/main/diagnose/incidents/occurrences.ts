import { MINUTE } from '../../../shared/time.ts';
import { firstPassing } from '../../evidence/hit.ts';
import type { Matches } from '../../evidence/matches.ts';
import { machinesIn, withoutUnitType } from '../../history/subjects.ts';
import type { Rule } from '../../packs/schema/pack.ts';
import { runsOf } from '../order.ts';
import { indexesBy, keysOf, valuesIn, type RuleMatches } from '../rules/run-rule.ts';

/** A recovery that lasts less is a turn of a crash loop. Matches that lie closer are one occurrence. */
export const HOLDS = 3 * MINUTE;

const MACHINE_CAPTURES = ['node', 'peer', 'target'];
const PART_CAPTURES = { service: ['service', 'unit'], resource: ['resource', 'group'] };
const NONE: readonly string[] = [];

export interface Part {
  kind: string;
  /** In small letters. */
  name: string;
  /** Another name of a service, likewise. */
  key?: string | undefined;
}

/** One rule's matches on one subject, with no pause between them. */
export interface Occurrence {
  rule: Rule;
  /** Its values of the rule's `per`. */
  key: string;
  /** Equal for the occurrences of one rule on one subject. */
  series: string;
  matches: Matches;
  /** Infinity for matches with no time. */
  from: number;
  to: number;
  /** The host that logged it. */
  observer: string | null;
  /** The machines, and the service or resource, that its records name. */
  machines: readonly string[];
  part: Part | null;
  /** The first record of the rule's `recovered` that follows it on its host. */
  recovery: { time: number; record: number } | null;
}

export const recordsOf = ({ matches }: Occurrence) =>
  matches
    .firstHits()
    .map(({ record }) => record?.id)
    .filter((id) => id !== undefined);

/** Gives, by a match's index, the first of those captures that it has a value for. */
function captured({ rule, chain, matches }: RuleMatches, names: string[]) {
  const columns = names
    .filter((name) => chain.placeGiving(name) >= 0 && chain.placeGiving(name) < rule.when.length)
    .map((name) => valuesIn(chain, matches, name));
  return (index: number) => columns.find((column) => column[index])?.[index];
}

async function recoveriesByHost({ rule, chain: { inquiry } }: RuleMatches) {
  const byHost = new Map<string | null, { time: number; record: number }[]>();
  if (!rule.recovered) return byHost;
  for (const block of (await inquiry.select(inquiry.parse(rule.recovered))).columns()) {
    for (const row of block.rows) {
      const [time, host] = [block.time[row]!, block.hosts[block.host[row]!] ?? null];
      if (time === Infinity) continue;
      if (!byHost.has(host)) byHost.set(host, []);
      byHost.get(host)!.push({ time, record: block.firstId + row });
    }
  }
  for (const records of byHost.values()) records.sort((a, b) => a.time - b.time);
  return byHost;
}

/** Series after series, each in time order. They are made one by one, since a storm has a million. */
export async function occurrencesOf(found: RuleMatches): Promise<Iterable<Occurrence>> {
  const { rule, chain, matches } = found;
  if (matches.length === 0) return [];
  const keyAt = keysOf(found);
  const machineAt = captured(found, MACHINE_CAPTURES);
  const serviceAt = captured(found, PART_CAPTURES.service);
  const resourceAt = captured(found, PART_CAPTURES.resource);
  const partAt = (index: number) => serviceAt(index) ?? resourceAt(index);
  const timeAt = (index: number) => matches.hitAt(index)!.time;
  const recoveries = await recoveriesByHost(found);
  const bySeries = indexesBy(matches, (at) =>
    [rule.id, keyAt(at), matches.hitAt(at)!.host, machineAt(at), partAt(at)].join('\n'),
  );
  return bySeries.entries().flatMap(([series, indexes]) => {
    const [first] = indexes as [number];
    const [key, observer] = [keyAt(first), matches.hitAt(first)!.host];
    const [machine, name] = [machineAt(first), partAt(first)];
    const machines = machine ? machinesIn(chain.inquiry, machine) : NONE;
    const kind = serviceAt(first) ? 'service' : 'resource';
    const part = name ? { kind, name: withoutUnitType(name).toLowerCase() } : null;
    const later = recoveries.get(observer) ?? [];
    const runs = runsOf(indexes, (last, next) => timeAt(next) - timeAt(last) > HOLDS);
    return runs.values().map((run) => {
      const [from, to] = [timeAt(run[0]!), timeAt(run.at(-1)!)];
      const recovery = later[firstPassing(later, ({ time }) => time > to)] ?? null;
      const own = matches.pick(run);
      return { rule, key, series, observer, machines, part, matches: own, from, to, recovery };
    });
  });
}

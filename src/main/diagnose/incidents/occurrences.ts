import { MINUTE } from '../../../shared/time.ts';
import { firstPassing, hitOf, type Match } from '../../evidence/hit.ts';
import { machinesIn, withoutUnitType } from '../../history/subjects.ts';
import type { Rule } from '../../packs/schema/pack.ts';
import { byOnset, runsOf } from '../order.ts';
import { keysOf, type RuleMatches } from '../rules/run-rule.ts';

/** A recovery that lasts less is a turn of a crash loop. Matches that lie closer are one occurrence. */
export const HOLDS = 3 * MINUTE;

const MACHINE_CAPTURES = ['node', 'peer', 'target'];
const PART_CAPTURES = { service: ['service', 'unit'], resource: ['resource', 'group'] };
const NONE: readonly string[] = [];

export interface Part {
  kind: string;
  /** In small letters. */
  name: string;
}

/** One rule's matches on one subject, with no pause between them. */
export interface Occurrence {
  rule: Rule;
  /** Its values of the rule's `per`. */
  key: string;
  /** Equal for the occurrences of one rule on one subject. */
  series: string;
  matches: Match[];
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
  matches.flatMap((match) => hitOf(match, 0)!.record?.id ?? []);

/** For each match, the first of those captures that it has a value for. */
function captured({ rule, chain, matches }: RuleMatches, names: string[]): (string | undefined)[] {
  const columns = names
    .filter((name) => chain.placeGiving(name) >= 0 && chain.placeGiving(name) < rule.when.length)
    .map((name) => chain.valuesOf(matches, name));
  return matches.map((_, row) => columns.find((column) => column[row])?.[row]);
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

const timeOf = (match: Match) => hitOf(match, 0)!.time;

/** In the order of their beginnings. */
export async function occurrencesOf(found: RuleMatches): Promise<Occurrence[]> {
  const { rule, chain, matches } = found;
  if (matches.length === 0) return [];
  const keys = keysOf(found);
  const machines = captured(found, MACHINE_CAPTURES);
  const [services, resources] = [
    captured(found, PART_CAPTURES.service),
    captured(found, PART_CAPTURES.resource),
  ];
  const parts = matches.map((_, row) => services[row] ?? resources[row]);
  const recoveries = await recoveriesByHost(found);
  const bySeries = Map.groupBy(matches.keys(), (row) =>
    [rule.id, keys[row], hitOf(matches[row]!, 0)!.host, machines[row], parts[row]].join('\n'),
  );
  const occurrences = [...bySeries].flatMap(([series, rows]) => {
    const [first] = rows as [number];
    const observer = hitOf(matches[first]!, 0)!.host;
    const subject = {
      rule,
      key: keys[first]!,
      series,
      observer,
      machines: machines[first] ? machinesIn(chain.inquiry, machines[first]) : NONE,
      part: parts[first]
        ? {
            kind: services[first] ? 'service' : 'resource',
            name: withoutUnitType(parts[first]).toLowerCase(),
          }
        : null,
    };
    const later = recoveries.get(observer) ?? [];
    const own = rows.map((row) => matches[row]!);
    return runsOf(own, (last, next) => timeOf(next) - timeOf(last) > HOLDS).map((run) => {
      const [from, to] = [timeOf(run[0]!), timeOf(run.at(-1)!)];
      const recovery = later[firstPassing(later, ({ time }) => time > to)] ?? null;
      // A list that was pushed to has room to spare, and a storm has a million short ones.
      return { ...subject, matches: run.slice(), from, to, recovery };
    });
  });
  return occurrences.sort(byOnset);
}

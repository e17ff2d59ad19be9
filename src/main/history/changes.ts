import type { Change, ChangeKind } from '../../shared/changes.ts';
import { UserError } from '../../shared/errors.ts';
import type { Subject } from '../../shared/history.ts';
import { byName } from '../../shared/natural-order.ts';
import { formatCount } from '../../shared/quantities.ts';
import { DAY, MINUTE, utcMs } from '../../shared/time.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { fill } from '../packs/syntax/template.ts';
import type { Corpus } from '../search/corpus.ts';
import { readChangeRecords, type ChangeRecord } from './change-records.ts';

/** The longest pause in one change. A package's scripts can hold its transaction up for minutes. */
const pauseIn = (kind: ChangeKind) =>
  kind === 'configuration' || kind === 'policy' ? MINUTE : 10 * MINUTE;
const NAMES_TOLD = 4;

/** A change as one host logged it. */
export interface HostChange {
  kind: ChangeKind;
  text: string;
  from: number;
  to: number;
  host: string | null;
  /** It bears on every host, whichever logged it. */
  isClusterWide: boolean;
  record: number;
}

export interface Changes {
  /** In the order of their beginnings. */
  changes: HostChange[];
  /** What the site has named, among all that was changed. */
  subjects: Subject[];
  warnings: string[];
}

const sentenceOf = ({ pattern, values }: ChangeRecord) =>
  fill(pattern.say, ({ name }) => ({ text: values[name]?.trim() ?? '', many: false })).trim();

/** Among hundreds of packages, those that hold a program which logs in this case matter most. */
function programsFirst(inquiry: Inquiry, names: string[]): string[] {
  const programs = inquiry.once(
    'programs',
    () => new Set(inquiry.corpus.valuesOf('source').map((each) => `${each}`.toLowerCase())),
  );
  const logs = (name: string) =>
    Number(name.split(/[^a-z\d]+/i).some((word) => programs.has(word.toLowerCase())));
  return names.toSorted((one, other) => logs(other) - logs(one));
}

function textOf(inquiry: Inquiry, run: ChangeRecord[]): string {
  const { several } = run[0]!.pattern;
  const names = [...new Set(run.flatMap(({ values }) => values.name ?? []))];
  if (several === undefined || names.length < 2) return sentenceOf(run.at(-1)!);
  const told = programsFirst(inquiry, names).slice(0, NAMES_TOLD).join(', ');
  const more =
    names.length > NAMES_TOLD ? ` and ${formatCount(names.length - NAMES_TOLD)} more` : '';
  return `${formatCount(names.length)} ${several}: ${told}${more}`;
}

/** Cuts a list in time order into runs of like items with no long pause. They keep that order. */
function runsIn<Item extends { from: number; kind: ChangeKind }>(
  items: Item[],
  likeness: (item: Item) => string,
) {
  const runs: Item[][] = [];
  const latest = new Map<string, Item[]>();
  for (const item of items) {
    const key = likeness(item);
    const run = latest.get(key);
    if (run && item.from - run.at(-1)!.from <= pauseIn(item.kind)) run.push(item);
    else latest.set(key, runs[runs.push([item]) - 1]!);
  }
  return runs;
}

/** A listing repeats what a log has told with its exact time. */
function withoutRepeats(records: ChangeRecord[]): ChangeRecord[] {
  const logged = Map.groupBy(
    records.filter(({ pattern }) => !pattern.fallback),
    ({ host, values }) => `${host}\n${values.id ?? values.name}`,
  );
  return records.filter(
    ({ pattern, host, values, from }) =>
      !pattern.fallback ||
      !logged
        .get(`${host}\n${values.id ?? values.name}`)
        ?.some((other) => Math.abs(other.from - from) <= 2 * DAY),
  );
}

export function changesIn(inquiry: Inquiry, records: ChangeRecord[]): HostChange[] {
  const inOrder = withoutRepeats(records).sort((a, b) => a.from - b.from || a.record - b.record);
  const likeness = (each: ChangeRecord) =>
    `${each.host}\n${each.pattern.several ?? sentenceOf(each)}`;
  return runsIn(inOrder, likeness).map((run) => {
    const { kind, pattern, from, host, record } = run[0]!;
    const isClusterWide = pattern.reach === 'cluster';
    const text = textOf(inquiry, run);
    return { kind, text, from, to: run.at(-1)!.to, host, isClusterWide, record };
  });
}

function subjectsIn(records: ChangeRecord[]): Subject[] {
  const named = records.flatMap(({ pattern: { subject: kind }, values: { name } }) =>
    kind && name ? [[`${kind} ${name}`, { kind, name, host: null }] as const] : [],
  );
  return [...new Map(named).values()];
}

/** The updates, installs and changes of configuration or policy that the packs know. */
export async function readChanges(inquiry: Inquiry): Promise<Changes> {
  const warnings: string[] = [];
  const byRecord = new Map<number, ChangeRecord>();
  for (const pattern of inquiry.knowledge.changePatterns) {
    const what = `The list of changes (${pattern.kind})`;
    try {
      const { records, skipped } = await readChangeRecords(inquiry, pattern);
      if (skipped > 0) warnings.push(`${what} leaves out ${formatCount(skipped)} records.`);
      // A product's own pack knows better than its system's how far a change reaches.
      const isTaken = ({ record }: ChangeRecord) =>
        byRecord.get(record)?.pattern.reach === 'cluster';
      for (const each of records) if (!isTaken(each)) byRecord.set(each.record, each);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      warnings.push(`${what}: ${error.message}`);
    }
  }
  const records = [...byRecord.values()];
  return { changes: changesIn(inquiry, records), subjects: subjectsIn(records), warnings };
}

/** The same change on several hosts at about one time. The changes are in time order. */
export const acrossHosts = (changes: HostChange[]) => runsIn(changes, ({ text }) => text);

/** As plain data, with its first record quoted. */
export function describeChange(corpus: Corpus, alike: HostChange[]): Change {
  const { kind, text, from, record } = alike[0]!;
  return {
    kind,
    text,
    from: utcMs(from),
    to: utcMs(alike.reduce((end, { to }) => Math.max(end, to), from)),
    hosts: [...new Set(alike.flatMap(({ host }) => host ?? []))].sort(byName),
    citation: corpus.cite(record),
  };
}

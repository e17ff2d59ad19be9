import { MINUTE } from '../../../shared/time.ts';
import type { Corpus, Share } from '../../search/corpus.ts';
import { columnsOf } from '../../search/blocks/match-columns.ts';
import type { Task } from '../../threads/task.ts';

/** The records of one pattern that one host logged in one minute, or in a longer stretch. */
export interface Tally {
  from: number;
  to: number;
  count: number;
  /** The id of the earliest. */
  first: number;
}

/** One pattern on one host. */
export interface Series {
  pattern: number;
  host: string | null;
  minutes: Tally[];
}

interface Order {
  share: Share;
  patterns: number[];
}

const LOW_BITS = 0xffff;

function countMinutes(caseDir: string, { share, patterns }: Order): Series[] {
  const wanted = new Map(patterns.map((pattern) => [pattern, new Map<string | null, Tally[]>()]));
  // Nearly all records are of other patterns, and this tells so several times faster than the map.
  const mayBeWanted = new Uint8Array(LOW_BITS + 1);
  for (const pattern of patterns) mayBeWanted[pattern & LOW_BITS] = 1;
  for (const block of columnsOf(caseDir, share)) {
    for (let at = 0; at < block.rows.length; at++) {
      const row = block.rows[at]!;
      const byHost = mayBeWanted[block.pattern[row]! & LOW_BITS] && wanted.get(block.pattern[row]!);
      const time = block.time[row]!;
      if (!byHost || time === Infinity) continue;
      const host = block.hosts[block.host[row]!] ?? null;
      if (!byHost.has(host)) byHost.set(host, []);
      const minutes = byHost.get(host)!;
      const last = minutes.at(-1);
      if (last && time >= last.to && time - last.from < MINUTE) {
        last.to = time;
        last.count += 1;
      } else {
        minutes.push({ from: time, to: time, count: 1, first: block.firstId + row });
      }
    }
  }
  return [...wanted].flatMap(([pattern, byHost]) =>
    [...byHost].map(([host, minutes]) => ({ pattern, host, minutes })),
  );
}

export const countMinutesTask: Task<Order, Series[]> = {
  name: 'count-minutes',
  run: (order, { caseDir }) => countMinutes(caseDir, order),
};

/** When each host logged each of the patterns, in time order. */
export async function seriesOf(corpus: Corpus, shares: Share[], patterns: number[]) {
  if (patterns.length === 0) return [];
  const signatures = patterns.flatMap((pattern) => corpus.patterns.signaturesOf(pattern));
  const orders = shares.map((share) => ({ share, patterns: signatures }));
  const parts =
    orders.length === 1
      ? [countMinutes(corpus.caseDir, orders[0]!)]
      : await Promise.all(orders.map((order) => corpus.pool.run(countMinutesTask, order)));
  const merged = parts
    .flat()
    .map((piece) => ({ ...piece, pattern: corpus.patterns.of(piece.pattern) }));
  const same = Map.groupBy(merged, ({ pattern, host }) => `${pattern} ${host}`);
  return [...same.values()].map((pieces): Series => ({
    ...pieces[0]!,
    minutes: pieces.flatMap(({ minutes }) => minutes).sort((a, b) => a.from - b.from),
  }));
}

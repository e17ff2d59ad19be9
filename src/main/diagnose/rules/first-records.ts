import { allOf, anyOf, type Query } from '../../../shared/query/query.ts';
import { utcMs } from '../../../shared/time.ts';
import type { ClauseOf } from '../../packs/schema/clause.ts';
import { hasWindow, isHostKey, joinKeys, reachOf, type Chain } from './chain.ts';
import { byTime, type Hit } from '../../evidence/hit.ts';
import { probeQuery, queryOf, recordHits, type Probe } from '../../evidence/record-hits.ts';

import { between, timeSlices, type TimeSlice } from '../../evidence/slices.ts';

type Find = ClauseOf<'find'>;

/** With more first records than this, it pays to start from a rarer clause. */
const MANY = 2000;
const EXCERPT = { formats: ['text', 'tables', 'pasted'], records: 100 };

/** What the records of a later clause ask of the first clause's: the join, run backwards. */
function backwardProbes(chain: Chain, later: Find, hits: readonly Hit[]): Probe[] {
  const { before, after, skew } = reachOf(later);
  const windowed = hasWindow(later) && !later.since && chain.placeNamed(later.of) === 0;
  const keys = later.same.filter(
    (key) => chain.placeGiving(key.earlier) <= 0 && (key.earlier === 'host' || !isHostKey(key)),
  );
  return chain.ownKeys(hits, keys).flatMap((values, at): Probe[] => {
    const { time } = hits[at]!;
    if (!values || (windowed && time === Infinity)) return [];
    const period = { from: utcMs(time - after - skew), to: utcMs(time + before + skew) };
    return [
      { values: keys.map((key, n) => [key.earlier, values[n]!]), period: windowed ? period : null },
    ];
  });
}

/** Null where no clause that must hold is rare. One with a `log` may be unknown, so it is no use. */
async function narrowedByRareClause(chain: Chain, required: number): Promise<Query | null> {
  const { inquiry } = chain;
  for (const later of chain.clauses.slice(1, required)) {
    if (later.form !== 'find' || later.log) continue;
    const selection = await inquiry.select(queryOf(inquiry, later));
    if (selection.count > MANY) continue;
    const probes = backwardProbes(chain, later, recordHits(inquiry, later, selection));
    return probeQuery(inquiry, chain.clauses[0] as Find, probes);
  }
  return null;
}

/** Keeps the hits that are one of `count` or more within the window, or of as many with no time. */
function inBursts(hits: readonly Hit[], { count, within }: Find): Hit[] {
  if (within === undefined) return hits.length >= count ? [...hits] : [];
  const untimed = hits.filter((hit) => hit.time === Infinity);
  const kept = untimed.length >= count ? untimed : [];
  let next = 0;
  for (let first = 0; first + count <= hits.length; first++) {
    if (!(hits[first + count - 1]!.time - hits[first]!.time <= within)) continue;
    for (next = Math.max(next, first); next < first + count; next++) kept.push(hits[next]!);
  }
  return kept;
}

/** Somebody copied a line out because it mattered, and one copy says nothing of its rate. */
function isExcerpted({ inquiry: { corpus } }: Chain, hit: Hit): boolean {
  if (hit.time !== Infinity) return false;
  const { format, records } = corpus.fileAt(corpus.record(hit.record!.id).file)!;
  return EXCERPT.formats.includes(format) && records <= EXCERPT.records;
}

function frequent(chain: Chain, clause: Find, hits: Hit[]): Hit[] {
  const keys = chain.ownKeys(hits, clause.same);
  const byKey = Map.groupBy(hits, (_, at) => keys[at] && joinKeys(keys[at]));
  byKey.delete(null);
  const kept = new Set(byKey.values().flatMap((alike) => inBursts(alike, clause)));
  return hits.filter((hit) => kept.has(hit) || (clause.within && isExcerpted(chain, hit)));
}

/** A burst may reach across the ends of a slice, so the records next to it are counted too. */
async function frequentIn(chain: Chain, query: Query, slice: TimeSlice): Promise<Hit[]> {
  const { inquiry } = chain;
  const clause = chain.clauses[0] as Find;
  const own = recordHits(inquiry, clause, slice.selection);
  if (clause.count === 1) return own;
  const { from, until } = slice;
  const reach = (clause.within ?? 0) + 1;
  const margins = [
    ...(from > -Infinity ? [between(from - reach, from)] : []),
    ...(until < Infinity ? [between(until, until + reach)] : []),
  ];
  if (margins.length === 0) return frequent(chain, clause, own);
  const near = recordHits(inquiry, clause, await inquiry.select(allOf(anyOf(...margins), query)));
  const isNear = new Set(near);
  return frequent(chain, clause, [...own, ...near].sort(byTime)).filter((hit) => !isNear.has(hit));
}

/**
 * The records of a chain's first clause, a slice of time at once and the latest first. The clauses
 * before `required` must all hold.
 */
export async function* firstRecords(chain: Chain, required: number, among: Query) {
  const { inquiry } = chain;
  const clause = chain.clauses[0] as Find;
  let query = allOf(among, queryOf(inquiry, clause));
  let selection = await inquiry.select(query);
  if (selection.count > MANY && clause.count === 1) {
    const narrowed = await narrowedByRareClause(chain, required);
    if (narrowed) selection = await inquiry.select((query = allOf(among, narrowed)));
  }
  const isCountedOverAll = clause.count > 1 && clause.within === undefined;
  const size = isCountedOverAll ? Infinity : undefined;
  for await (const slice of timeSlices(inquiry, query, selection, size)) {
    yield { hits: await frequentIn(chain, query, slice), earlier: slice.earlier };
  }
}

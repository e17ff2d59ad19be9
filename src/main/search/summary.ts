import { setImmediate } from 'node:timers/promises';
import {
  FACETS,
  type Facet,
  type Histogram,
  type SearchSummary,
} from '../../shared/contract/search.ts';
import { LEVELS } from '../../shared/model.ts';
import { DAY, HOUR, MINUTE, SECOND, utcMs, type TimeRange } from '../../shared/time.ts';
import { sourceKey } from '../formats/events/provider-names.ts';
import { COUNT, LEVEL, countOf } from '../store/index/kinds.ts';
import type { Copies, MatchCounts, Selection } from './corpus.ts';
import { lastKey } from './blocks/placed-block.ts';

const MAX_BUCKETS = 160;
const MAX_FACET_VALUES = 200;
const BLOCKS_BETWEEN_BREAKS = 256;

const BUCKET_SIZES = [
  ...[1, 10, 100].flatMap((ms) => [ms, 2 * ms, 5 * ms]),
  ...[1, 2, 5, 10, 15, 30].flatMap((count) => [count * SECOND, count * MINUTE]),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
].sort((a, b) => a - b);

/** Round buckets that cover a range, no more than `most` of them. */
export function bucketsOver({ from, to }: TimeRange, most = MAX_BUCKETS) {
  const least = (to - from) / (most - 2);
  const bucketMs = BUCKET_SIZES.find((size) => size >= least) ?? Math.ceil(least / DAY) * DAY;
  const start = utcMs(Math.floor(from / bucketMs) * bucketMs);
  return { from: start, bucketMs, length: Math.floor((to - start) / bucketMs) + 1 };
}

class Tally {
  readonly #counts = new Map<string, number>();

  add(value: string | null | undefined, count: number): void {
    if (value) this.#counts.set(value, (this.#counts.get(value) ?? 0) + count);
  }

  /** Spellings with one key are one value, under the commonest of them. */
  top(keyOf: (value: string) => string): { value: string; count: number }[] {
    const spellings = [...this.#counts].sort((a, b) => b[1] - a[1]);
    const values = Array.from(
      Map.groupBy(spellings, ([value]) => keyOf(value)).values(),
      (same) => ({
        value: same[0]![0],
        count: same.reduce((sum, [, count]) => sum + count, 0),
      }),
    );
    return values.sort((a, b) => b.count - a.count).slice(0, MAX_FACET_VALUES);
  }
}

function tallyFacets(tallies: Record<Facet, Tally>, { block, kinds }: MatchCounts): void {
  tallies.file.add(block.path, countOf(kinds));
  for (const [level, source, host, event, count] of kinds) {
    tallies.host.add(block.hostNames[host], count);
    tallies.source.add(block.sources[source], count);
    tallies.level.add(LEVELS[level], count);
    if (event !== 0) tallies.event.add(String(event - 1), count);
  }
}

/** A click on a value shows a copy whose original lacks it. They share host, source and event. */
function tallyCopies(tallies: Record<Facet, Tally>, selection: Selection, copies: Copies): void {
  const { block, rows, original, originalRows } = copies;
  tallies.file.add(block.path, rows.length);
  const levels = selection.columnsAt(block, rows).level;
  const originalLevels = selection.columnsAt(original, originalRows).level;
  rows.forEach((row, at) => {
    if (levels[row] !== originalLevels[originalRows[at]!])
      tallies.level.add(LEVELS[levels[row]!], 1);
  });
}

function emptyHistogram(range: TimeRange): Histogram {
  const { from, bucketMs, length } = bucketsOver(range);
  const counts = LEVELS.map((level) => [level, Array.from({ length }, () => 0)]);
  return { from, bucketMs, counts: Object.fromEntries(counts) };
}

function fill({ from, bucketMs, counts }: Histogram, { block, kinds, columns }: MatchCounts): void {
  const byLevel = LEVELS.map((name) => counts[name]);
  const bucketOf = (time: number) => Math.floor((time - from) / bucketMs);
  if (block.from === Infinity) return;
  if (bucketOf(block.from) === bucketOf(lastKey(block))) {
    for (const kind of kinds) byLevel[kind[LEVEL]]![bucketOf(block.from)]! += kind[COUNT];
    return;
  }
  const { rows, time, level } = columns();
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    if (time[row] !== Infinity) byLevel[level[row]!]![bucketOf(time[row]!)]! += 1;
  }
}

/** The histogram spans `range` where one is given, and else the matches. */
export async function summarize(
  selection: Selection,
  range: TimeRange | null,
): Promise<SearchSummary> {
  const span = selection.span();
  const histogram =
    span && emptyHistogram(range ? { from: range.from, to: utcMs(range.to + 1) } : span);
  const tallies = Object.fromEntries(FACETS.map((facet) => [facet, new Tally()])) as Record<
    Facet,
    Tally
  >;
  let blocks = 0;
  for (const block of selection.counts()) {
    tallyFacets(tallies, block);
    if (histogram) fill(histogram, block);
    // Pages of rows are answered in between.
    if (++blocks % BLOCKS_BETWEEN_BREAKS === 0) await setImmediate();
  }
  for (const copies of selection.copies()) {
    tallyCopies(tallies, selection, copies);
    if (++blocks % BLOCKS_BETWEEN_BREAKS === 0) await setImmediate();
  }
  const facets = Object.fromEntries(
    FACETS.map((facet) => [facet, tallies[facet].top(facet === 'source' ? sourceKey : String)]),
  );
  const untimed = selection.count - selection.rowAt(utcMs(Infinity));
  return { histogram, facets: facets as SearchSummary['facets'], untimed };
}

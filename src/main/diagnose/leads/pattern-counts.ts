import type { CaseFile } from '../../../shared/model.ts';
import type { Corpus, Selection } from '../../search/corpus.ts';
import { runOnBlocks } from '../../search/saved-work.ts';
import { countPatternsTask } from './count-patterns.ts';
import { blocksOf, type NoisyShare, type Side } from './noisy-share.ts';
import type { PatternCounts, PatternStats } from './pattern-stats.ts';

const RECORDS_A_SHARE = 600_000;

/** An export of settings holds no events, whatever its words. */
const isExport = (file: CaseFile) => file.values && !file.span;

function addTo(stats: PatternStats, more: PatternStats): void {
  stats.count += more.count;
  stats.level = Math.max(stats.level, more.level);
  more.levels.forEach((count, level) => (stats.levels[level]! += count));
  stats.first = Math.min(stats.first, more.first);
  stats.last = Math.max(stats.last, more.last);
  if (more.example.time < stats.example.time) stats.example = more.example;
  for (const host of more.hosts) stats.hosts.add(host);
}

/** The records of `all` that are not in those files, in shares for the threads. */
export function sharesOf(
  all: Selection,
  noise: Selection | null = null,
  leftOut: ReadonlySet<string> = new Set(),
  recordsAShare = RECORDS_A_SHARE,
): NoisyShare[] {
  const parts = noise?.shares(Infinity).flat() ?? [];
  const noisy = new Map(parts.map(({ block, rows }) => [block.id, rows]));
  return all
    .shares(recordsAShare)
    .map((blocks) =>
      blocks
        .filter(({ file }) => !isExport(file) && !leftOut.has(file.path))
        .map((part) => ({ ...part, noise: noisy.get(part.block.id) })),
    );
}

/** Counts every pattern from the index's columns, without reading a record. */
export async function patternCountsOf(corpus: Corpus, shares: NoisyShare[]) {
  const parts = await Promise.all(
    shares.map((share) => runOnBlocks(corpus, countPatternsTask, share, blocksOf(share))),
  );
  const addedUp = (side: Side) =>
    addUp(
      corpus,
      parts.map((part) => part[side]),
    );
  return { ...addedUp('plain'), ofNoise: addedUp('noise').byPattern };
}

function addUp(corpus: Corpus, parts: PatternCounts[]): PatternCounts {
  const byPattern = new Map<number, PatternStats>();
  const hostsOfSource: PatternCounts['hostsOfSource'] = new Map();
  for (const part of parts) {
    for (const stats of part.byPattern) {
      stats.example.file = corpus.fileAt(stats.example.file.path)!;
      stats.pattern = corpus.patterns.of(stats.pattern);
      if (byPattern.has(stats.pattern)) addTo(byPattern.get(stats.pattern)!, stats);
      else byPattern.set(stats.pattern, stats);
    }
    for (const [source, hosts] of part.hostsOfSource) {
      hostsOfSource.set(source, hosts.union(hostsOfSource.get(source) ?? hosts));
    }
  }
  return { byPattern: [...byPattern.values()], hostsOfSource };
}

import { LEVELS } from '../../../shared/model.ts';
import type { MatchColumns } from '../../search/corpus.ts';
import type { Task } from '../../threads/task.ts';
import { sidesOf, type NoisyShare, type Side } from './noisy-share.ts';
import type { PatternCounts, PatternStats } from './pattern-stats.ts';

/** What changes with each record lies side by side in one array, as a pattern's object is slow to reach. */
const [FIRST, LAST, LAST_HOST, BY_LEVEL] = [0, 1, 2, 3];
const WIDTH = BY_LEVEL + LEVELS.length;

const RECENT = 1 << 15;

const exampleAt = (block: MatchColumns, row: number) => ({
  id: block.firstId + row,
  block: block.firstId,
  time: block.time[row]!,
  file: block.file,
  source: block.sources[block.source[row]!] ?? null,
});

class PatternCounter {
  readonly #indexes = new Map<number, number>();
  /** Patterns and their indexes, in turn, by their low bits: several times faster than the map. */
  readonly #recent = new Int32Array(2 * RECENT).fill(-1);
  readonly #byPattern: Pick<PatternStats, 'pattern' | 'example' | 'hosts'>[] = [];
  readonly #hostNumbers = new Map<string | null, number>([[null, 0]]);
  readonly #hostsOfSource: PatternCounts['hostsOfSource'] = new Map();
  #figures = new Float64Array(1024 * WIDTH);

  add(block: MatchColumns): void {
    const { rows, pattern, level, host: hostColumn, time: times } = block;
    const hosts = block.hosts.map((host) => this.#numberOf(host));
    const recent = this.#recent;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      const key = pattern[row]! | 0;
      const slot = 2 * (key & (RECENT - 1));
      if (recent[slot] !== key || recent[slot + 1] === -1) {
        recent[slot] = key;
        recent[slot + 1] = this.#indexes.get(key) ?? this.#newPattern(key, block, row);
      }
      const index = recent[slot + 1]!;
      const figures = this.#figures;
      const base = index * WIDTH;
      const time = times[row]!;
      figures[base + BY_LEVEL + level[row]!]! += 1;
      if (time > figures[base + LAST]! && time !== Infinity) figures[base + LAST] = time;
      if (time < figures[base + FIRST]!) {
        figures[base + FIRST] = time;
        this.#byPattern[index]!.example = exampleAt(block, row);
      }
      const host = hosts[hostColumn[row]!]!;
      if (host === 0 || host === figures[base + LAST_HOST]) continue;
      figures[base + LAST_HOST] = host;
      this.#noteHost(index, block, row);
    }
  }

  counts(): PatternCounts {
    const byPattern = this.#byPattern.map((stats, index) => {
      const figures = this.#figures.subarray(index * WIDTH, (index + 1) * WIDTH);
      const levels = [...figures.subarray(BY_LEVEL)];
      const count = levels.reduce((sum, atLevel) => sum + atLevel);
      const level = levels.findLastIndex((atLevel) => atLevel > 0);
      return { ...stats, count, level, levels, first: figures[FIRST]!, last: figures[LAST]! };
    });
    return { byPattern, hostsOfSource: this.#hostsOfSource };
  }

  #numberOf(host: string | null): number {
    if (!this.#hostNumbers.has(host)) this.#hostNumbers.set(host, this.#hostNumbers.size);
    return this.#hostNumbers.get(host)!;
  }

  #newPattern(key: number, block: MatchColumns, row: number): number {
    const index = this.#byPattern.length;
    if ((index + 1) * WIDTH > this.#figures.length) {
      const grown = new Float64Array(2 * this.#figures.length);
      grown.set(this.#figures);
      this.#figures = grown;
    }
    this.#figures.set([block.time[row]!, -Infinity], index * WIDTH);
    this.#byPattern.push({
      pattern: block.pattern[row]!,
      example: exampleAt(block, row),
      hosts: new Set(),
    });
    this.#indexes.set(key, index);
    return index;
  }

  #noteHost(index: number, block: MatchColumns, row: number): void {
    const host = block.hosts[block.host[row]!]!;
    const source = block.sources[block.source[row]!] ?? null;
    this.#byPattern[index]!.hosts.add(host);
    this.#hostsOfSource.set(
      source,
      (this.#hostsOfSource.get(source) ?? new Set<string>()).add(host),
    );
  }
}

function countPatterns(caseDir: string, share: NoisyShare): Record<Side, PatternCounts> {
  const counters = { plain: new PatternCounter(), noise: new PatternCounter() };
  for (const [side, block] of sidesOf(caseDir, share)) counters[side].add(block);
  return { plain: counters.plain.counts(), noise: counters.noise.counts() };
}

export const countPatternsTask: Task<NoisyShare, Record<Side, PatternCounts>> = {
  name: 'count-patterns',
  run: (share, { caseDir }) => countPatterns(caseDir, share),
};

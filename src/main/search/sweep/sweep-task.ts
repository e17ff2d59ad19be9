import { anyOf, type Query } from '../../../shared/query/query.ts';
import { readFilter } from '../../store/index/blocks.ts';
import type { Task } from '../../threads/task.ts';
import { BlockReader, allRows, type Rows } from '../blocks/block-reader.ts';
import { within } from '../matchers/matcher.ts';
import type { PlacedBlock } from '../blocks/placed-block.ts';
import { matcherFor } from '../matchers/query-matcher.ts';
import type { Named } from '../matchers/resolve-names.ts';
import { inAny } from '../blocks/rows.ts';
import { eachBlock } from '../blocks/scan-task.ts';
import { excerptOf, type Excerpt } from './excerpt.ts';
import { phrasesIn } from './lasting-part.ts';
import { PhraseFinder } from './phrase-finder.ts';

/** A query's matches go into the excerpt where they are at most this share of the block. */
const FEW = 1 / 32;

interface SweepOrder {
  queries: Query[];
  named: Named;
  blocks: PlacedBlock[];
}

export interface SweptBlock {
  /** Of each query that matches, by its place in the order. */
  matches: { query: number; rows: Rows; isExcerpted: boolean }[];
  excerpt: Excerpt;
}

/** One buffer is sent, kept and saved far sooner than thousands of small ones. */
function shareBuffer(holders: { rows: Rows }[]): void {
  const all = new Uint16Array(holders.reduce((sum, { rows }) => sum + rows.length, 0));
  let end = 0;
  for (const holder of holders) {
    all.set(holder.rows, end);
    holder.rows = all.subarray(end, (end += holder.rows.length));
  }
}

export const sweepBlocks: Task<SweepOrder, SweptBlock[]> = {
  name: 'sweep-blocks',
  run({ queries, named, blocks }, { caseDir }) {
    const phrases = new PhraseFinder(queries.flatMap(phrasesIn));
    let filter: Uint8Array;
    const context = { named, phrases, filterOf: () => filter };
    const matchers = queries.map((query) => matcherFor(query, context));
    const sweepBlock = (block: PlacedBlock) => {
      const reader = new BlockReader(caseDir, block);
      filter = readFilter(caseDir, block);
      phrases.nextBlock();
      const matches = matchers.flatMap((matcher, query) => {
        const rows = within(matcher, block).narrow(reader, allRows(block));
        const isExcerpted = rows.length <= Math.ceil(block.count * FEW);
        return rows.length > 0 ? [{ query, rows, isExcerpted }] : [];
      });
      const excerpted = matches.filter(({ isExcerpted }) => isExcerpted).map(({ rows }) => rows);
      const excerpt = excerptOf(reader, inAny(excerpted, block.count));
      reader.close();
      return { matches, excerpt };
    };
    const swept = eachBlock(anyOf(...queries), blocks, sweepBlock);
    shareBuffer(swept.flatMap(({ matches, excerpt }) => [...matches, excerpt]));
    return swept;
  },
};

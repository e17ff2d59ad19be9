import { countOf, type Kind } from '../../store/index/kinds.ts';
import { allRows, type Rows } from './block-reader.ts';
import type { PlacedBlock } from './placed-block.ts';

/** The matches in one block. */
export interface BlockMatches {
  block: PlacedBlock;
  count: number;
  /** The same matches by kind, where those are known. */
  kinds: Kind[] | null;
  /** May read the block's columns. */
  rows(): Rows;
}

export function matchesAt(block: PlacedBlock, rows = allRows(block)): BlockMatches {
  const kinds = rows.length === block.count ? block.kinds : null;
  return { block, count: rows.length, kinds, rows: () => rows };
}

/** Counting these needs no rows, so `find` is put off until they are asked for. */
export function matchesOfKinds(block: PlacedBlock, kinds: Kind[], find: () => Rows): BlockMatches {
  let rows: Rows | undefined;
  return { block, count: countOf(kinds), kinds, rows: () => (rows ??= find()) };
}

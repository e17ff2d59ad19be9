import type { Rows } from '../../search/blocks/block-reader.ts';
import { columnsOf } from '../../search/blocks/match-columns.ts';
import { inBoth, without } from '../../search/blocks/rows.ts';
import type { MatchColumns, Share } from '../../search/corpus.ts';

/** Blocks to count, each with the rows that the packs call noise. */
export type NoisyShare = (Share[number] & { noise: Rows | undefined })[];

export type Side = 'plain' | 'noise';

export const blocksOf = (share: NoisyShare) => share.map(({ block }) => block);

/** Each block's records, with its noise apart, so that one reading serves both. */
export function* sidesOf(caseDir: string, share: NoisyShare): Iterable<[Side, MatchColumns]> {
  let at = 0;
  for (const columns of columnsOf(caseDir, share)) {
    const { rows, noise } = share[at++]!;
    yield ['plain', { ...columns, rows: without(rows, noise) }];
    if (noise) yield ['noise', { ...columns, rows: inBoth(rows, noise) }];
  }
}

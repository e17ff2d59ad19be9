import type { BlockGroup } from '../blocks/block-groups.ts';
import { ALL, COST, NONE, NO_RECORD, NO_ROWS, SOME, type Matcher } from '../matchers/matcher.ts';
import type { PlacedBlock } from '../blocks/placed-block.ts';
import { inBoth } from '../blocks/rows.ts';
import type { Swept } from './sweep.ts';

/** Matches what a sweep found, and reads nothing. */
export function knownMatcher({ blocks }: Swept): Matcher {
  if (blocks.size === 0) return NO_RECORD;
  return {
    cost: COST.swept,
    judge(outline) {
      if ('groups' in outline) return SOME;
      if ('blocks' in outline) {
        return (outline as BlockGroup).blocks.some(({ id }) => blocks.has(id)) ? SOME : NONE;
      }
      const { id, count } = outline as PlacedBlock;
      const found = blocks.get(id);
      if (!found) return NONE;
      return found.rows.length === count ? ALL : SOME;
    },
    narrow: ({ block }, rows) => inBoth(rows, blocks.get(block.id)?.rows ?? NO_ROWS),
  };
}

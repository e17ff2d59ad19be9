import type { Kind } from '../../store/index/kinds.ts';
import type { BlockReader, Rows } from '../blocks/block-reader.ts';
import type { Outline, PlacedBlock } from '../blocks/placed-block.ts';
import { inAny, without } from '../blocks/rows.ts';

/** How many of a block's records match, as far as can be told without reading it. */
export const [NONE, SOME, ALL] = [0, 1, 2] as const;

export const COST = { swept: -1, summary: 0, columns: 1, text: 2, regex: 3 };
export const NO_ROWS: Rows = new Uint16Array(0);

export interface Matcher {
  /** Cheap terms narrow the rows first. */
  cost: number;
  /** Of all the records, or of a block's records of one kind. */
  judge(outline: Outline, kind?: Kind): number;
  /** For a block that `within` has left it open for. */
  narrow(reader: BlockReader, rows: Rows): Rows;
  /** For a matcher that is made of others. See `within`. */
  prune?(outline: Outline): Matcher;
}

export const NO_RECORD: Matcher = { cost: COST.summary, judge: () => NONE, narrow: () => NO_ROWS };
const EVERY_RECORD: Matcher = { cost: COST.summary, judge: () => ALL, narrow: (_, rows) => rows };

/** What is left of a matcher without the terms that an outline decides. */
export function within(matcher: Matcher, outline: Outline): Matcher {
  if (matcher.prune) return matcher.prune(outline);
  const verdict = matcher.judge(outline);
  if (verdict === SOME) return matcher;
  return verdict === ALL ? EVERY_RECORD : NO_RECORD;
}

/** Most of the rules' phrases are never looked for, since the log that they name is not there. */
export function onDemand(cost: number, make: () => Matcher): Matcher {
  let made: Matcher | undefined;
  const matcher = () => (made ??= make());
  return {
    cost,
    judge: (outline, kind) => matcher().judge(outline, kind),
    narrow: (reader, rows) => matcher().narrow(reader, rows),
    prune: (outline) => within(matcher(), outline),
  };
}

/** Null where the block's records must be read to tell. */
export function matchingKinds(matcher: Matcher, block: PlacedBlock): Kind[] | null {
  if (matcher.cost > COST.columns || !block.kinds) return null;
  const verdicts = block.kinds.map((kind) => matcher.judge(block, kind));
  return verdicts.includes(SOME) ? null : block.kinds.filter((_, at) => verdicts[at] === ALL);
}

export function all(matchers: Matcher[]): Matcher {
  if (matchers.length <= 1) return matchers[0] ?? EVERY_RECORD;
  const terms = matchers.toSorted((a, b) => a.cost - b.cost);
  return {
    cost: terms.at(-1)!.cost,
    judge(outline, kind) {
      let verdict: number = ALL;
      for (let at = 0; at < terms.length && verdict !== NONE; at++) {
        verdict = Math.min(verdict, terms[at]!.judge(outline, kind));
      }
      return verdict;
    },
    narrow: (reader, rows) =>
      terms.reduce((left, term) => (left.length === 0 ? left : term.narrow(reader, left)), rows),
    prune(outline) {
      const open: Matcher[] = [];
      for (const term of terms) {
        const left = within(term, outline);
        if (left === NO_RECORD) return left;
        if (left !== EVERY_RECORD) open.push(left);
      }
      return all(open);
    },
  };
}

export function any(matchers: Matcher[]): Matcher {
  if (matchers.length <= 1) return matchers[0] ?? NO_RECORD;
  const terms = matchers.toSorted((a, b) => a.cost - b.cost);
  return {
    cost: terms.at(-1)!.cost,
    judge(outline, kind) {
      let verdict: number = NONE;
      for (let at = 0; at < terms.length && verdict !== ALL; at++) {
        verdict = Math.max(verdict, terms[at]!.judge(outline, kind));
      }
      return verdict;
    },
    narrow(reader, rows) {
      const found: Rows[] = [];
      for (const term of terms) {
        const own = term.narrow(reader, rows);
        if (own.length === rows.length) return own;
        if (own.length > 0) found.push(own);
      }
      return inAny(found, reader.block.count);
    },
    prune(outline) {
      const open: Matcher[] = [];
      for (const term of terms) {
        const left = within(term, outline);
        if (left === EVERY_RECORD) return left;
        if (left !== NO_RECORD) open.push(left);
      }
      return any(open);
    },
  };
}

export function negated(term: Matcher): Matcher {
  if (term === NO_RECORD) return EVERY_RECORD;
  if (term === EVERY_RECORD) return NO_RECORD;
  return {
    cost: term.cost,
    judge: (outline, kind) => ALL - term.judge(outline, kind),
    narrow: (reader, rows) => without(rows, term.narrow(reader, rows)),
    prune: (outline) => negated(within(term, outline)),
  };
}

import type { Citation } from '../../shared/model.ts';
import { utcMs, type TimeRange } from '../../shared/time.ts';
import type { RecordClause } from '../packs/schema/clause.ts';

/** One thing that a clause found. A record is only pointed at, until its values are asked for. */
export interface Hit {
  /** Infinity where there is none. */
  time: number;
  host: string | null;
  /** Many hits may share the one object. */
  values: Readonly<Record<string, string | undefined>>;
  record?: { id: number; pattern: number; clause: RecordClause };
  /** For what is not one record: the lines that show it, and a sentence that states it. */
  evidence?: Citation[];
  fact?: string;
}

const UNREAD: Hit['values'] = Object.freeze({});

/** What many records of one search have in common. */
export interface RecordKind {
  clause: RecordClause;
  pattern: number;
}

/** One small object is the hit, its `record`, and an answer of only it. */
export class RecordHit implements Hit {
  readonly id: number;
  readonly time: number;
  host: string | null;
  values = UNREAD;
  readonly kind: RecordKind;

  constructor(id: number, time: number, host: string | null, kind: RecordKind) {
    this.id = id;
    this.time = time;
    this.host = host;
    this.kind = kind;
  }

  get pattern() {
    return this.kind.pattern;
  }

  get clause() {
    return this.kind.clause;
  }

  get record() {
    return this;
  }

  get holds() {
    return true as const;
  }

  get nearest() {
    return this;
  }
}

/** A run of a list in time order. Many matches share one list. */
export interface Slice {
  hits: readonly Hit[];
  start: number;
  end: number;
}

const sliceOf = (hits: readonly Hit[]): Slice => ({ hits, start: 0, end: hits.length });

export const NOTHING = sliceOf([]);

/** What a clause says of one match. */
export type Answer =
  /** `found` is left out where it is no more than the nearest. */
  | { holds: true; nearest?: Hit; found?: Slice }
  | { holds: false }
  /** The bundle cannot tell. */
  | { holds: null; collect: string };

export const FAILS: Answer = { holds: false };

export const holdsWith = (hits: readonly Hit[]): Answer =>
  hits.length > 0 ? { holds: true, found: sliceOf(hits), nearest: hits[0] } : FAILS;

export const holdsWithOnly = (nearest: Hit | undefined): Answer =>
  nearest instanceof RecordHit ? nearest : { holds: true, nearest };

/** A hit of the first clause, and the answers of the clauses so far, by their place. */
export type Match = Answer[];

export function hitOf(match: Match, place: number): Hit | undefined {
  const answer = match[place];
  return answer?.holds ? answer.nearest : undefined;
}

/** Records of one instant keep their stored order. */
export const byTime = (a: Hit, b: Hit) =>
  a.time === b.time ? (a.record?.id ?? 0) - (b.record?.id ?? 0) : a.time - b.time;

type Listed<Item> = Pick<readonly Item[], 'length' | 'at'>;

/** The index of the first item that passes, where all that pass follow all that do not. */
export function firstPassing<Item>(items: Listed<Item>, passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items.at(middle)!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The hits are in time order. */
export function spanOf(hits: Listed<Hit>): TimeRange | null {
  const timed = firstPassing(hits, (hit) => hit.time === Infinity);
  if (timed === 0) return null;
  return { from: utcMs(hits.at(0)!.time), to: utcMs(hits.at(timed - 1)!.time) };
}

/** The first and the last of a long list. */
export const bothEnds = <Item>(items: readonly Item[], limit: number) =>
  items.length <= limit ? items : [...items.slice(0, limit / 2), ...items.slice(-limit / 2)];

import { DAY, HOUR, MINUTE } from '../../../shared/time.ts';

/**
 * Stamps of one file that lie near each other in time. A log has one run. A boot with an unset
 * clock, or a sender with a wrong one, adds another, after which the log returns to the first.
 */
export class Run {
  /** The first and the last stamp, in the order of the file. */
  readonly first: number;
  last: number;
  min: number;
  max: number;
  count = 0;
  /** How often the file came to it from another run, or began with it. */
  visits = 0;
  /** The positions of its first and last stamp among the file's. */
  readonly from: number;
  to: number;

  constructor(stamp: number, position: number) {
    this.first = this.last = this.min = this.max = stamp;
    this.from = this.to = position;
  }

  add(stamp: number, position: number): void {
    if (position !== this.to + 1) this.visits += 1;
    if (stamp > this.max) this.max = stamp;
    else if (stamp < this.min) this.min = stamp;
    this.last = stamp;
    this.to = position;
    this.count += 1;
  }
}

/** A clock that was never set starts at midnight on a New Year's Day, in UTC or in some other zone. */
export function looksUnset(stamp: number): boolean {
  const newYear = Date.UTC(new Date(stamp + DAY).getUTCFullYear(), 0, 1);
  const sinceEarliest = stamp - newYear + 14 * HOUR;
  return sinceEarliest < 28 * HOUR && sinceEarliest % (30 * MINUTE) < 3 * MINUTE;
}

const lengthOf = ({ min, max }: Run) => max - min;

/** Of two runs whose lines are mixed: the longer, or the one around the other, or the larger. */
function outweighs(one: Run, other: Run): boolean {
  const isLonger = (a: Run, b: Run) => lengthOf(a) > Math.max(10 * lengthOf(b), DAY);
  if (isLonger(one, other) || isLonger(other, one)) return isLonger(one, other);
  if (one.visits === 1 || other.visits === 1) return other.visits === 1;
  return one.count === other.count ? one.from < other.from : one.count > other.count;
}

/** The runs that are no part of a file's own course. `isUnset` tells those that are none in any case. */
export function straysAmong<Each extends Run>(
  runs: Each[],
  isUnset: (run: Each) => boolean,
): Set<Each> {
  const set = runs.filter((run) => !isUnset(run));
  if (set.length === 0) return new Set();
  const isMixedWith = (run: Run, other: Run) => run.from < other.to && other.from < run.to;
  const isOutweighed = (run: Each) =>
    set.some((other) => other !== run && isMixedWith(run, other) && outweighs(other, run));
  const own = set.filter((run) => !isOutweighed(run));
  return new Set(runs.filter((run) => !(own.length > 0 ? own : set).includes(run)));
}

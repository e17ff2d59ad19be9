import { DATE_ORDERS, type DateOrder } from '../../../../shared/overrides.ts';
import { DAY } from '../../../../shared/time.ts';
import type { FileNotes, SourceFile } from '../../format.ts';
import { RecordHead, STAND_IN_YEAR } from '../../record-head.ts';

/** A date in numbers, such as `03/04/24`, as each order reads it. NaN where that is no date. */
export interface NumericDate extends Record<DateOrder, number> {
  /** The orders in which dates of this look are written, the likeliest first. */
  customs: readonly DateOrder[];
}

/** Says how to read such a date. */
export type OrderOf = (date: NumericDate) => DateOrder;

/** The wanted order, unless the date does not exist in it. */
export const possibleOrder = (date: NumericDate, wanted?: DateOrder): DateOrder =>
  wanted && !Number.isNaN(date[wanted])
    ? wanted
    : ([...date.customs, ...DATE_ORDERS].find((order) => !Number.isNaN(date[order])) ??
      'day-first');

/** Good enough to tell whether a line has a stamp at all. */
export const likelyOrder: OrderOf = (date) => possibleOrder(date);

const isAmbiguous = (date: NumericDate) =>
  new Set(DATE_ORDERS.map((order) => date[order]).filter(Number.isFinite)).size > 1;

/** How a file's dates fare when they are read in one order. */
class Trial {
  readonly order: DateOrder;
  /** Dates that do not exist in this order. */
  misses = 0;
  /** The time between neighbours, summed. A wrong order turns days into months or years. */
  travel = 0;
  min = Infinity;
  max = -Infinity;
  #last = Number.NaN;

  constructor(order: DateOrder) {
    this.order = order;
  }

  add(time: number): void {
    if (Number.isNaN(time)) {
      this.misses += 1;
      return;
    }
    this.travel += Math.abs(time - this.#last) || 0;
    this.#last = time;
    this.min = Math.min(this.min, time);
    this.max = Math.max(this.max, time);
  }
}

/** So many dates are looked at even where the first settles the order: a file may mix two. */
const LOOKED_AT = 2000;

/** Days taken for years travel 365 times as far. Days taken for months, 30 times, as a monthly log does. */
const TOO_FAR = 100;

function tryOrders(dates: Iterable<NumericDate>) {
  const trials = DATE_ORDERS.map((order) => new Trial(order));
  let sample: NumericDate | undefined;
  let count = 0;
  for (const date of dates) {
    for (const trial of trials) trial.add(date[trial.order]);
    if (!sample && isAmbiguous(date)) sample = date;
    count += 1;
    if (count % LOOKED_AT === 0 && trials.filter(({ misses }) => misses === 0).length < 2) break;
  }
  const fewest = Math.min(...trials.map(({ misses }) => misses));
  return { possible: trials.filter(({ misses }) => misses === fewest), sample };
}

/** A log is seldom newer than its file, and more often of this year than of ten years ago. */
function bestGuess(trials: Trial[], modified: number | null): Trial {
  const past = trials.filter(({ max }) => modified !== null && max <= modified + 2 * DAY);
  const latest = Math.max(...past.map(({ max }) => max));
  const recent = past.filter(({ max }) => latest - max < 365 * DAY);
  return (recent.length > 0 ? recent : trials).toSorted((a, b) => a.travel - b.travel)[0]!;
}

type Notes = Pick<FileNotes, 'assume' | 'fact'>;

function settle(dates: Iterable<NumericDate>, file: SourceFile, notes: Notes): DateOrder {
  const { possible, sample } = tryOrders(dates);
  const settled = ({ order }: Trial, reason: string, open = false) => {
    if (sample) notes.assume({ about: 'date-order', value: order, reason, open });
    return order;
  };
  const first = possible[0]!;
  if (first.misses > 0) {
    return settled(first, 'The file has dates in several orders, and most in this one.', true);
  }
  if (!sample || possible.length === 1) {
    return settled(first, 'Some of its dates exist only in this order.');
  }
  const customary = sample.customs.flatMap((one) => possible.filter(({ order }) => order === one));
  if (customary.length === 1)
    return settled(customary[0]!, 'Such dates are written in this order.');
  const usual = customary.length > 0 ? customary : possible;
  const least = Math.max(Math.min(...usual.map(({ travel }) => travel)), DAY);
  const rivals = usual.filter(({ travel }) => travel < least * TOO_FAR);
  if (rivals.length === 1)
    return settled(rivals[0]!, 'In any other order its days are years apart.');

  const guess =
    rivals.find(({ order }) => order === file.likelyOrder) ?? bestGuess(rivals, file.modified);
  if (new Date(guess.min).getUTCFullYear() !== STAND_IN_YEAR) {
    const spans = rivals.map(({ order, min, max }) => ({ order, min, max }));
    notes.fact({ kind: 'dateOrder', used: guess.order, rivals: spans });
  }
  const orders = rivals.map(({ order }) => order).join(' or ');
  return settled(guess, `Its dates can be read ${orders}, and nothing tells which.`, true);
}

/** One order holds for a whole file. `dates` is gone through when the first such date is met. */
export function orderAmong(
  dates: () => Iterable<NumericDate>,
  file: SourceFile,
  notes: Notes,
): OrderOf {
  const chosen = file.override.dateOrder;
  let order = chosen;
  let isNoted = chosen === undefined;
  return (date) => {
    order ??= settle(dates(), file, notes);
    if (!isNoted && !Number.isNaN(date[order])) {
      notes.fact({ kind: 'dateOrder', used: order, rivals: [] });
      isNoted = true;
    }
    return possibleOrder(date, order);
  };
}

/** Reads a line's stamp as the format does, asking `orderOf` where it meets such a date. */
type ReadStamp = (line: string, head: RecordHead, orderOf: OrderOf) => unknown;

/** A long log has each of its dates on many lines. */
const SAMPLED = { after: 20_000, oneIn: 32 };

/** As `orderAmong`, for the dates that a reader meets on a file's lines. */
export function dateOrderOf(file: SourceFile, notes: Notes, read: ReadStamp): OrderOf {
  function* dates() {
    const head = new RecordHead();
    const met: NumericDate[] = [];
    const observe: OrderOf = (date) => likelyOrder(met[met.push(date) - 1]!);
    let count = 0;
    for (const line of file.lines()) {
      count += 1;
      if (count > SAMPLED.after && count % SAMPLED.oneIn !== 0) continue;
      read(line, head, observe);
      yield* met.splice(0);
    }
  }
  return orderAmong(dates, file, notes);
}

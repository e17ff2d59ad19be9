import { fileName } from '../../shared/paths.ts';
import { DAY } from '../../shared/time.ts';
import { Clock, STAND_IN_YEAR } from '../formats/record-head.ts';
import { EARLIEST, type WrittenSpan } from '../store/stamps/stamps.ts';
import { wallOfYearless } from './clock-mapping.ts';
import type { JudgedFile } from './survey-input.ts';
import type { Inference } from './zones.ts';

/** A full date that is known to lie near a log, and the file that gives it. */
export interface DateClue {
  at: number;
  file: string;
}

export function dateClues({ path, facts, usual }: JudgedFile): DateClue[] {
  const stated = facts.flatMap((fact) => ('at' in fact && fact.at !== undefined ? [fact.at] : []));
  const stamped = [usual[Clock.utc], usual[Clock.wall]].flatMap((span) => span?.max ?? []);
  return [...stated, ...stamped].filter((at) => at > EARLIEST).map((at) => ({ at, file: path }));
}

export const latest = (clues: DateClue[]): DateClue | undefined =>
  clues.reduce<DateClue | undefined>(
    (best, clue) => (best && best.at >= clue.at ? best : clue),
    undefined,
  );

/** Zones are not settled yet, so a wall time may be a day off. */
const NEAR = 2 * DAY;

/** A log may begin this long after the last date that a bundle states. */
const MAY_BEGIN_AFTER = 60 * DAY;

/** The first year that puts the log around the date, or else ends it nearest before. */
function yearNear(span: WrittenSpan, at: number): number {
  const year = new Date(at).getUTCFullYear();
  const length = Math.ceil((span.max - span.min) / (365 * DAY));
  const placed = Array.from({ length: length + 3 }, (_, back) => year + 1 - back).map((first) => {
    const [from, to] = [wallOfYearless(span.min, first), wallOfYearless(span.max, first)];
    return { first, from, covers: from - NEAR <= at && at <= to + NEAR, gap: Math.abs(at - to) };
  });
  return placed
    .filter(({ from }) => from <= at + MAY_BEGIN_AFTER)
    .sort((a, b) => Number(b.covers) - Number(a.covers) || a.gap - b.gap)[0]!.first;
}

/** The first year that ends the log last before the date. */
function yearEndingBy(span: WrittenSpan, at: number): number {
  let first = new Date(at).getUTCFullYear() + 1;
  while (wallOfYearless(span.max, first) > at + NEAR) first -= 1;
  return first;
}

function dateInPath(path: string): number | undefined {
  const dates = [...path.matchAll(/(?<!\d)(20\d\d)[-_]?(0\d|1[0-2])[-_]?([0-2]\d|3[01])/g)];
  const [, year, month, day] = dates.at(-1) ?? [];
  return year ? Date.UTC(Number(year), Number(month) - 1, Number(day)) : undefined;
}

const dayOf = (at: number) => new Date(at).toISOString().slice(0, 10);

/** `clues` are the latest dates of the file itself, of its host, and of its input or the case. */
export function inferYear(file: JudgedFile, clues: (DateClue | undefined)[]): Inference {
  const span = file.usual[Clock.yearless]!;
  const year = (at: number) => String(yearNear(span, at));
  const [own, ofHost, ofCase] = clues;
  const named = dateInPath(file.path);
  // `messages-20210311` may have lain there for years.
  const isRotated = dateInPath(fileName(file.path)) !== undefined;
  const clue =
    own ?? (isRotated ? undefined : ofHost) ?? (named === undefined ? ofCase : undefined);
  if (clue) {
    const reason = `${fileName(clue.file)} is dated ${dayOf(clue.at)}.`;
    return { value: year(clue.at), reason, open: false };
  }
  if (named !== undefined) {
    const reason = `Its path holds the date ${dayOf(named)}.`;
    return { value: year(named), reason, open: false };
  }
  if (file.modified !== null && file.modified > EARLIEST) {
    const reason = `Nothing in the bundle gives a year. The file was saved on ${dayOf(file.modified)}.`;
    return { value: String(yearEndingBy(span, file.modified)), reason, open: true };
  }
  return {
    value: String(STAND_IN_YEAR),
    reason: 'Nothing in the bundle gives a year.',
    open: true,
  };
}

import type { DateOrder } from '../../../shared/overrides.ts';
import { wallTime } from '../calendar.ts';
import type { NumericDate } from '../generic/stamps/date-order.ts';
import { monthNamed } from '../generic/stamps/months.ts';
import { offsetNamed } from '../generic/stamps/printed-date.ts';
import { customsOf, fullYear } from '../generic/stamps/written-stamp.ts';

/** A stamp in the exporting user's regional format, as wall time. NaN where a reading is no date. */
export interface LocaleStamp extends NumericDate {
  /** Minutes east of UTC, where the stamp says. */
  offset: number | null;
}

const DATE = /(?<![\d:])(\d{1,4})\s?[./\-年]\s?(\d{1,2})\s?[./\-月]\s?(\d{1,4})(?![\d:])/;
const NAMED_DATE =
  /(?<![\d:])(?:(\d{1,2})[ -]([a-z]{3})[a-z]*[ -]|([a-z]{3})[a-z]* (\d{1,2}), )(\d{4}|\d\d)(?![\d:])/i;
const TIME = /(\d{1,2})[:.](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)?(?: ?(Z|[+-]\d\d:?\d\d)$)?/;
const MORNING = /(?<![a-z])a\.?\s?m(?![a-z])|上午|午前|오전/i;
const AFTERNOON = /(?<![a-z])p\.?\s?m(?![a-z])|下午|午後|오후/i;
const MAX_LENGTH = 64;

interface DateParts {
  year: number;
  /** The day and the month, in that order if `dayIsFirst`, and otherwise as written. */
  numbers: [number, number];
  dayIsFirst: boolean;
  written: string;
}

function dateIn(text: string): DateParts | null {
  const numeric = DATE.exec(text);
  if (numeric) {
    const [written] = numeric;
    const [first, second, third] = [Number(numeric[1]), Number(numeric[2]), Number(numeric[3])];
    const startsWithYear = numeric[1]!.length === 4;
    return startsWithYear
      ? { year: first, numbers: [third, second], dayIsFirst: true, written }
      : { year: third, numbers: [first, second], dayIsFirst: false, written };
  }
  const named = NAMED_DATE.exec(text);
  if (!named) return null;
  const month = monthNamed(named[2] ?? named[3]!) ?? 0;
  const day = Number(named[1] ?? named[4]);
  return { year: Number(named[5]), numbers: [day, month], dayIsFirst: true, written: named[0] };
}

/** `3/5/2024 1:20:30 PM`, `05.03.2024 13:20`, `2024-03-05 오후 1:20:30`, `5-Mar-24 13:20:30`. */
export function parseLocaleStamp(written: string): LocaleStamp | null {
  if (written.length > MAX_LENGTH) return null;
  // Windows puts direction marks between a date's parts.
  const text = written.replace(/[\u200e\u200f]/g, '').trim();
  const date = dateIn(text);
  const time = date && TIME.exec(text.replace(date.written, ' '));
  if (!date || !time) return null;

  const afternoon = AFTERNOON.test(text);
  const twelveHours = afternoon || MORNING.test(text);
  const hour = twelveHours ? (Number(time[1]) % 12) + (afternoon ? 12 : 0) : Number(time[1]);
  const seconds = Number(`${time[3] ?? 0}.${time[4] ?? 0}`);
  const at = (day: number, month: number, year = date.year) =>
    wallTime(fullYear(year), month, day, hour, Number(time[2]), seconds);

  const [first, second] = date.numbers;
  const hasShortYear = date.year < 100 && !date.dayIsFirst;
  const customs = customsOf(/[./-]/.exec(date.written)?.[0] ?? '-', hasShortYear);
  const padded = /^\d\d\D\d\d/.test(date.written);
  return {
    'day-first': at(first, second),
    'month-first': date.dayIsFirst ? at(first, second) : at(second, first),
    'year-first': hasShortYear ? at(date.year, second, first) : Number.NaN,
    customs: padded && !twelveHours ? [...new Set(['day-first' as const, ...customs])] : customs,
    offset: time[5] === 'Z' ? 0 : offsetNamed(time[5]),
  };
}

/** The times that a lone stamp can mean: none, one, or two with the month-first reading leading. */
export function readingsOf(written: string, order?: DateOrder): number[] {
  const stamp = parseLocaleStamp(written);
  if (!stamp) return [];
  const possible = [...new Set([stamp['month-first'], stamp['day-first']])].filter(Number.isFinite);
  const known = order ?? (stamp.customs.includes('month-first') ? undefined : 'day-first');
  return known && !Number.isNaN(stamp[known]) ? [stamp[known]] : possible;
}

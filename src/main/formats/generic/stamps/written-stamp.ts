import type { DateOrder } from '../../../../shared/overrides.ts';
import { offsetsCalled } from '../../../../shared/query/zone-names.ts';
import { sinceMidnightOf, wallTime } from '../../calendar.ts';
import { STAND_IN_YEAR } from '../../record-head.ts';
import type { NumericDate } from './date-order.ts';
import { isWeekday, monthNamed } from './months.ts';

/** A date and a time of day, in any of the ways in which programs write them. */
export interface WrittenStamp {
  /** Its midnight, unless that depends on the order of its numbers. */
  date: number | NumericDate;
  /** Without one, the date lies in `STAND_IN_YEAR`. */
  hasYear: boolean;
  hasSeconds: boolean;
  sinceMidnight: number;
  /** `Z`, `+05:30`, `UTC-6`, `CEST`, or nothing. */
  zone: string | undefined;
  end: number;
}

/** Other numbers of four digits are microseconds, process ids and the like. */
const YEAR = String.raw`19[7-9]\d|20\d\d`;
/** In `16 May 07:08:09`, `07` is the hour. */
const SHORT_YEAR = String.raw`\d\d(?!:\d\d(?::\d\d)?(?![:\d]))`;
const MONTH = String.raw`(?<month>\p{L}{3,9}\.?|\d\d?[月월])`;
const DAY = String.raw`(?<day>\d\d?)`;

/** Between a date and its time. Chinese puts the weekday there. */
const GAP = String.raw`(?:[T_:@|;-]|,? at |,?[ \t]{1,3}(?:[-|] |星期. )?|,)`;

/** `2:05 PM`, `14:05:43,120`, `14:05:43:120`, `오후 2:05:43`. */
const CLOCK =
  String.raw`(?:(?<before>[上下]午|午[前後]|오[전후]) ?)?(?<hour>\d\d?):(?<minute>\d\d?(?=:\d)|\d\d)` +
  String.raw`(?::(?<seconds>\d\d?)(?<fraction>[.,]\d{1,9}|:\d{1,9})?)?(?!\d|:\d)` +
  String.raw`(?: ?(?<half>[AP]M|[ap]m|[ap]\.m\.)(?!\p{L}))?`;

/** `14.05.43.120`, `14-05-43`, `140543`. */
const CLOCK_WITHOUT_COLONS = String.raw`(?<hour>\d\d)(?<mark>[.-]?)(?<minute>\d\d)\k<mark>(?<seconds>\d\d)(?<fraction>[.,]\d{1,9})?(?!\d)`;

/** `2024-03-14`, `2024.3.14`. A year that is plainly wrong stays as it is written. */
const YEAR_FIRST = String.raw`(?<year>\d{4})(?<separator>[-/.])(?<month>\d\d?)\k<separator>${DAY}`;
/** `20240314`, `240314`. */
const PACKED = String.raw`(?<year>${YEAR}|\d\d)(?<month>\d\d)(?<day>\d\d)`;
/** `3/14/2024`, `14.03.24`. */
const NUMBERS = String.raw`(?<first>\d\d?)(?<separator>[-/.])(?<second>\d\d?)\k<separator>(?<last>\d{4}|${SHORT_YEAR})`;

const layoutsOf = (...sources: string[]) => sources.map((source) => new RegExp(source, 'uy'));

const OPENING_WITH_DIGIT = layoutsOf(
  YEAR_FIRST + GAP + CLOCK,
  NUMBERS + GAP + CLOCK,
  // 14 Mar 2024, 14/Mar/24, 14. Mär, 14Mar2024
  String.raw`${DAY}\.?[-/ ]?${MONTH}(?:[-/ ]?(?<year>${YEAR})|[-/ ](?<short>${SHORT_YEAR}))?${GAP}${CLOCK}`,
  // 03-14, 03/14
  String.raw`(?<first>\d\d)(?<separator>[-/.])(?<second>\d\d)[ -](?=\d\d:\d\d:\d\d)${CLOCK}`,
  // 2024 Mar 14, 2024年 03月 14日
  String.raw`(?<year>${YEAR})(?:[-/ ]|[年년] ?)${MONTH}[-/ ]{0,2}${DAY}[日일]?${GAP}${CLOCK}`,
  String.raw`${PACKED}${GAP}(?=\d\d?:\d\d?:\d)${CLOCK}`,
  // With a short year last, `5.14.21-150400` would be a stamp.
  ...[YEAR_FIRST, PACKED, String.raw`${NUMBERS}(?<=\d{4})`].map(
    (date) => `${date}[ T_-]${CLOCK_WITHOUT_COLONS}`,
  ),
);

/** `Mar 14`, `March 14, 2024`, `Mar-14-2024`, `11月 16`. */
const MONTH_FIRST = new RegExp(
  String.raw`${MONTH}[-/ ]{0,2}${DAY}(?:,?[-/ ](?<year>${YEAR}))?${GAP}${CLOCK}`,
  'uy',
);

const LAYOUTS = { digit: [...OPENING_WITH_DIGIT, MONTH_FIRST], letter: [MONTH_FIRST] };

/** Hours alone must stand apart, so that ` -10.5` and ` -12ms` are none. Go adds ` CET` to an offset. */
const OFFSET =
  / ?((?:UTC|GMT)[+-]\d\d?(?::?\d\d)?|[+-](?:0\d|1[0-4])(?::?(?:00|15|30|45)|(?=[\s\]")|,]|$)))(?!\d)/y;
const ABBREVIATION = /(?: \(?|(?=Z))([A-Z]{1,4})(?![\w=-])\)?/y;
const YEAR_BEHIND = new RegExp(String.raw` (${YEAR})(?![\w.])`, 'y');

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function zoneAt(text: string, at: number): { zone: string | undefined; end: number } {
  const offset = matchAt(OFFSET, text, at);
  const end = offset ? OFFSET.lastIndex : at;
  const word = matchAt(ABBREVIATION, text, end);
  const isZone = word && offsetsCalled(word[1]!).length > 0;
  if (!isZone) return { zone: offset?.[1], end };
  const isBracketed = word[0].includes('(') || !word[0].endsWith(')');
  return { zone: offset?.[1] ?? word[1], end: ABBREVIATION.lastIndex - (isBracketed ? 0 : 1) };
}

type Parts = Record<string, string | undefined>;

function timeOfDay({ before, hour, minute, seconds = '0', fraction = '.0', half }: Parts): number {
  const marker = before ?? half;
  const isTwelveHours = marker !== undefined && Number(hour) <= 12;
  const hours = isTwelveHours ? (Number(hour) % 12) + (/^p|下|後|후/i.test(marker) ? 12 : 0) : hour;
  // After a colon it counts milliseconds, which are not always padded.
  const digits = fraction.slice(1).padStart(fraction[0] === ':' ? 3 : 0, '0');
  return sinceMidnightOf(Number(hours), Number(minute), Number(`${seconds}.${digits}`));
}

/** As POSIX reads a year of two digits. */
export const fullYear = (year: number) => (year >= 100 ? year : year + (year < 69 ? 2000 : 1900));

const midnight = (year: number, month: number, day: number) =>
  wallTime(fullYear(year), month, day, 0, 0, 0);

export function customsOf(separator: string, hasShortYear: boolean): DateOrder[] {
  const dayAndMonth: DateOrder[] = separator === '.' ? ['day-first'] : ['month-first', 'day-first'];
  if (!hasShortYear) return dayAndMonth;
  return separator === '-' ? ['year-first', ...dayAndMonth] : [...dayAndMonth, 'year-first'];
}

function dateOf(parts: Parts, yearBehind: string | undefined): WrittenStamp['date'] {
  const year = Number(parts.year ?? parts.last ?? parts.short ?? yearBehind ?? STAND_IN_YEAR);
  const [first, second] = [Number(parts.first ?? parts.day), Number(parts.second)];
  if (parts.month === undefined) {
    return {
      'day-first': midnight(year, second, first),
      'month-first': midnight(year, first, second),
      'year-first': year < 100 ? midnight(first, second, year) : Number.NaN,
      customs: customsOf(parts.last ? parts.separator! : '/', year < 100),
    };
  }
  const month = Number(parts.month) || monthNamed(parts.month) || 0;
  if (parts.short === undefined) return midnight(year, month, first);
  return {
    'day-first': midnight(year, month, first),
    'month-first': Number.NaN,
    'year-first': midnight(first, month, year),
    customs: ['day-first'],
  };
}

const exists = (date: WrittenStamp['date']) =>
  (typeof date === 'number' ? [date] : Object.values(date)).some(Number.isFinite);

/** Line after line has the same date. */
let last: { text: string; date: WrittenStamp['date'] | null } = { text: '', date: null };

function stampBy(layout: RegExp, text: string, at: number): WrittenStamp | null {
  const match = matchAt(layout, text, at);
  if (!match) return null;
  const parts = match.groups!;
  const { zone, end } = zoneAt(text, layout.lastIndex);
  const ownYear = parts.year ?? parts.last ?? parts.short;
  const behind = ownYear || !parts.month ? null : matchAt(YEAR_BEHIND, text, end);
  const { month, day, first, second, separator } = parts;
  const written = `${month ?? second}${separator} ${day ?? first} ${ownYear ?? behind?.[1]} ${parts.short}`;
  if (written !== last.text) {
    const date = dateOf(parts, behind?.[1]);
    last = { text: written, date: exists(date) ? date : null };
  }
  const sinceMidnight = timeOfDay(parts);
  if (last.date === null || Number.isNaN(sinceMidnight)) return null;
  return {
    date: last.date,
    hasYear: Boolean(ownYear ?? behind),
    hasSeconds: parts.seconds !== undefined,
    sinceMidnight,
    zone,
    end: end + (behind?.[0].length ?? 0),
  };
}

function stampFrom(text: string, at: number): WrittenStamp | null {
  const code = text.charCodeAt(at);
  for (const layout of code >= 48 && code <= 57 ? LAYOUTS.digit : LAYOUTS.letter) {
    const stamp = stampBy(layout, text, at);
    if (stamp) return stamp;
  }
  return null;
}

const WEEKDAY = /(\p{L}{2,10})\.?,? +/uy;

export function writtenStampAt(text: string, at: number): WrittenStamp | null {
  const stamp = stampFrom(text, at);
  const word = stamp ? null : matchAt(WEEKDAY, text, at);
  if (!word) return stamp;
  const later = stampFrom(text, WEEKDAY.lastIndex);
  return later && isWeekday(word[1]!) ? later : null;
}

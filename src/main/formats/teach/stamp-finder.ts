import type { Meaning } from '../../../shared/contract/formats.ts';
import { linePattern } from '../../packs/syntax/line-pattern.ts';
import { StampParts, type StampPart } from '../declared/stamp-parts.ts';
import { Clock, RecordHead } from '../record-head.ts';

/** A date, a time or a lone year in a line. */
export interface StampPiece {
  start: number;
  end: number;
  meanings: Meaning[];
  isInDoubt: boolean;
}

/** `10:00:00`, with what may follow it: `.123`, `:123`, ` PM`, and `Z`, ` +0100` or ` CET`. */
const TIME =
  /(?<!\d)\d\d?:\d\d:\d\d(?<fraction>[.,]\d{1,9}|:\d{3}(?!\d)|:\d{6})?(?<half> ?[AP]M\b)?(?:(?<offset>Z\b| ?[+-]\d\d(?::?\d\d)?(?!\d))|(?<name> (?:UTC|[A-Z]{2,3}T)\b))?/;

/** `20250115-100000` */
const TIME_OF_DIGITS = /(?<=\d{8}[-_T ]?)(?:[01]\d|2[0-3])[0-5]\d[0-5]\d(?!\d)/;
const EPOCH = /(?<![\d.])[12]\d{9}(?<fraction>\.\d{1,9}|\d{3}|\d{6}|\d{9})?(?![\d.])/;
const YEAR = /^ (?:19[7-9]|20[0-6])\d(?!\d)/;

const signs = (...orders: string[]) =>
  ['-', '/', '\\.'].map((sign) => orders.map((order) => order.replaceAll(' ', sign)));

/** The longer first. The patterns of one entry match the same text, and the commoner leads. */
const DATES: string[][] = [
  ['%F'],
  ...signs('%Y %m %d'),
  ...signs('%m %d %Y', '%d %m %Y'),
  ...['%d-%b-%Y', '%d/%b/%Y', '%d %b %Y', '%Y-%b-%d', '%Y %b %d', '%d-%b-%y'].map((date) => [date]),
  ['%b %d,? %Y'],
  ...signs('%m %d %y', '%d %m %y', '%y %m %d'),
  ['%Y%m%d'],
  ['%y%m%d', '%m%d%y', '%d%m%y'],
  ['%b ?%d'],
  ['%d %b'],
  ...signs('%m %d', '%d %m'),
  ['%m%d'],
];

const NAMES: Record<string, string> = { Y: 'year', y: 'year', m: 'month', b: 'month', d: 'day' };

const labelOf = (date: string) =>
  date === '%F'
    ? 'Date'
    : `Date: ${Array.from(date.matchAll(/%(\w)/g), ([, letter]) => NAMES[letter!]).join(', ')}`;

/** Finds dates of one layout, and tells whether each is in the calendar. */
function datesIn(text: string, date: string) {
  const { source, groups } = linePattern(date);
  // Digits with no sign between them are all there, so `2025` is no 20 February.
  const whole = /%\w%\w/.test(date) ? source.replaceAll(' ?\\d\\d?', '\\d\\d') : source;
  const regex = new RegExp(String.raw`(?<![\d.:/-])(?! )${whole}(?![\d./]|-\d\d?-)`, 'g');
  return Array.from(text.matchAll(regex), (match) => {
    const [stamp, head] = [new StampParts(), new RecordHead()];
    groups.forEach((group, at) => stamp.take(group.slice(1) as StampPart, match[at + 1]!));
    const exists = stamp.writeTo(head, false) && head.clock !== Clock.none;
    return { start: match.index, end: match.index + match[0].length, exists };
  });
}

const distance = (a: Pick<StampPiece, 'start' | 'end'>, b: Pick<StampPiece, 'start' | 'end'>) =>
  Math.max(a.start - b.end, b.start - a.end);

/** A date belongs to a time if at most `" date="` stands between them. */
const NEAR = 9;

const blanked = (line: string, { start, end }: StampPiece) =>
  line.slice(0, start) + '\n'.repeat(end - start) + line.slice(end);

function dateBeside(line: string, time: StampPiece, orders: string[]) {
  const text = blanked(line, time);
  const near = (date: string) => datesIn(text, date).find((at) => distance(at, time) <= NEAR);
  const found = orders.map(near);
  const place = found.find((each) => each?.exists);
  return place && { ...place, orders: orders.filter((_, at) => found[at]?.exists) };
}

function datePiece(line: string, time: StampPiece, others: string[]): StampPiece | undefined {
  for (const orders of DATES) {
    const date = dateBeside(line, time, orders);
    if (!date) continue;
    const elsewhere = others.flatMap((other) => {
      const itsTime = timePiece(other);
      return (itsTime && dateBeside(other, itsTime, orders)) ?? [];
    });
    const fitting = date.orders.filter((order) =>
      elsewhere.every((other) => other.orders.includes(order)),
    );
    const possible = fitting.length > 0 ? fitting : date.orders;
    // Where numbers are parted by full stops, the day comes first.
    const isDotted = possible[0]!.startsWith('%m\\.');
    const sorted = isDotted ? possible.toSorted((a) => (a.startsWith('%d') ? -1 : 0)) : possible;
    const meanings = sorted.map((pattern) => ({ label: labelOf(pattern), pattern }));
    return { start: date.start, end: date.end, meanings, isInDoubt: meanings.length > 1 };
  }
  return undefined;
}

const pieceAt = (match: RegExpExecArray, label: string, pattern: string): StampPiece => ({
  start: match.index,
  end: match.index + match[0].length,
  meanings: [{ label, pattern }],
  isInDoubt: false,
});

function timePiece(line: string): StampPiece | undefined {
  const time = TIME.exec(line);
  if (!time) {
    const digits = TIME_OF_DIGITS.exec(line);
    return digits ? pieceAt(digits, 'Time', '%H%M%S') : undefined;
  }
  const { fraction, half, offset, name } = time.groups!;
  const pattern = [
    '%T',
    fraction && (fraction[0] === ':' ? ':%f' : '(?:[.,]%f)?'),
    half && ' ?%p',
    offset && ' ?%z',
    name && ' %Z',
  ];
  return pieceAt(time, 'Time', pattern.join(''));
}

/** The pieces of a line's stamp, from left to right. The file's other lines settle the order. */
export function stampPieces(line: string, others: string[]): StampPiece[] {
  const [time, epoch] = [timePiece(line), EPOCH.exec(line)];
  if (epoch && (!time || epoch.index < time.start)) {
    const { fraction = '.' } = epoch.groups!;
    return [pieceAt(epoch, 'Time since 1970', fraction[0] === '.' ? '%s(?:\\.%f)?' : '%s%f')];
  }
  if (!time) return [];
  const date = datePiece(line, time, others);
  if (!date) return [time];
  const pieces = [date, time].sort((a, b) => a.start - b.start);
  const { end } = pieces[1]!;
  if (/%[FYy]/.test(date.meanings[0]!.pattern!) || !YEAR.test(line.slice(end))) return pieces;
  const meanings = [{ label: 'Year', pattern: '%Y' }];
  return [...pieces, { start: end + 1, end: end + 5, meanings, isInDoubt: false }];
}

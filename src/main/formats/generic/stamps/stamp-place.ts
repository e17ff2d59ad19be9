import { RecordHead } from '../../record-head.ts';
import { readAnyStamp, readEpochNumber } from './any-stamp.ts';
import { likelyOrder, type OrderOf } from './date-order.ts';
import { levelNamed } from '../parts/levels.ts';

/** Where a stamp stands in its line. */
export interface StampSpan {
  start: number;
  end: number;
}

/** Reads a line's stamp into `head`, if it has one where its file has them. */
export type StampFinder = (line: string, head: RecordHead, orderOf: OrderOf) => StampSpan | null;

/** Every stamp has a time of day or a long number. Most lines that are no log stop here. */
const MAY_OPEN_WITH_STAMP = /^.{0,48}?(?:\d:\d\d?\b|\d[ T_-]\d\d[.-]?\d\d[.-]?\d\d|\d{10})/;

const BRACKET = /^ {0,4}[[("<{*]?/;
const LEVEL_WORD = /^[[<]? ?([A-Za-z]{3,11}) {0,4}[\]>:]?[ \t,|-]{0,24}\[?/;

function spanAt(start: number, end: number): StampSpan | null {
  return end < 0 ? null : { start, end };
}

/** Behind nothing but a bracket or a level. */
const atStart: StampFinder = (line, head, orderOf) => {
  if (!MAY_OPEN_WITH_STAMP.test(line)) return null;
  const start = BRACKET.exec(line)![0].length;
  const end = readAnyStamp(line, start, head, orderOf);
  if (end >= 0) return { start, end };
  const [opening = '', word = ''] = LEVEL_WORD.exec(line) ?? [];
  if (!levelNamed(word)) return null;
  return spanAt(opening.length, readAnyStamp(line, opening.length, head, orderOf));
};

/** `[1710410400] …`. In a file of other stamps, such a line would be part of a message. */
const asNumber: StampFinder = (line, head) => {
  const start = BRACKET.exec(line)![0].length;
  return line[start] === '1' ? spanAt(start, readEpochNumber(line, start, head)) : null;
};

const TIME_OF_DAY = /\d\d?:\d\d:\d\d(?:[.,:]\d{1,9})?/y;

/** `10:00:00.120 [main] INFO …` starts a record, though it gives it no time. */
export const asTimeOfDay: StampFinder = (line) => {
  const start = (TIME_OF_DAY.lastIndex = BRACKET.exec(line)![0].length);
  return TIME_OF_DAY.test(line) ? { start, end: TIME_OF_DAY.lastIndex } : null;
};

/** Amid other text, a stamp must have its seconds. */
const CORE = /\d:\d\d:\d\d|\d(?<=-\d\d-\d\d-\d\d)\.\d\d\.\d\d|(?<![\d.])1\d{9}\.\d{3}/g;
const REACH = 200;
const LONGEST_DATE = 32;
const WORD_START = /(?<![\p{L}\d./-])[\p{L}\d]/gu;

/** The first stamp in a line, wherever it stands. */
export const findStamp: StampFinder = (line, head, orderOf) => {
  for (const { index: core } of line.slice(0, REACH).matchAll(CORE)) {
    WORD_START.lastIndex = Math.max(core - LONGEST_DATE, 0);
    for (let word; (word = WORD_START.exec(line)) && word.index <= core;) {
      const end = readAnyStamp(line, word.index, head, orderOf);
      if (end > core) return { start: word.index, end };
      if (end >= 0) head.clear();
    }
  }
  return null;
};

/** What stands right before a stamp: `ts=`, `time="`, `[`, or a blank. */
const LEAD = /(?:\w{1,16}="?|.)$/;

const leadOf = (line: string, start: number) =>
  LEAD.exec(line.slice(Math.max(start - 20, 0), start))?.[0] ?? '';

/** An indented line continues a record, and `ls -l` lists no events. */
const NO_RECORD = /^\s|^[-dlcbps][-r][-w][-xsS][-r]/;

function behind(lead: string): StampFinder {
  return (line, head, orderOf) => {
    if (NO_RECORD.test(line)) return null;
    // Most lines have it behind the first such lead, which is quick to find.
    const first = line.indexOf(lead) + lead.length;
    const isPlain = lead !== ' ' && first >= lead.length && first < REACH;
    const end = isPlain ? readAnyStamp(line, first, head, orderOf) : -1;
    if (end >= 0) return { start: first, end };
    const span = findStamp(line, head, orderOf);
    if (span && (span.start === 0 || leadOf(line, span.start) === lead)) return span;
    head.clear();
    return null;
  };
}

/** A log's times mostly run one way. Those of a list of packages or certificates do not. */
function runOneWay(times: number[]): boolean {
  const steps = times.slice(1).map((time, at) => Math.sign(time - times[at]!));
  const moves = steps.filter((step) => step !== 0);
  return Math.abs(moves.reduce((sum, step) => sum + step, 0)) >= moves.length / 2;
}

/** The lines that have a stamp by this finder, and then words. */
function stampedBy(find: StampFinder, lines: string[]) {
  return lines.flatMap((line) => {
    const head = new RecordHead();
    const span = find(line, head, likelyOrder);
    return span && /\p{L}/u.test(line.slice(span.end))
      ? [{ line, ...span, time: head.written }]
      : [];
  });
}

function commonLead(lines: string[]): string | undefined {
  const leads = stampedBy(findStamp, lines).map(({ line, start }) => leadOf(line, start));
  const groups = [...Map.groupBy(leads, (lead) => lead).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Behind one word, such as a unit's name, even a line or two make a log. */
const ONE_NAME = /^\[?[A-Za-z][\w./-]*:? +$/;

/** What any stamp has that does not open its line, or is a number. */
const MAY_HOLD_STAMP = /^.{0,200}?\d(?:[:.]\d\d[:.]\d\d|\d{9})/;

const SAMPLE_LINES = 40;

/** Where the stamps stand in a file that opens with these lines. */
export function stampFinderFor(opening: string[]): StampFinder {
  const lines = opening.filter((line) => !NO_RECORD.test(line)).slice(0, SAMPLE_LINES);
  if (!lines.some((line) => MAY_HOLD_STAMP.test(line))) return atStart;
  const opened = stampedBy(atStart, lines).length;
  if (opened >= lines.length * 0.75) return atStart;
  const timesBy = (find: StampFinder) => stampedBy(find, lines).map(({ time }) => time);
  const areMost = (times: number[]) => times.length >= Math.max(lines.length / 2, opened * 1.5);
  // A bracket or a name marks a stamp as one. Without that it may be a column of any list.
  const fits = (find: StampFinder, mark: string) => {
    const times = timesBy(find);
    const [first] = stampedBy(find, lines.slice(0, 1));
    const isNamed = first && ONE_NAME.test(first.line.slice(0, first.start));
    return (
      areMost(times) && (/[[=]/.test(mark) || ((times.length > 2 || isNamed) && runOneWay(times)))
    );
  };
  if (fits(asNumber, lines[0]![0]!)) return asNumber;
  const lead = commonLead(lines);
  if (lead && fits(behind(lead), lead)) return behind(lead);
  return opened === 0 && areMost(timesBy(asTimeOfDay)) ? asTimeOfDay : atStart;
}

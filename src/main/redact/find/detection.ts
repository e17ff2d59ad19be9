import type { ValueClass } from '../../../shared/redaction.ts';

/** A stretch of text that holds a value of the customer's. */
export interface ValueDetection {
  start: number;
  end: number;
  kind: ValueClass;
  /** As it reads once escapes are undone. */
  value: string;
  /** The place suits such a value but does not prove one: it counts only if known from elsewhere. */
  guess?: boolean;
  /** A guess also counts if this other name is known, as the domain of `corp\test`. */
  provedBy?: string;
}

/** Text that is shaped like one of our aliases. */
interface AliasDetection {
  start: number;
  end: number;
  kind: 'alias';
  value: string;
}

/** Turns a text into its replacement. `field` is the name that it stands under, if any. */
export type Change = (text: string, field: string) => string;

/** Bytes written as hex digits, which may hold text. */
export interface BytesDetection {
  start: number;
  end: number;
  kind: 'bytes';
  /** A plain run of digits may hold no text, and yet be a value itself. */
  mayBeValue?: boolean;
  /** The digits again, once each text in them has been through `change`. */
  rewrite(change: Change): string;
}

export type Detection = ValueDetection | AliasDetection | BytesDetection;

export const isValue = (detection: Detection): detection is ValueDetection =>
  detection.kind !== 'alias' && detection.kind !== 'bytes';

/** A run of letters and digits in a text, and where to put what is seen around it. */
export interface Cursor {
  text: string;
  start: number;
  end: number;
  found: Detection[];
}

/** Knows one way in which values are written. It sleeps until one of its triggers wakes it. */
export interface Recogniser {
  /** Wakes at the words that pass. Answers are cached, so the test may be slow. */
  atWord?(lowerCase: string, word: string): boolean;
  /**
   * Numbers and short hex ids wake none but those that have this. If one starts with a digit it
   * skips `atWord` too, and wakes where it starts as one of these does.
   */
  codes?: string[];
  /** Wakes at nine or more digits or hex digits, and at the first of several groups of digits. */
  longCodes?: boolean;
  /** Wakes at any word that one of these characters follows. */
  before?: string;
  /** Narrows `before`: one of these characters must come next. */
  andNext?: string;
  /** Wakes at any word that follows one of these characters. A NUL stands for the text's start. */
  after?: string;
  /** Narrows all the above: one of these characters must follow the word. */
  onlyBefore?: string;
  /** Narrows all the above: none of these characters may follow the word. */
  notBefore?: string;
  /** `word` is the cursor's text, where `atWord` woke it. */
  look(cursor: Cursor, word: string): void;
}

export function detect(
  cursor: Cursor,
  kind: ValueClass,
  start: number,
  end: number,
  guess = false,
) {
  if (end > start)
    cursor.found.push({ start, end, kind, value: cursor.text.slice(start, end), guess });
}

/** What was seen in a piece of a text, at its place in the whole. */
export const moved = ({ start, end, kind, value, guess }: ValueDetection, by: number) => ({
  start: start + by,
  end: end + by,
  kind,
  value,
  guess,
});

/** `pattern` must be sticky. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where a sticky pattern's match ends, or -1. It spares the making of the match. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

/** The part of the line before a place, cut to `reach` characters so that long lines cost no more. */
export function lineBefore(text: string, at: number, reach: number): string {
  const before = text.slice(Math.max(0, at - reach), at);
  // A search forwards is several times as fast, and mostly finds no line end.
  return before.includes('\n') ? before.slice(before.lastIndexOf('\n') + 1) : before;
}

export function lineAfter(text: string, at: number, reach: number): string {
  const after = text.slice(at, at + reach);
  const lineEnd = after.indexOf('\n');
  return lineEnd < 0 ? after : after.slice(0, lineEnd);
}

export const isDigit = (code: number) => code >= 48 && code <= 57;

export const isLetter = (code: number) => (code | 32) >= 97 && (code | 32) <= 122;

/** Letters and digits of the scripts that put spaces between words. */
export function isWordCode(code: number): boolean {
  if (code < 128) return isDigit(code) || isLetter(code);
  return code >= 0xc0 && code < 0x2000 && code !== 0xd7 && code !== 0xf7;
}

/** Where the run of word characters and `marks` that ends at `at` begins. */
export function runStart(text: string, at: number, marks: string, reach = 253): number {
  const limit = Math.max(0, at - reach);
  let start = at;
  while (
    start > limit &&
    (isWordCode(text.charCodeAt(start - 1)) || marks.includes(text[start - 1]!))
  ) {
    start--;
  }
  while (start < at && !isWordCode(text.charCodeAt(start))) start++;
  return start;
}

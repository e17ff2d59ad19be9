import { GRAM, MAX_BITS, hashAt } from '../../store/filters/gram-filter.ts';
import { GramTable } from '../../store/filters/gram-table.ts';
import type { Columns } from '../../store/index/columns.ts';
import type { BlockReader, Rows } from '../blocks/block-reader.ts';
import { NO_ROWS } from '../matchers/matcher.ts';

/** Other letters have cases of their own, and a line break may be CRLF in the file. */
const PLAIN = /^[\t -~]+$/;

/** So much of a log shows which runs of characters are common in it. */
const SAMPLE = 1 << 16;

const lowered = (code: number) => (code >= 0x41 && code <= 0x5a ? code | 0x20 : code);

interface Phrase {
  /** In small letters. */
  text: string;
  /** The place in it of the run by which it is looked for. */
  offset: number;
  /** Where it starts in the block's text. */
  starts: number[];
  rows: Rows | undefined;
}

function standsAt(text: string, start: number, wanted: string): boolean {
  for (let at = 0; at < wanted.length; at++) {
    if (lowered(text.charCodeAt(start + at)) !== wanted.charCodeAt(at)) return false;
  }
  return true;
}

function rowsOf({ text, starts }: Phrase, { start, length }: Columns): Rows {
  const rows: number[] = [];
  let row = 0;
  for (const place of starts) {
    // The last row that starts at or before the place, which is no earlier than the one before.
    for (let end = start.length; end - row > 1;) {
      const middle = (row + end) >>> 1;
      if (start[middle]! <= place) row = middle;
      else end = middle;
    }
    const isWhole = place >= start[row]! && place + text.length <= start[row]! + length[row]!;
    if (isWhole && row !== rows[rows.length - 1]) rows.push(row);
  }
  return new Uint16Array(rows);
}

function countRuns(text: string, counts: Uint16Array): void {
  const end = Math.min(text.length, SAMPLE) - GRAM;
  for (let at = 0; at < end; at++) counts[hashAt(text, at)]! += 1;
}

const table = new GramTable();
const counts = new Uint16Array(MAX_BITS);

/**
 * Finds many phrases, in any letter case, in one pass over a block's text. Each is looked for by
 * its rarest run of four characters. A thread uses one finder at a time.
 */
export class PhraseFinder {
  readonly #phrases = new Map<string, Phrase>();
  #byHash: Map<number, Phrase[]> | undefined;
  #found: Phrase[] = [];
  #isRead = false;

  constructor(wanted: readonly string[]) {
    for (const text of new Set(wanted)) {
      if (text.length < GRAM || !PLAIN.test(text)) continue;
      this.#phrases.set(text, { text: text.toLowerCase(), offset: 0, starts: [], rows: undefined });
    }
  }

  knows(wanted: string): boolean {
    return this.#phrases.has(wanted);
  }

  nextBlock(): void {
    this.#isRead = false;
  }

  /** Whether the block holds a phrase, or null while that is not known. */
  holds(wanted: string): boolean | null {
    const phrase = this.#isRead && this.#phrases.get(wanted);
    return phrase ? phrase.starts.length > 0 : null;
  }

  /** The rows in which a phrase stands whole, or null where it is not one of its own. */
  rowsWith(wanted: string, reader: BlockReader): Rows | null {
    const phrase = this.#phrases.get(wanted);
    if (!phrase) return null;
    if (!this.#isRead) this.#read(reader.text);
    return phrase.starts.length === 0 ? NO_ROWS : (phrase.rows ??= rowsOf(phrase, reader.columns));
  }

  #read(text: string): void {
    for (const phrase of this.#found.splice(0))
      Object.assign(phrase, { starts: [], rows: undefined });
    this.#byHash ??= this.#chooseRuns(text);
    for (const { from, places } of table.marksIn(text)) this.#check(text, from, places);
    this.#isRead = true;
  }

  #check(text: string, from: number, places: Int32Array): void {
    for (let at = 0; at < places.length; at++) {
      const place = from + places[at]!;
      for (const phrase of this.#byHash!.get(hashAt(text, place)) ?? []) {
        const start = place - phrase.offset;
        if (!standsAt(text, start, phrase.text)) continue;
        if (phrase.starts.push(start) === 1) this.#found.push(phrase);
      }
    }
  }

  #chooseRuns(sample: string): Map<number, Phrase[]> {
    countRuns(sample, counts.fill(0));
    for (const phrase of this.#phrases.values()) {
      const countAt = (offset: number) => counts[hashAt(phrase.text, offset)]!;
      for (let offset = 1; offset + GRAM <= phrase.text.length; offset++) {
        if (countAt(offset) < countAt(phrase.offset)) phrase.offset = offset;
      }
    }
    const byHash = Map.groupBy(this.#phrases.values(), ({ text, offset }) => hashAt(text, offset));
    table.markOnly(byHash.keys());
    return byHash;
  }
}

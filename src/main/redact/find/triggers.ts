import { detached } from '../../detached.ts';
import type { Recogniser } from './detection.ts';

/** One bit of a number stands for each. */
export const MOST_RECOGNISERS = 31;
const SLOTS = 1 << 16;

const openingOf = (first: number, second: number) => ((first & 127) << 7) | ((second | 32) & 127);

/** Characters beyond ASCII share the last place, that of DEL. */
const placeOf = (code: number) => Math.min(code, 127);

/** By character, a bit for each recogniser that it suits. Any suits a narrowing that is not given. */
function markTable(
  recognisers: Recogniser[],
  side: 'after' | 'before' | 'andNext' | 'onlyBefore',
): Int32Array {
  const narrows = side === 'andNext' || side === 'onlyBefore';
  const table = new Int32Array(128);
  for (const [index, { [side]: marks }] of recognisers.entries()) {
    for (const code of table.keys()) {
      if (marks?.includes(String.fromCharCode(code)) ?? narrows) table[code]! |= 1 << index;
    }
  }
  return table;
}

interface Asked {
  bit: number;
  atWord: NonNullable<Recogniser['atWord']>;
}

/**
 * Tells which recognisers a word wakes, as a bit for each. Answers are kept under two hashes of
 * the word, so the usual word costs no string and no regular expression.
 */
export class Triggers {
  /** The last word that woke any by itself. */
  word = '';
  longCodes = 0;
  readonly #asked: Asked[] = [];
  readonly #askedOfHex: Asked[] = [];
  readonly #after: Int32Array;
  readonly #before: Int32Array;
  readonly #andNext: Int32Array;
  readonly #onlyBefore: Int32Array;
  /** By a code's first two characters. Codes are too many to keep. */
  readonly #codes = new Int32Array(1 << 14);
  /** Three numbers a slot: both hashes, and the answer. */
  readonly #answers = new Int32Array(SLOTS * 3);
  readonly #words = Array<string>(SLOTS).fill('');

  constructor(recognisers: Recogniser[]) {
    this.#after = markTable(recognisers, 'after');
    this.#before = markTable(recognisers, 'before');
    this.#andNext = markTable(recognisers, 'andNext');
    this.#onlyBefore = markTable(recognisers, 'onlyBefore');
    for (const [index, { atWord, codes, longCodes, notBefore = '' }] of recognisers.entries()) {
      const bit = 1 << index;
      for (const mark of notBefore) this.#onlyBefore[mark.charCodeAt(0)]! &= ~bit;
      if (longCodes) this.longCodes |= bit;
      if (atWord) this.#asked.push({ bit, atWord });
      if (atWord && codes) this.#askedOfHex.push({ bit, atWord });
      for (const code of codes ?? [])
        this.#codes[openingOf(code.charCodeAt(0), code.charCodeAt(1))]! |= bit;
    }
  }

  /** By the character before a word, and the two after it. */
  byMarks(previous: number, following: number, next: number): number {
    const before = this.#before[placeOf(following)]!;
    return this.#after[placeOf(previous)]! | (before && before & this.#andNext[placeOf(next)]!);
  }

  narrowed(woken: number, following: number): number {
    return woken & this.#onlyBefore[placeOf(following)]!;
  }

  byCode(first: number, second: number): number {
    return this.#codes[openingOf(first, second)]!;
  }

  byWord(text: string, start: number, end: number, hash: number, check: number, isHex: boolean) {
    const answers = this.#answers;
    const slot = (hash ^ (hash >>> 16)) & (SLOTS - 1);
    if (answers[slot * 3] !== hash || answers[slot * 3 + 1] !== check) {
      answers[slot * 3] = hash;
      answers[slot * 3 + 1] = check;
      answers[slot * 3 + 2] = this.#ask(text.slice(start, end), slot, isHex);
    }
    const woken = answers[slot * 3 + 2]!;
    if (woken !== 0) this.word = this.#words[slot]!;
    return woken;
  }

  #ask(word: string, slot: number, isHex: boolean): number {
    const lowerCase = word.toLowerCase();
    let woken = 0;
    for (const { bit, atWord } of isHex ? this.#askedOfHex : this.#asked) {
      if (atWord(lowerCase, word)) woken |= bit;
    }
    if (woken !== 0) this.#words[slot] = detached(word);
    return woken;
  }
}

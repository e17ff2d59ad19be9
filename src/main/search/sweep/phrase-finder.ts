import { FOLD } from '../../store/filters/gram-filter.ts';
import type { BlockReader, Rows } from '../blocks/block-reader.ts';
import { firstWhere } from '../time-order.ts';

// The text is read four characters at a time. Wherever a phrase of seven or more stands, one such
// word lies whole in it, and in one of eleven or more, two. So each phrase is listed under the words
// at four of its places.
const WORD = 4;
const [ONE_WORD, TWO_WORDS] = [7, 11];

/** Other letters have cases of their own, and a line break may be CRLF in the file. */
const PLAIN = /^[\t -~]+$/;

const SLOTS = 1 << 16;
const [FIRST, SECOND] = [0x9e3779b1 | 0, 0x85ebca6b | 0];

const lowered = (code: number) => (code >= 0x41 && code <= 0x5a ? code | 0x20 : code);

interface Phrase {
  /** In small letters. */
  text: string;
  /** Where it starts in the block's text. */
  starts: number[];
}

/** A phrase, and the place in it of the word that ends what was hashed. */
interface Entry {
  phrase: Phrase;
  offset: number;
}

function standsAt(text: string, start: number, wanted: string): boolean {
  for (let at = 0; at < wanted.length; at++) {
    if (lowered(text.charCodeAt(start + at)) !== wanted.charCodeAt(at)) return false;
  }
  return true;
}

function noteStarts(entries: readonly Entry[], text: string, place: number): void {
  for (const { phrase, offset } of entries) {
    if (standsAt(text, place - offset, phrase.text)) phrase.starts.push(place - offset);
  }
}

let room = new Int32Array(0);
/** A slot and the word that has it, in turn. */
let hits = new Int32Array(0);

/** The low byte of each character, which can add candidates but never lose one. */
function wordsOf(text: string): Int32Array {
  if (room.byteLength < text.length) {
    room = new Int32Array(Math.ceil(text.length / 2));
    hits = new Int32Array(4 * room.length + 2);
  }
  Buffer.from(room.buffer).write(text, 'latin1');
  return room.subarray(0, Math.floor(text.length / WORD));
}

/** The hot loop, kept free of calls. Returns how much of `hits` it has filled. */
function noteHits(words: Int32Array, marks: Uint8Array): number {
  const found = hits;
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    const own = Math.imul(words[at]! | FOLD, FIRST);
    const one = own >>> 16;
    const two = SLOTS + ((own + Math.imul(words[at > 0 ? at - 1 : 0]! | FOLD, SECOND)) >>> 16);
    found[count] = one;
    found[count + 1] = at;
    count += 2 * marks[one]!;
    found[count] = two;
    found[count + 1] = at;
    count += 2 * marks[two]!;
  }
  return count;
}

/** Finds many phrases, in any letter case, in one pass over a block's text. */
export class PhraseFinder {
  readonly #phrases = new Map<string, Phrase>();
  /** The hashes of one word, and after them those of two. */
  readonly #entries = new Map<number, Entry[]>();
  /** Which of those there are. It fits the processor's cache. */
  readonly #marks = new Uint8Array(2 * SLOTS);
  #isRead = false;

  constructor(wanted: readonly string[]) {
    for (const text of new Set(wanted)) {
      if (text.length < ONE_WORD || !PLAIN.test(text)) continue;
      const phrase = { text: text.toLowerCase(), starts: [] };
      this.#phrases.set(text, phrase);
      const bytes = Buffer.from(text);
      for (let offset = text.length - ONE_WORD; offset <= text.length - WORD; offset++) {
        const own = Math.imul(bytes.readInt32LE(offset) | FOLD, FIRST);
        const slot =
          text.length < TWO_WORDS
            ? own >>> 16
            : SLOTS + ((own + Math.imul(bytes.readInt32LE(offset - WORD) | FOLD, SECOND)) >>> 16);
        this.#entries.set(slot, [...(this.#entries.get(slot) ?? []), { phrase, offset }]);
        this.#marks[slot] = 1;
      }
    }
  }

  knows(wanted: string): boolean {
    return this.#phrases.has(wanted);
  }

  nextBlock(): void {
    this.#isRead = false;
  }

  /** False also where that is not known. */
  lacks(wanted: string): boolean {
    return this.#isRead && this.#phrases.get(wanted)?.starts.length === 0;
  }

  /** The rows in which a phrase stands whole, or null where it is not one of its own. */
  rowsWith(wanted: string, reader: BlockReader): Rows | null {
    const phrase = this.#phrases.get(wanted);
    if (!phrase) return null;
    if (!this.#isRead) this.#read(reader.text);
    if (phrase.starts.length === 0) return new Uint16Array(0);
    const { start, length } = reader.columns;
    const rows: number[] = [];
    for (const place of phrase.starts.sort((a, b) => a - b)) {
      const row = firstWhere(start.length, (at) => start[at]! > place) - 1;
      const isWhole = row >= 0 && place + wanted.length <= start[row]! + length[row]!;
      if (isWhole && row !== rows.at(-1)) rows.push(row);
    }
    return new Uint16Array(rows);
  }

  #read(text: string): void {
    for (const phrase of this.#phrases.values()) phrase.starts.length = 0;
    const words = wordsOf(text);
    const count = noteHits(words, this.#marks);
    for (let at = 0; at < count; at += 2) {
      noteStarts(this.#entries.get(hits[at]!)!, text, hits[at + 1]! * WORD);
    }
    this.#isRead = true;
  }
}

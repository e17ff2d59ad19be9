import { endOfMatch, isDigit, isWordCode } from '../find/detection.ts';
import type { Cursor, Recogniser } from '../find/detection.ts';
import { foldedCode, TextTable } from '../text-table.ts';

/** From this length on a name is also found run together with other letters: `backupbrackenhn01`. */
const SHORTEST_GLUED = 7;
/** A literal is found by its first word with a letter, or else by a number. */
const LETTERED_WORD =
  /\d*[a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff][\da-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff]*|[\u2e80-\uffff]/;
const LONG_NUMBER = /\d{3,}/;
const NUMBER_OR_RANGE = [/\d{1,5}(?!\d)/y, /\d{0,4}\[[\d,-]{1,2000}\]/y];

/** Where a word ends without its final number, so that `juniper07` finds the stem `juniper`. */
function endOfKey(text: string, start: number, end: number): number {
  let last = end;
  while (last > start && isDigit(text.charCodeAt(last - 1))) last--;
  return last === start ? end : last;
}

const bitOf = (text: string, at: number) => 1 << (foldedCode(text.charCodeAt(at)) & 31);

/** Where literals lie around the place by which they are found. Those of one place form a list. */
interface Layout {
  /** How far before the place they start. */
  lead: number;
  length: number;
  /** A bit for each one's last character, which spares most look-ups. */
  endings: number;
  next: Layout | undefined;
}

function addLayout(layouts: TextTable<Layout>, key: string, lead: number, literal: string) {
  const { length } = literal;
  const first = layouts.get(key);
  let layout = first;
  while (layout && (layout.lead !== lead || layout.length !== length)) layout = layout.next;
  layout ??= layouts.set(key, { lead, length, endings: 0, next: first });
  layout.endings |= bitOf(literal, length - 1);
}

const endsName = (text: string, at: number) =>
  !isWordCode(text.charCodeAt(at)) || !isWordCode(text.charCodeAt(at - 1));

const endsNumber = (text: string, at: number) =>
  !isDigit(text.charCodeAt(at)) || !isDigit(text.charCodeAt(at - 1));

/** `numbers` is what follows a stem: `07` or `[01-16]`. */
type Take<Entry> = (
  cursor: Cursor,
  entry: Entry,
  start: number,
  end: number,
  numbers: string,
) => void;

/** Finds any number of texts, in any letter case, by one of their words. Add all before matching. */
export class Literals<Entry> {
  readonly #entries = {
    whole: new TextTable<Entry>('any case'),
    stem: new TextTable<Entry>('any case'),
  };
  /** For those that are more than one whole word, by that word. */
  readonly #byWord = new TextTable<Layout>('any case');
  /** For those that may be glued, by their first characters. */
  readonly #byOpening = new TextTable<Layout>('any case');
  readonly #codes = new Set<string>();
  /** A bit for the length of each word that opens with a digit. A stamp's numbers fit none. */
  #codeLengths = 0;
  readonly #take: Take<Entry>;

  constructor(take: Take<Entry>) {
    this.#take = take;
  }

  get recogniser(): Recogniser {
    return {
      codes: [...this.#codes],
      atWord: (_, word) => this.#mayMatchAt(word),
      look: (cursor) => this.#look(cursor),
    };
  }

  /** Takes folded text. A `stem` matches where a number or a range follows it. The first entry stays. */
  add(literal: string, role: 'whole' | 'stem', entry: Entry, mayBeGlued: boolean): void {
    const found = LETTERED_WORD.exec(literal) ?? LONG_NUMBER.exec(literal);
    if (!found) return;
    const { 0: word, index: lead } = found;
    if (!this.#entries[role].get(literal)) this.#entries[role].set(literal, entry);
    if (isDigit(word.charCodeAt(0))) {
      this.#codes.add(word.slice(0, 2));
      this.#codeLengths |= role === 'stem' ? -1 : 1 << word.length;
    }
    if (role === 'stem' || word !== literal)
      addLayout(this.#byWord, word.slice(0, endOfKey(word, 0, word.length)), lead, literal);
    if (mayBeGlued && lead === 0 && word.length >= SHORTEST_GLUED)
      addLayout(this.#byOpening, literal.slice(0, SHORTEST_GLUED), 0, literal);
  }

  #mayMatchAt(word: string): boolean {
    const { length } = word;
    if (this.#entries.whole.get(word) ?? this.#byWord.get(word, 0, endOfKey(word, 0, length)))
      return true;
    for (let at = this.#lastOpeningIn(0, length); at >= 0; at--) {
      if (this.#byOpening.get(word, at, at + SHORTEST_GLUED)) return true;
    }
    return false;
  }

  #lastOpeningIn(start: number, end: number): number {
    return this.#byOpening.size > 0 && end - start > SHORTEST_GLUED ? end - SHORTEST_GLUED : -1;
  }

  #look(cursor: Cursor): void {
    const { text, start, end } = cursor;
    const isShortCode = end - start <= SHORTEST_GLUED && isDigit(text.charCodeAt(start));
    if (isShortCode && !(this.#codeLengths & (1 << (end - start)))) return;
    const entry = this.#entries.whole.get(text, start, end);
    if (entry) this.#take(cursor, entry, start, end, '');
    const layouts = this.#byWord.get(text, start, endOfKey(text, start, end));
    if ((layouts && this.#matchAround(cursor, start, layouts, endsName) >= end) || entry) return;
    for (let at = start, last = this.#lastOpeningIn(start, end); at <= last; at++) {
      const glued = this.#byOpening.get(text, at, at + SHORTEST_GLUED);
      if (glued) this.#matchAround(cursor, at, glued, endsNumber);
    }
  }

  /** Tells how far the matches reach. */
  #matchAround(cursor: Cursor, place: number, layouts: Layout, mayEnd: typeof endsName): number {
    const { text } = cursor;
    let reach = 0;
    for (let layout: Layout | undefined = layouts; layout; layout = layout.next) {
      const start = place - layout.lead;
      const end = start + layout.length;
      if (start < 0 || end > text.length || !(layout.endings & bitOf(text, end - 1))) continue;
      const whole = mayEnd(text, end) && this.#entries.whole.get(text, start, end);
      if (whole) this.#take(cursor, whole, start, end, '');
      if (whole) reach = Math.max(reach, end);
      const stem = this.#entries.stem.get(text, start, end);
      for (const pattern of stem ? NUMBER_OR_RANGE : []) {
        const after = endOfMatch(pattern, text, end);
        if (after < 0 || !mayEnd(text, after)) continue;
        this.#take(cursor, stem!, start, after, text.slice(end, after));
        reach = Math.max(reach, after);
      }
    }
    return reach;
  }
}

import { pieceOf, remembering } from '../remembering.ts';
import { endOfMatch, isDigit, isWordCode, type Cursor } from '../find/detection.ts';

/** From this length on a name is also found run together with other letters: `backupbrackenhn01`. */
const SHORTEST_GLUED = 7;
const WORDS = /[0-9a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff]+|[\u2e80-\uffff]/g;
const NUMBER_OR_RANGE = [/\d{1,5}(?!\d)/y, /\d{0,4}\[[\d,-]{1,2000}\]/y];

/** A word without its final number, so that `juniper07` finds the stem `juniper`. */
function keyOf(word: string): string {
  let end = word.length;
  while (end > 0 && isDigit(word.charCodeAt(end - 1))) end--;
  return end === 0 ? word : word.slice(0, end);
}

/** Lower case that keeps every character in its place, which `İ` would not. */
export const folded = (text: string) =>
  (text.includes('İ') ? text.replaceAll('İ', 'i') : text).toLowerCase();

export interface LiteralMatch<Entry> {
  start: number;
  end: number;
  entry: Entry;
  /** What follows a stem: `07` or `[01-16]`. */
  numbers: string;
}

/** Where literals lie around the word by which they are found. */
interface Layout {
  /** How far before the word they start. */
  lead: number;
  length: number;
  /** A bit for each one's last character, which spares most look-ups. */
  endings: number;
}

/** The same in either letter case. Beyond ASCII, where case is not that simple, it is all bits. */
const bitOf = (code: number) => (code < 128 ? 1 << (code & 31) : -1);

/** Finds any number of texts, in any letter case, by one of their words. Add all before matching. */
export class Literals<Entry> {
  readonly #whole = new Map<string, Entry>();
  readonly #stems = new Map<string, Entry>();
  /** By a literal's word. */
  readonly #layouts = new Map<string, Layout[]>();
  /** The lengths of literals, by their first characters. */
  readonly #glued = new Map<string, Set<number>>();

  /** Their first two, which are quicker to look up. */
  readonly #gluedOpenings = new Set<number>();
  readonly #placesAroundWord = remembering((word) => this.#placesAround(word));
  readonly #entriesOf = remembering((text) => ({
    whole: this.#whole.get(folded(text)),
    stem: this.#stems.get(folded(text)),
  }));

  /** The words that start with a digit, by which literals are found. */
  readonly codes: string[] = [];

  get(literal: string): Entry | undefined {
    return this.#whole.get(literal);
  }

  /** Takes folded text. The first entry for a literal stays. */
  add(literal: string, entry: Entry, mayBeGlued: boolean): void {
    if (!this.#whole.has(literal)) this.#whole.set(literal, entry);
    this.#index(literal, mayBeGlued);
  }

  /** A stem matches where a number or a range follows it. */
  addStem(stem: string, entry: Entry, mayBeGlued: boolean): void {
    if (!this.#stems.has(stem)) this.#stems.set(stem, entry);
    this.#index(stem, mayBeGlued);
  }

  mayMatchAt(word: string): boolean {
    const lowerCase = folded(word);
    return this.#layouts.has(keyOf(lowerCase)) || this.#gluedIn(lowerCase).length > 0;
  }

  matchesAt({ text, start, end }: Cursor, word: string): LiteralMatch<Entry>[] {
    // Numbers and codes seldom recur, so remembering them costs more than it saves.
    const { layouts, glued } = isDigit(word.charCodeAt(0))
      ? this.#placesAround(word)
      : this.#placesAroundWord(word);
    const matches: LiteralMatch<Entry>[] = [];
    for (const { lead, length, endings } of layouts) {
      const from = start - lead;
      if (from >= 0 && endings & bitOf(text.charCodeAt(from + length - 1)))
        this.#match(text, from, length, endsName, matches);
    }
    if (matches.some((match) => match.end >= end)) return matches;
    for (const [at, length] of glued) {
      this.#match(text, start + at, length, endsNumber, matches);
    }
    return matches;
  }

  #placesAround(word: string) {
    const lowerCase = folded(word);
    return { layouts: this.#layouts.get(keyOf(lowerCase)) ?? [], glued: this.#gluedIn(lowerCase) };
  }

  #match(
    text: string,
    start: number,
    length: number,
    mayEnd: typeof endsName,
    matches: LiteralMatch<Entry>[],
  ) {
    const end = start + length;
    const { whole, stem } = this.#entriesOf(pieceOf(text, start, end));
    if (whole && mayEnd(text, end)) matches.push({ start, end, entry: whole, numbers: '' });
    if (!stem) return;
    for (const pattern of NUMBER_OR_RANGE) {
      const after = endOfMatch(pattern, text, end);
      if (after > end && mayEnd(text, after))
        matches.push({ start, end: after, entry: stem, numbers: text.slice(end, after) });
    }
  }

  #index(literal: string, mayBeGlued: boolean): void {
    const words = [...literal.matchAll(WORDS)];
    const word =
      words.find(([text]) => /\D/.test(text)) ?? words.find(([text]) => text.length >= 3);
    if (!word) return;
    if (isDigit(word[0].charCodeAt(0))) this.codes.push(word[0]);
    const layout = this.#layoutOf(keyOf(word[0]), word.index, literal.length);
    layout.endings |= bitOf(literal.charCodeAt(literal.length - 1));
    if (!mayBeGlued || word.index > 0 || word[0].length < SHORTEST_GLUED) return;
    this.#gluedOpenings.add(pairAt(literal, 0));
    const opening = literal.slice(0, SHORTEST_GLUED);
    this.#glued.set(opening, (this.#glued.get(opening) ?? new Set<number>()).add(literal.length));
  }

  #layoutOf(key: string, lead: number, length: number): Layout {
    const layouts = this.#layouts.get(key) ?? [];
    const known = layouts.find((layout) => layout.lead === lead && layout.length === length);
    const layout = known ?? { lead, length, endings: 0 };
    if (!known) this.#layouts.set(key, [...layouts, layout]);
    return layout;
  }

  #gluedIn(word: string): [at: number, length: number][] {
    const places: [number, number][] = [];
    if (word.length <= SHORTEST_GLUED || this.#glued.size === 0) return places;
    for (let at = 0; at <= word.length - SHORTEST_GLUED; at++) {
      if (!this.#gluedOpenings.has(pairAt(word, at))) continue;
      const lengths = this.#glued.get(word.slice(at, at + SHORTEST_GLUED));
      if (lengths) for (const length of lengths) places.push([at, length]);
    }
    return places;
  }
}

const pairAt = (text: string, at: number) => (text.charCodeAt(at) << 13) ^ text.charCodeAt(at + 1);

const endsName = (text: string, at: number) =>
  !isWordCode(text.charCodeAt(at)) || !isWordCode(text.charCodeAt(at - 1));

const endsNumber = (text: string, at: number) =>
  !isDigit(text.charCodeAt(at)) || !isDigit(text.charCodeAt(at - 1));

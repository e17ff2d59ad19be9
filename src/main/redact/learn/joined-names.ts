import type { ValueClass } from '../../../shared/redaction.ts';
import { isWordCode, type Recogniser, type Cursor } from '../find/detection.ts';
import { remembering } from '../remembering.ts';
import { folded } from '../text-table.ts';

/** The kernel keeps this much of a process's name. */
const KERNEL_CUT = 15;
/** `ps` and `sacct` mark a cut with a plus. */
const SHORTEST_CUT = 7;
const LONGEST_GAP = 3;
const JOINERS = ' _-.+\t\r\n\u00a0';
const OPENING = 3;

interface Phrase {
  kind: ValueClass;
  value: string;
  /** Its letters and digits alone, in lower case. */
  letters: string;
}

/** Where the phrase ends that starts here, whole or cut. -1 if it does not start here. */
function endOf({ letters }: Phrase, text: string, start: number): number {
  let [matched, end, cut] = [0, start, -1];
  for (let at = start; matched < letters.length && at - end <= LONGEST_GAP; at++) {
    const mark = text[at] ?? '\0';
    const isCut = at - start === KERNEL_CUT || (mark === '+' && matched >= SHORTEST_CUT);
    if (isCut && !isWordCode(text.charCodeAt(at))) cut = end;
    if (folded(mark) === letters[matched]) [matched, end] = [matched + 1, at + 1];
    else if (!JOINERS.includes(mark)) break;
  }
  return matched === letters.length && !/\p{Ll}/u.test(text[end] ?? '') ? end : cut;
}

/** Finds a name however it is joined or cut: `Silver_Heron`, `SilverHeron`, `silver  heron`. Add all first. */
export class JoinedNames {
  readonly #byOpening = new Map<string, Phrase[]>();

  add(kind: ValueClass, value: string): void {
    const letters = folded(value).replace(/[^\p{L}\d]/gu, '');
    if (letters.length < 2 * OPENING) return;
    const firstWord = /[\p{L}\d]+/u.exec(folded(value))![0];
    for (const opening of new Set([letters, firstWord].map((one) => one.slice(0, OPENING)))) {
      const phrases = this.#byOpening.get(opening) ?? [];
      this.#byOpening.set(opening, phrases);
      phrases.push({ kind, value, letters });
    }
  }

  readonly recogniser: Recogniser = {
    atWord: (_, word) => this.#byOpening.size > 0 && this.#candidatesIn(word).length > 0,
    look: (cursor, word) => this.#look(cursor, word),
  };

  /** A phrase may start at a word, or at a capital within it: `runSilverHeron`. */
  readonly #candidatesIn = remembering((word) =>
    [...word.matchAll(/^.|(?<=[\p{Ll}\d])\p{Lu}/gu)].flatMap(({ index: at }) => {
      const rest = folded(word.slice(at));
      return (this.#byOpening.get(rest.slice(0, OPENING)) ?? [])
        .filter(({ letters }) => letters.startsWith(rest) || rest.startsWith(letters))
        .map((phrase) => ({ at, phrase }));
    }),
  );

  #look({ text, start, found }: Cursor, word: string): void {
    for (const { at, phrase } of this.#candidatesIn(word)) {
      const end = endOf(phrase, text, start + at);
      if (end > 0) found.push({ start: start + at, end, kind: phrase.kind, value: phrase.value });
    }
  }
}

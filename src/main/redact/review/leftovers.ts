import type { Leftover } from '../../../shared/redaction.ts';
import { isMachineValue } from '../allow/numbers.ts';
import { isTranslated } from '../allow/translations.ts';
import { titleAt } from '../allow/whole-names.ts';
import { isCoined, isNameWord, Rank, rankOf } from '../allow/word-rank.ts';
import { matchAt, type Cursor } from '../find/detection.ts';
import { WordPass } from '../find/word-pass.ts';
import type { Replacer } from '../replacer.ts';
import { detached } from '../../detached.ts';
import { remembering } from '../remembering.ts';
import { shapeOf } from './shapes.ts';
import { exampleAt } from './tally.ts';

/** Chinese, Japanese and Korean set few spaces, so a run of them counts as a word. */
const IDEOGRAPH = /^[\u3040-\ud7ff]/;
const WHOLE_RUN = /(?<![\u3040-\ud7ff])[\u3040-\ud7ff]{2,}/y;

/** From the likeliest to be a name. */
const REASONS = {
  title: 'A title that the products print too',
  nameWord: 'A word that code names are made of',
  everyday: 'No word of the products',
  code: 'Long numbers or hex digits, by the word before them',
  translated: 'A word of the products’ translations',
  product: 'English that the products print too',
};

function reasonOfRank(word: string): string | undefined {
  const rank = rankOf(word);
  if (isNameWord(word)) return REASONS.nameWord;
  if (rank === Rank.rare || rank === Rank.everyday) return REASONS.everyday;
  if (rank <= Rank.product && isTranslated(word)) return REASONS.translated;
  const isPlain = /^\p{Lu}?\p{Ll}+$|^\p{Lu}+$/u.test(word) || isCoined(word);
  return rank === Rank.product && isPlain ? REASONS.product : undefined;
}

/** Reads redacted text for each word that stays, and is no stock name or is also a name. */
export class Leftovers {
  readonly #found = new Map<string, Leftover>();
  readonly #reasonFor: (word: string) => string | undefined;
  readonly #isPassed: (word: string) => boolean;
  readonly #pass = new WordPass([
    {
      atWord: (_, word) => this.#reasonFor(word) !== undefined,
      look: (cursor, word) => this.#noteWord(cursor, word),
    },
    {
      atWord: (lowerCase, word) => word !== lowerCase,
      onlyBefore: ' ',
      look: (cursor) => this.#noteTitle(cursor),
    },
    { longCodes: true, look: (cursor) => this.#noteCode(cursor) },
  ]);

  constructor(replacer: Replacer) {
    this.#isPassed = (word) => replacer.isPassed(word);
    this.#reasonFor = remembering((word) => {
      if (IDEOGRAPH.test(word)) return REASONS.translated;
      const kind = replacer.known.isAlsoWord(word) ? replacer.known.kindOf(word) : undefined;
      if (kind) return `Also a name (${kind}), and left where it reads as a word`;
      return reasonOfRank(word);
    });
  }

  read(text: string): void {
    this.#pass.find(text);
  }

  add(leftover: Leftover): void {
    const known = this.#found.get(leftover.value.toLowerCase());
    if (known) known.count += leftover.count;
    else this.#found.set(leftover.value.toLowerCase(), leftover);
  }

  /** Names first, then the rarest: what a program prints is frequent. */
  list(): Leftover[] {
    const rank = ({ reason }: Leftover) => Object.values(REASONS).indexOf(reason);
    return [...this.#found.values()].sort(
      (one, other) => rank(one) - rank(other) || one.count - other.count,
    );
  }

  #noteWord(cursor: Cursor, first: string): void {
    const word = IDEOGRAPH.test(first) ? matchAt(WHOLE_RUN, cursor.text, cursor.start)?.[0] : first;
    if (word) this.#note(cursor, word, this.#reasonFor(word)!);
  }

  #noteTitle(cursor: Cursor): void {
    const title = titleAt(cursor.text, cursor.start);
    if (title?.includes(' ')) this.#note(cursor, title, REASONS.title);
  }

  #noteCode(cursor: Cursor): void {
    const { text, start, end } = cursor;
    const code = text.slice(start, end);
    // A fraction, or a part of a longer name or of a GUID.
    const isPart = '._-'.includes(text[start - 1] ?? ' ') || text[end] === '_';
    if (code.length > 8 && !isPart && /\d/.test(code) && !isMachineValue(code))
      this.#note(cursor, shapeOf(text, start, code), REASONS.code);
  }

  #note({ text, start, end }: Cursor, value: string, reason: string): void {
    const known = this.#found.get(value.toLowerCase());
    if (known) known.count++;
    else if (!this.#isPassed(value))
      this.add({ value: detached(value), reason, count: 1, example: exampleAt(text, start, end) });
  }
}

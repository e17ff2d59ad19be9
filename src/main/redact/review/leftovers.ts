import type { Leftover } from '../../../shared/redaction.ts';
import { isTranslated } from '../allow/translations.ts';
import { isNameWord, Rank, rankOf } from '../allow/word-rank.ts';
import type { Cursor } from '../find/detection.ts';
import { WordPass } from '../find/word-pass.ts';
import type { Replacer } from '../replacer.ts';
import { detached, remembering } from '../remembering.ts';
import { exampleAt } from './tally.ts';

/** From the likeliest to be a name. */
const REASONS = {
  nameWord: 'A word that code names are made of',
  everyday: 'No word of the products',
  translated: 'A word of the products’ translations',
  product: 'English that the products print too',
};

function reasonOfRank(word: string): string | undefined {
  const rank = rankOf(word);
  if (isNameWord(word)) return REASONS.nameWord;
  if (rank === Rank.rare || rank === Rank.everyday) return REASONS.everyday;
  if (rank <= Rank.product && isTranslated(word)) return REASONS.translated;
  return rank === Rank.product && /^\p{Lu}?\p{Ll}+$|^\p{Lu}+$/u.test(word)
    ? REASONS.product
    : undefined;
}

/** Reads redacted text for each word that stays, and is no stock name or is also a name. */
export class Leftovers {
  readonly #found = new Map<string, Leftover>();
  readonly #reasonFor: (word: string) => string | undefined;
  readonly #pass = new WordPass([
    {
      atWord: (_, word) => this.#reasonFor(word) !== undefined,
      look: (cursor, word) => this.#note(cursor, word),
    },
  ]);

  constructor(replacer: Replacer) {
    this.#reasonFor = remembering((word) => {
      if (replacer.isPassed(word)) return undefined;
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

  #note({ text, start, end }: Cursor, word: string): void {
    const known = this.#found.get(word.toLowerCase());
    if (known) return void known.count++;
    const example = exampleAt(text, start, end);
    this.add({ value: detached(word), reason: this.#reasonFor(word)!, count: 1, example });
  }
}

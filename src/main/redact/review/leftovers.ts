import type { Leftover } from '../../../shared/redaction.ts';
import { Rank, rankOf } from '../allow/word-rank.ts';
import type { Cursor } from '../find/detection.ts';
import { WordPass } from '../find/word-pass.ts';
import type { Replacer } from '../replacer.ts';
import { detached, remembering } from '../remembering.ts';
import { exampleAt } from './tally.ts';

const NOT_STOCK = 'No word of the products';

/** Reads redacted text for each word that stays, and is not the products' own or is also a name. */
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
      const rank = rankOf(word);
      return rank === Rank.rare || rank === Rank.everyday ? NOT_STOCK : undefined;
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
    const rank = ({ reason }: Leftover) => Number(reason === NOT_STOCK);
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

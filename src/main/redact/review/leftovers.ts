import type { Leftover } from '../../../shared/redaction.ts';
import { ALIAS_WORD_AT_END } from '../alias/alias-shapes.ts';
import { isPlaceOfName } from '../allow/places.ts';
import { isTranslated } from '../allow/translations.ts';
import { isCoined, isNameWord, opensWithVendor, Rank, rankOf } from '../allow/word-rank.ts';
import { matchAt, type Cursor } from '../find/detection.ts';
import { WordPass } from '../find/word-pass.ts';
import { knowledge } from '../knowledge.ts';
import type { Replacer } from '../replacer.ts';
import { detached } from '../../detached.ts';
import { remembering } from '../remembering.ts';
import { isAnySitesFolder } from '../words.ts';
import { exampleAt } from './tally.ts';

/** Chinese, Japanese and Korean set few spaces, so a run of them counts as a word. */
const IDEOGRAPH = /^[\u3040-\ud7ff]/;
const WHOLE_RUN = /(?<![\u3040-\ud7ff])[\u3040-\ud7ff]{2,}/y;

/** `s-libvirt[811]`, `process 811 (s-libvirt)` and `data-store.service`. */
const JOINED_PROGRAM =
  /(?<![\w-])([a-z]+)(?:[_-][a-z]+)+(?:(?=\[\d+\]|\.(?:service|exe)\b)|(?<=\d \([\w-]+)(?=\)))/iy;

/** From the likeliest to be a name. */
const REASONS = {
  placed: 'A word of computing, where a name stands',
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
  if (rank === Rank.product && (/^\p{Lu}?\p{Ll}+$|^\p{Lu}+$/u.test(word) || isCoined(word)))
    return REASONS.product;
  return mayBeSitesName(word) ? REASONS.placed : undefined;
}

/** `monitor` and `vip1`, but neither `slurmd`, `libffi`, `eth0` nor a word of our aliases. */
function mayBeSitesName(word: string): boolean {
  const stem = /^[A-Za-z]{3,}/.exec(word)?.[0].toLowerCase();
  if (stem === undefined || /^[\da-f]+$/i.test(word) || knowledge().devices.has(stem)) return false;
  if (stem.startsWith('lib') && rankOf(word) === Rank.stock) return false;
  const isOurs = ALIAS_WORD_AT_END.exec(word)?.index === 0;
  return !isOurs && !isAnySitesFolder(word) && !opensWithVendor(word);
}

/** Reads redacted text for each word that stays, and is no stock name or is also a name. */
export class Leftovers {
  readonly #found = new Map<string, Leftover>();
  readonly #reasonFor: (word: string) => string | undefined;
  readonly #isPassed: (word: string) => boolean;
  readonly #pass = new WordPass([
    {
      atWord: (_, word) => this.#reasonFor(word) !== undefined,
      look: (cursor, word) => this.#note(cursor, word),
    },
    { before: '-_', look: (cursor) => this.#noteJoined(cursor) },
  ]);

  constructor(replacer: Replacer) {
    this.#isPassed = (word) => replacer.isPassed(word);
    this.#reasonFor = remembering((word) => {
      if (replacer.isPassed(word)) return undefined;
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

  #note({ text, start }: Cursor, first: string): void {
    const word = IDEOGRAPH.test(first) ? matchAt(WHOLE_RUN, text, start)?.[0] : first;
    const reason = word && this.#reasonFor(word);
    if (!reason) return;
    const known = this.#found.get(word.toLowerCase());
    if (known) return void known.count++;
    const end = start + word.length;
    if (reason === REASONS.placed && !isPlaceOfName(text, start, end, word)) return;
    const example = exampleAt(text, start, end);
    this.add({ value: detached(word), reason, count: 1, example });
  }

  /** Each word of `s-libvirt` is stock, so only the whole can be judged. */
  #noteJoined({ text, start }: Cursor): void {
    const [name, first] = matchAt(JOINED_PROGRAM, text, start) ?? [];
    if (!name || this.#isPassed(name) || (first!.length > 2 && isAnySitesFolder(first!))) return;
    const example = exampleAt(text, start, start + name.length);
    this.add({ value: detached(name), reason: REASONS.placed, count: 1, example });
  }
}

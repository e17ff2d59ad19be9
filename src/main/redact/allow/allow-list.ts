import { monthNamed } from '../../formats/generic/stamps/months.ts';
import { ALIAS_WORD_AT_END } from '../alias/alias-shapes.ts';
import { PlainView } from '../find/escapes.ts';
import {
  endOfMatch,
  lineBefore,
  matchAt,
  type Cursor,
  type ValueDetection,
} from '../find/detection.ts';
import { WordPass } from '../find/word-pass.ts';
import { ownPartOfPath } from '../paths.ts';
import { remembering } from '../remembering.ts';
import { looksRandom } from '../words.ts';
import type { Author, Check, Setting } from './check.ts';
import { groupedNumbers, longCodes, letteredGroups, ticketKeys } from './numbers.ts';
import {
  isAmidWords,
  isHalfOfName,
  isInRunningText,
  isInVendorsName,
  isPersonWord,
  rankOfPlace,
} from './places.ts';
import { shortHosts } from './short-hosts.ts';
import { isInStockList, isOfStockList } from './stock-lists.ts';
import { isInTranslation, isTranslated, isTranslatedRun } from './translations.ts';
import { joinedNames, listedServices, recurring, titles, wholeNames } from './whole-names.ts';
import { isCoined, isNameWord, Rank, rankOf } from './word-rank.ts';

export type { Author };

const CHECKS = [
  ticketKeys,
  letteredGroups,
  wholeNames,
  joinedNames,
  listedServices,
  titles,
  groupedNumbers,
  longCodes,
  shortHosts,
];

/** `%2F`, `\u0417`, `\x2d`, `&#39;`, `#012`, and the NULs of UTF-16 that was read as bytes. */
const ESCAPE =
  /%[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|&#x?[\da-fA-F]{1,6};|#0[0-3][0-7]|\0/y;
const ESCAPED_RUN = new RegExp(`(?:${ESCAPE.source}|[A-Za-z\\d]){1,2000}`, 'y');
const DECODED_WORD = /[\p{L}\p{M}\d\x80-\x9f\xa1-\xbf\ufffd]+/gu;
/** What runs into the word after it: a terminal's colour, `\n`, `%s`, and a host alias's number. */
const LEAD_IN =
  /(?<=(?:\x1b|#033|\\u001b|\\033|\\e|›)\[[\d;]{0,20})\d*m|(?<=\\)[nrt]|(?<=%)[sd]|(?<=\b(?:host-\d+|user|word|domain|jobname)-)\d+/y;
const IDEOGRAPHS = /[\p{L}\p{M}](?<![\0-\u2e7f])(?:[\p{L}\p{M}](?<![\0-\u2e7f]))*/uy;
const DAY_OR_YEAR = /\.?[ /-]{1,2}\d{1,4}[ :,]/y;
const BASE64 = /[A-Za-z\d+/]{16,400}={0,2}/y;
/** `g90/ann/src/ddMD` is a path, though it has the letters of Base64. */
const FOLDER = /\/[A-Z]?[a-z]{3,}(?:\/|$)/;
/** A word after another, and no field's name. */
const IN_SENTENCE = /(?<=[a-z] )\w+\b(?! ?[=:])/iy;
const FIRST_IDEOGRAPH = 0x2e80;
const DRIVE_BEFORE = /(?:\b[A-Za-z]:|\\\\[\w.-]+)\\(?!\\)[^\s"]*$/;

/** A stock word is looked at only where it may be half of a name: `Okonkwo Page`. */
const mayGo = (lowerCase: string, word: string) =>
  rankOf(word) < Rank.stock
    ? rankOf(word) < Rank.product || isNameWord(word)
    : lowerCase !== word && (isPersonWord(word) || isNameWord(word));

/** `refused` and `monitor`, which go only where a name stands. */
const isPlain = (rank: Rank) => (_: string, word: string) =>
  rankOf(word) === rank && !isNameWord(word);

/** Finds the words of a text that nothing vouches for. It knows none of the recognisers. */
export class AllowList {
  readonly #setting: Setting;
  readonly #packs: ReadonlySet<string>;
  readonly #pass: WordPass;
  /** How far the text has been judged. */
  #done = 0;

  /** In lower case: what is hidden somewhere in this case, and the words of a team's packs. */
  constructor(named: Iterable<string> = [], packs: Iterable<string> = []) {
    this.#setting = { author: 'bundle', named: new Set(named) };
    this.#packs = new Set(packs);
    this.#pass = new WordPass([
      { before: '%\\&#\0', after: '%\\#', look: (cursor) => this.#lookAtEscapes(cursor) },
      ...[recurring(this.#setting.named), ...CHECKS].map((check) => ({
        ...check,
        look: (cursor: Cursor, word: string) => this.#lookWith(check, cursor, word),
      })),
      { atWord: isPlain(Rank.product), look: this.#lookUnlessAmidWords.bind(this) },
      {
        atWord: isPlain(Rank.installed),
        notBefore: '=',
        look: this.#lookUnlessAmidWords.bind(this),
      },
      { atWord: mayGo, look: (cursor, word) => this.#look(cursor, word) },
    ]);
  }

  /** From left to right. */
  unknownIn(text: string, author: Author): ValueDetection[] {
    [this.#setting.author, this.#done] = [author, 0];
    return this.#pass.find(text) as ValueDetection[];
  }

  #hide({ found }: Cursor, start: number, end: number, value: string): void {
    if (!this.#packs.has(value.toLowerCase())) found.push({ kind: 'custom', start, end, value });
  }

  #lookWith(check: Check, cursor: Cursor, word: string): void {
    if (cursor.start < this.#done || this.#setting.author === 'finished') return;
    const span = check.find(cursor, word, this.#setting);
    const { text } = cursor;
    if (!span || isInStockList(text, cursor.start, text.slice(cursor.start, cursor.end))) return;
    const [start, end, value = text.slice(start, end)] = span;
    this.#done = end;
    this.#hide(cursor, start, end, value);
  }

  #lookUnlessAmidWords(cursor: Cursor, word: string): void {
    if (this.#setting.author === 'path' || !isAmidWords(cursor.text, cursor.start))
      this.#look(cursor, word);
  }

  #look(cursor: Cursor, word: string): void {
    const { text, start, end } = cursor;
    if (start < this.#done) return;
    if (word.charCodeAt(0) >= FIRST_IDEOGRAPH) return this.#lookAtIdeographs(cursor);
    const rank = rankOf(word);
    // A field's name, of which most lines have several.
    if (rank >= Rank.installed && text[end] === '=') return;
    const [from, to] = rank >= Rank.product ? [start, end] : withoutAdditions(cursor, word);
    const own = to - from === word.length ? word : text.slice(from, to);
    if (own === '' || this.#mayStay(text, from, to, own)) return;
    if (isInVendorsName(text, start, end) || isInStockList(text, from, own)) return;
    // The short pieces between the slashes of Base64 would otherwise stay.
    const encoded = matchAt(BASE64, text, from)?.[0];
    const hidden = encoded && !FOLDER.test(encoded) && looksRandom(encoded) ? encoded : own;
    this.#done = from + hidden.length;
    this.#hide(cursor, from, this.#done, hidden);
  }

  #mayStay(text: string, start: number, end: number, word: string): boolean {
    const rank = rankOf(word);
    const { author, named } = this.#setting;
    if (isMonthOfDate(text, end, word)) return true;
    if (author === 'finished')
      return rank > Rank.unknown || isTranslated(word) || isOfStockList(word);
    if (author === 'own' && rank >= Rank.product) return true;
    if (isHalfOfName(text, start, end, word, named)) return false;
    if (rank === Rank.stock) return true;
    if (isCoined(word) && named.has(word.toLowerCase()) && endOfMatch(IN_SENTENCE, text, start) > 0)
      return false;
    if (author === 'path') {
      const isSystems = start > ownPartOfPath(text).length;
      return isSystems ? rank >= Rank.product : rank === Rank.installed && !isNameWord(word);
    }
    const fitsPlace = () => rank >= rankOfPlace(text, start, end, word);
    if (rank >= Rank.product) return fitsPlace();
    if (isInTranslation(text, start, end, word))
      return rankOfPlace(text, start, end, word) === Rank.unknown;
    if (rank === Rank.unknown || named.has(word.toLowerCase())) return false;
    if (rank === Rank.rare && (author === 'bundle' || word !== word.toLowerCase())) return false;
    return isInRunningText(text, start, end, word) && fitsPlace();
  }

  /** These scripts set no spaces, so a run counts as a word. A number after it would join its alias. */
  #lookAtIdeographs(cursor: Cursor): void {
    const { text, start } = cursor;
    const end = (this.#done = endOfMatch(IDEOGRAPHS, text, start));
    if (end < 0) return;
    const run = text.slice(start, end);
    const isPlaceFree = () =>
      this.#setting.author === 'finished' ||
      (this.#setting.author !== 'path' && rankOfPlace(text, start, end, run) === Rank.unknown);
    if (rankOf(run) === Rank.stock || (isTranslatedRun(run) && isPlaceFree())) return;
    this.#done = endOfMatch(/\d*/y, text, end);
    this.#hide(cursor, start, this.#done, text.slice(start, this.#done));
  }

  #lookAtEscapes(cursor: Cursor): void {
    const { text, start, end } = cursor;
    if (start < this.#done) return;
    const isInEscape = endOfMatch(ESCAPE, text, Math.max(0, start - 1)) > start;
    if (!isInEscape && endOfMatch(ESCAPE, text, end) < 0 && !text.startsWith('&#', start - 2))
      return;
    const from = text.startsWith('&#', start - 2) ? start - 2 : start - Number(isInEscape);
    const run = text.slice(from, Math.max(from, endOfMatch(ESCAPED_RUN, text, from)));
    // `%DATE%` is no escape.
    if (run.length < end - from || isPlainWordAfterPercent(run)) return;
    const view = new PlainView(run, from);
    this.#done = from + run.length;
    for (const { 0: word, index } of view.text.matchAll(DECODED_WORD)) {
      const at = view.originOf(index, 'start');
      const lead = Math.max(0, endOfMatch(LEAD_IN, text, at) - at);
      if ([word, word.slice(lead) || word].some((one) => this.#isWording(one))) continue;
      this.#hide(cursor, at + lead, view.originOf(index + word.length, 'end'), word.slice(lead));
    }
  }

  #isWording(word: string): boolean {
    const isProse =
      this.#setting.author !== 'path' && /^[a-z]+$/.test(word) && !this.#setting.named.has(word);
    if (this.#setting.author === 'finished')
      return rankOf(word) > Rank.unknown || isTranslated(word);
    return rankOf(word) >= (isProse ? Rank.everyday : Rank.product);
  }
}

/** `Okt 14 10:00` and `14 févr. 2025`, in a stamp. */
const isMonthOfDate = (text: string, end: number, word: string) =>
  isMonth(word) && endOfMatch(DAY_OR_YEAR, text, end) > 0;

const isMonth = remembering((word) => monthNamed(word) !== undefined);

function isPlainWordAfterPercent(run: string): boolean {
  const words = run.split('%');
  const isWord = (word: string) => /^[A-Za-z]{3,}$/.test(word) && rankOf(word) >= Rank.product;
  return words.length > 1 && words.slice(1).every(isWord);
}

/** A word less an escape before it, and less an alias that was put into it: `oldhost-1`. */
function withoutAdditions({ text, start, end }: Cursor, word: string): [number, number] {
  const hasAlias = text[end] === '-' && /[1-9]/.test(text[end + 1] ?? '');
  const to = end - (hasAlias ? (ALIAS_WORD_AT_END.exec(word)?.[0].length ?? 0) : 0);
  const from = Math.min(to, Math.max(start, endOfMatch(LEAD_IN, text, start)));
  const isFolder = from > start && text[start - 1] === '\\' && isAfterDrive(text, start);
  return [isFolder && rankOf(text.slice(from, to)) < Rank.product ? start : from, to];
}

const isAfterDrive = (text: string, at: number) =>
  text[at - 2] === '\\' || DRIVE_BEFORE.test(lineBefore(text, at, 200));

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
import { knowledge } from '../knowledge.ts';
import { ownPartOfPath } from '../paths.ts';
import { pieceOf, remembering } from '../remembering.ts';
import { isAnySitesFolder, looksRandom } from '../words.ts';
import {
  isInCodeName,
  isInRunningText,
  isInVendorsName,
  rankOfPlace,
  secondOfPair,
  startOfPair,
} from './places.ts';
import { isShortHost, mayBeShortHost } from './short-hosts.ts';
import { isInStockList, isOfStockList } from './stock-lists.ts';
import { isInTranslation, isTranslated, isTranslatedRun } from './translations.ts';
import { isNameWord, lowestRankIn, Rank, rankOf } from './word-rank.ts';

/**
 * Whose text it is. The `engineer` may use rare English. A `path` is that of a file in the case.
 * Our `own` advice names folders and values in plain words. A `finished` text has lost its places.
 */
export type Author = 'bundle' | 'path' | 'engineer' | 'own' | 'finished';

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
/** The `monitor` of `/projects/monitor/`, but not in a link such as `a.org/projects/monitor/`. */
const PROJECT_FOLDER =
  /(?<=\/\w+)(?<!\.\w+\/\w+)\/([A-Za-z]+(?:[_-][A-Za-z]+)*\d*)(?![\p{L}\d_-]|\.\w)/uy;
/** The `Page` of `user-1 Page`, where a recogniser knew only the other half. */
const AFTER_PERSON = /(?<=\b(?:user|person)-\d+ )[A-Z][a-z]+/y;
const FIRST_IDEOGRAPH = 0x2e80;
const DRIVE_BEFORE = /(?:\b[A-Za-z]:|\\\\[\w.-]+)\\(?!\\)[^\s"]*$/;

/**
 * As long as a key, or as a part's serial number in capitals. A digest or an id looks the same, and is
 * told by what stands before it.
 */
const KEY_LIKE =
  /^(?!.*0000)(?:[\da-f]{32,64}|[\dA-F]{32,64}|(?=\d*[A-F])(?=[A-F]*\d)[\dA-F]{10,15})$/;
const DIGEST_BEFORE =
  /digest[^\n]*$|(?:sha|md5|hash|sum|id|boot|binary|data|container|commit|rev|build|version)[^\n]{0,12}$|[\w}][_/\\.+@-]$/i;

/** Finds the words of a text that nothing vouches for. It knows none of the recognisers. */
export class AllowList {
  readonly #named: ReadonlySet<string>;
  readonly #packs: ReadonlySet<string>;
  readonly #pass = new WordPass([
    { before: '%\\&#\0', after: '%\\#', look: (cursor) => this.#lookAtEscapes(cursor) },
    {
      atWord: (_, word) => rankOf(word) < Rank.stock || KEY_LIKE.test(word),
      look: (cursor, word) => this.#look(cursor, word),
    },
    {
      codes: [],
      atWord: (_, word) => rankOf(word) >= Rank.product && mayBeShortHost(word),
      look: (cursor, word) => this.#lookAtShortHost(cursor, word),
    },
    {
      atWord: (word) => knowledge().projectFolders.has(word),
      onlyBefore: '/',
      look: (cursor) => this.#lookAtProject(cursor),
    },
    {
      atWord: (lowerCase, word) => lowerCase !== word && knowledge().personWords.has(lowerCase),
      look: (cursor, word) => this.#lookAtSurname(cursor, word),
    },
  ]);
  #author: Author = 'bundle';
  /** How far the text has been judged. */
  #done = 0;

  /** In lower case: English words that are names in this case, and the words of a team's packs. */
  constructor(named: Iterable<string> = [], packs: Iterable<string> = []) {
    this.#named = new Set(named);
    this.#packs = new Set(packs);
  }

  /** From left to right. */
  unknownIn(text: string, author: Author): ValueDetection[] {
    [this.#author, this.#done] = [author, 0];
    return this.#pass.find(text) as ValueDetection[];
  }

  #hide({ found }: Cursor, start: number, end: number, value: string): void {
    if (!this.#packs.has(value.toLowerCase())) found.push({ kind: 'custom', start, end, value });
  }

  #look(cursor: Cursor, word: string): void {
    const { text, start, end } = cursor;
    if (start < this.#done) return;
    if (word.charCodeAt(0) >= FIRST_IDEOGRAPH) return this.#lookAtIdeographs(cursor);
    const rank = rankOf(word);
    if (rank === Rank.stock) return this.#lookAtKey(cursor, word);
    // A field's name, of which most lines have several.
    if (rank === Rank.installed && text[end] === '=') return;
    const [from, to] = rank >= Rank.product ? [start, end] : withoutAdditions(cursor, word);
    const own = to - from === word.length ? word : pieceOf(text, from, to);
    if (own === '' || this.#mayStay(text, from, to, own) || isInVendorsName(text, start, end))
      return;
    if (!isInStockList(text, from, own)) this.#hideFrom(cursor, from, own);
  }

  #hideFrom(cursor: Cursor, start: number, word: string): void {
    const { text, found } = cursor;
    const pairStart = this.#author === 'finished' ? start : startOfPair(text, start, word);
    if (pairStart < start && (found.at(-1)?.end ?? 0) <= pairStart)
      this.#hide(cursor, pairStart, start - 1, text.slice(pairStart, start - 1));
    // The short pieces between the slashes of Base64 would otherwise stay.
    const encoded = matchAt(BASE64, text, start)?.[0];
    const hidden = encoded && !FOLDER.test(encoded) && looksRandom(encoded) ? encoded : word;
    this.#done = start + hidden.length;
    this.#hide(cursor, start, this.#done, hidden);
    const second = this.#author === 'finished' ? undefined : secondOfPair(text, this.#done, hidden);
    if (second) this.#hideFrom(cursor, this.#done + 1, second);
  }

  #mayStay(text: string, start: number, end: number, word: string): boolean {
    const rank = rankOf(word);
    const author = this.#author;
    if (rank === Rank.stock || isMonthOfDate(text, end, word)) return true;
    if (author === 'finished')
      return rank > Rank.unknown || isTranslated(word) || isOfStockList(word);
    if (author === 'own' && rank >= Rank.product) return true;
    if (isInCodeName(text, start, end, word, this.#named)) return false;
    if (author === 'path') {
      const isSystems = start > ownPartOfPath(text).length;
      return isSystems ? rank >= Rank.product : rank === Rank.installed && !isNameWord(word);
    }
    const fitsPlace = () => rank >= rankOfPlace(text, start, end, word);
    if (rank >= Rank.product) return fitsPlace();
    if (isInTranslation(text, start, end, word))
      return rankOfPlace(text, start, end, word) === Rank.unknown;
    if (rank === Rank.unknown || this.#named.has(word.toLowerCase())) return false;
    if (rank === Rank.rare && (author === 'bundle' || word !== word.toLowerCase())) return false;
    return isInRunningText(text, start, end, word) && fitsPlace();
  }

  #lookAtShortHost(cursor: Cursor, word: string): void {
    const { text, start, end } = cursor;
    if (start < this.#done || this.#author === 'finished') return;
    const isNamed = this.#named.has(word.toLowerCase());
    if ((isNamed || this.#author !== 'own') && isShortHost(text, start, end, isNamed))
      this.#hide(cursor, start, end, word);
  }

  /** A folder there is named after a project, also where that is a word of computing. */
  #lookAtProject(cursor: Cursor): void {
    const { text, end } = cursor;
    if (end < this.#done || this.#author === 'finished' || this.#author === 'own') return;
    const name = matchAt(PROJECT_FOLDER, text, end)?.[1];
    // A word that is not stock goes by its place, in its turn.
    if (name && lowestRankIn(name) === Rank.stock && !name.split(/[_-]/).every(isAnySitesFolder))
      this.#hideFrom(cursor, end + 1, name);
  }

  #lookAtSurname(cursor: Cursor, word: string): void {
    const { text, start, end } = cursor;
    if (start < this.#done || this.#author === 'finished' || this.#author === 'own') return;
    if (endOfMatch(AFTER_PERSON, text, start) === end) this.#hideFrom(cursor, start, word);
  }

  #lookAtKey(cursor: Cursor, word: string): void {
    const isKey =
      this.#author === 'bundle'
        ? !DIGEST_BEFORE.test(lineBefore(cursor.text, cursor.start, 60))
        : this.#author !== 'finished' && this.#named.has(word.toLowerCase());
    if (isKey) this.#hide(cursor, cursor.start, cursor.end, word);
  }

  /** These scripts set no spaces, so a run counts as a word. A number after it would join its alias. */
  #lookAtIdeographs(cursor: Cursor): void {
    const { text, start } = cursor;
    const end = (this.#done = endOfMatch(IDEOGRAPHS, text, start));
    if (end < 0) return;
    const run = text.slice(start, end);
    const isPlaceFree = () =>
      this.#author === 'finished' ||
      (this.#author !== 'path' && rankOfPlace(text, start, end, run) === Rank.unknown);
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
    const isProse = this.#author !== 'path' && /^[a-z]+$/.test(word) && !this.#named.has(word);
    if (this.#author === 'finished') return rankOf(word) > Rank.unknown || isTranslated(word);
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

// What a word's place in a text asks of it.
import { endOfMatch, isWordCode, lineAfter, lineBefore, matchAt } from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import {
  isCodeName,
  isCoined,
  isEnglish,
  isNameWord,
  isPrintedPair,
  lowestRankIn,
  Rank,
  rankOf,
} from './word-rank.ts';

const LONGEST_NAME = 120;
const LONGEST_PATH = 260;
const LONGEST_ROW = 300;

/** `/projects/x/`, `host-1:/export/`, `https://host-1/x/`, `D:\Model Runs\` or `\\host-1\x\`. */
const PATH_SO_FAR =
  /(?:(?<![\w./%<*)}\]-])(?:~|\.\.?|\$\w+|(?:host|domain)-[\w.:-]+|\/\/(?:host|domain)-[\w.:-]+)?\/(?!\/)[^\s"'<>|,;:=()]*|(?:\b[a-z]:|\\\\[\w.$-]+)\\(?:[^"'<>|:*?,;=\t\\]{0,60}\\)*(?:[\w.&()-]+ ){0,4})$/i;
/** A number, and no date or time. */
const ROW_START = /^ {0,30}\d+(?:[ \t|,;│_+]|\.\w)/;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const SENTENCE_START = /(?:^[\s#*•-]*|[.!?:;\]] |\t|\d[.)] |["“>])$/;
const FIRST_OF_PAIR = /(?<![\p{L}\d])(\p{Lu}\p{Ll}{2,})(?<!ed|ing)[ _-]$/u;
const SECOND_OF_PAIR = /[ _-](\p{Lu}\p{Ll}{2,})(?![\p{L}\d=])/uy;
const WORD_BEFORE = /(?<![\w./\\=-])([A-Za-z]+)(?:['’]\w\w?)?,? \(?$/;
const WORD_AFTER = /^(?:['’]\w\w?)?,? ([A-Za-z]+)(?![\w=])/;
const NEIGHBOUR_BEFORE = /(\p{L}+)( {1,2}|[_'’-])$/u;
const NEIGHBOUR_AFTER = /^( {1,2}|[_'’-])(\p{L}+)/u;
const TITLE_SO_FAR = /(?<![\p{L}\d])([a-z]+)(,?) ["'“]?((?:[A-Z][a-z]+ )?)$/u;
const TITLE = /[A-Z][a-z]+(?: [A-Z][a-z]+)?(?![\w:/\\-]|\.\w| \p{Lu})/uy;
const SET_OFF_BEFORE = /(?:^|[\s("“>])$/;
const SET_OFF_AFTER = /^(?:$|[\s,;!?)"”<]|['’]\w\w?\b|[.:](?![\w/\\]))/;

const isJoiner = (mark: string | undefined, joiners: string) => !!mark && joiners.includes(mark);

const isPersonWord = (word: string) => knowledge().personWords.has(word.toLowerCase());

/** Where the name that a word is part of starts and ends, as `risk-engine_2` for `engine`. */
function nameAround(text: string, start: number, end: number, joiners: string) {
  const goesOn = (at: number) => isWordCode(text.charCodeAt(at)) || isJoiner(text[at], joiners);
  let [from, to] = [start, end];
  while (start - from < LONGEST_NAME && goesOn(from - 1)) from--;
  while (to - end < LONGEST_NAME && goesOn(to)) to++;
  return [from, to] as const;
}

/** The rank that a word needs in the path that it is part of, if any. */
function rankInPath(text: string, from: number, to: number): Rank {
  if (!isJoiner(text[from - 1], '/\\') && !isJoiner(text[to], '/\\')) return Rank.unknown;
  const opening = PATH_SO_FAR.exec(lineBefore(text, from, LONGEST_PATH))?.[0];
  const path = opening + text.slice(from, to + 1);
  const { systemFolders, stockFolders } = knowledge();
  if (opening === undefined || systemFolders.test(path)) return Rank.unknown;
  // `schtasks /create` names no folder.
  const isFlag = opening === '/' && text[to] !== '/' && !isNameWord(text.slice(from, to));
  return isFlag || stockFolders.test(path) ? Rank.installed : Rank.stock;
}

/** `Broken_Lantern` and `Quiet Meadow` are one name each, though the products know half of it. */
function isHalfOfName(text: string, start: number, end: number, word: string): boolean {
  const isJoined = isJoiner(text[start - 1], '_-') || isJoiner(text[end], '_-');
  if (isJoined && lowestRankIn(text.slice(...nameAround(text, start, end, '_-'))) < Rank.everyday)
    return true;
  if (!CAPITALISED.test(word) || (text[start - 1] !== ' ' && text[end] !== ' ')) return false;
  const before = lineBefore(text, start, 30);
  if (SENTENCE_START.test(before) || /(?:ed|ing)$/.test(word)) return false;
  const neighbours = [/ (\p{L}+) $/u.exec(before), /^ (\p{L}+)/u.exec(lineAfter(text, end, 30))];
  return neighbours.some(
    (match) => match && CAPITALISED.test(match[1]!) && rankOf(match[1]!) < Rank.everyday,
  );
}

export const isInVendorsName = (text: string, start: number, end: number) =>
  endOfMatch(knowledge().vendorsNames, text, nameAround(text, start, end, '_-.')[0]) >= 0;

/** Where `Quiet Meadow` or `Mark Brown` starts, given its second word. Its first may be stock. */
export function startOfPair(text: string, start: number, word: string): number {
  if (!CAPITALISED.test(word)) return start;
  const before = lineBefore(text, start, 40);
  const first = FIRST_OF_PAIR.exec(before)?.[1];
  if (first === undefined || !isEnglish(first.toLowerCase())) return start;
  if (isPersonWord(first)) return start - first.length - 1;
  if (!isEnglish(word.toLowerCase())) return start;
  const opensSentence =
    before.endsWith(' ') && SENTENCE_START.test(before.slice(0, -first.length - 1));
  return opensSentence || knowledge().noProseAfter.exec(before)?.[0] === `${first} `
    ? start
    : start - first.length - 1;
}

/** The `Page` of `Okonkwo Page`, given the word before it, which goes. */
export function secondOfPair(text: string, end: number, word: string): string | undefined {
  const second = CAPITALISED.test(word) ? matchAt(SECOND_OF_PAIR, text, end)?.[1] : undefined;
  return second && (isPersonWord(second) || isNameWord(second)) ? second : undefined;
}

/** Whether a name stands here, so that even a stock word may be one. */
export function isPlaceOfName(text: string, start: number, end: number, word: string): boolean {
  if (isInVendorsName(text, start, end)) return false;
  if (rankOfPlace(text, start, end, word) === Rank.stock) return true;
  const [from] = nameAround(text, start, end, '_-.+');
  return endOfMatch(knowledge().programPlaces, text, from) >= 0;
}

/** A state is in capitals, and a reason in brackets: `PENDING`, `(Priority)`. */
function isCellOfRow(text: string, start: number, word: string): boolean {
  const before = lineBefore(text, start, LONGEST_ROW);
  if (!ROW_START.test(before) || !/[a-z]/.test(word)) return false;
  // A waiting job's reason may have no brackets: `PENDING QOSMaxJobsPerUserLimit`.
  if (before.includes('PENDING') && rankOf(word) === Rank.installed && isCoined(word)) return false;
  const row = before + lineAfter(text, start, LONGEST_ROW);
  return endOfMatch(knowledge().siteRows, row, 0) >= 0 && !/[(=][\w ,]*$/.test(before);
}

/** The rank that a word needs because a name stands here. `unknown` where none does. */
export function rankOfPlace(text: string, start: number, end: number, word: string): Rank {
  const { sitePlaces, programPlaces } = knowledge();
  const initial = word.charCodeAt(0);
  const isPlain =
    text[start - 1] === ' ' && text[end] === ' ' && initial > 96 && isWordCode(initial);
  const [from, to] = isPlain ? [start, end] : nameAround(text, start, end, '_-.+');
  const inPath = rankInPath(text, from, to);
  if (inPath === Rank.stock || isCellOfRow(text, start, word)) return Rank.stock;
  // A field's value follows no word, and most words of a message do.
  const followsWord = isPlain && isWordCode(text.charCodeAt(start - 2));
  if (!followsWord && endOfMatch(sitePlaces, text, from) >= 0) return Rank.stock;
  if (inPath === Rank.installed) return inPath;
  if (rankOf(word) === Rank.installed) {
    // `cloud-init` is a vendor's program, and `anchor` a site's.
    const isWhole = from === start && !isJoiner(text[end], '_-') && isNameWord(word);
    const isSites = (isWhole || isCoined(word)) && endOfMatch(programPlaces, text, from) >= 0;
    return isSites ? Rank.stock : Rank.unknown;
  }
  const isName =
    endOfMatch(programPlaces, text, from) >= 0 ||
    (!isPlain && isHalfOfName(text, start, end, word));
  return isName ? Rank.installed : Rank.unknown;
}

/**
 * `Iron Gate`, `iron_gate` and the `Anchor` of `held for Anchor`. With a blank between and no capitals,
 * both words must be among those that are `named` elsewhere.
 */
export function isInCodeName(
  text: string,
  start: number,
  end: number,
  word: string,
  named: ReadonlySet<string>,
): boolean {
  if (!isNameWord(word)) return endsTitleOfNameWord(text, start, word);
  const [, before = '', markBefore = ''] = NEIGHBOUR_BEFORE.exec(lineBefore(text, start, 30)) ?? [];
  const [, markAfter = '', after = ''] = NEIGHBOUR_AFTER.exec(lineAfter(text, end, 30)) ?? [];
  const isMarked = (one: string) => /^\p{Lu}/u.test(one) || named.has(one);
  const joins = (first: string, mark: string, second: string) =>
    isCodeName(first, second) && (mark.trim() !== '' || (isMarked(first) && isMarked(second)));
  if (joins(before, markBefore, word) || joins(word, markAfter, after)) return true;
  return CAPITALISED.test(word) && isTitleInSentence(text, start, word);
}

/** The `March` of `Long March`, whose first word is stock and so is never looked at. */
function endsTitleOfNameWord(text: string, start: number, word: string): boolean {
  if (text[start - 1] !== ' ' || !CAPITALISED.test(word)) return false;
  const first = FIRST_OF_PAIR.exec(lineBefore(text, start, 20))?.[1];
  return first !== undefined && isNameWord(first) && isTitleInSentence(text, start, word);
}

/** `for Anchor` and `the Data Bridge run`. Longer titles are the products', as of services. */
function isTitleInSentence(text: string, start: number, word: string): boolean {
  const opening = TITLE_SO_FAR.exec(lineBefore(text, start, 50));
  const title = opening && matchAt(TITLE, text, start - opening[3]!.length)?.[0];
  if (!title?.includes(word) || !isEnglish(opening![1]!)) return false;
  const words = title.toLowerCase().split(' ');
  // A message may start anew after a comma, with one capital.
  const isName = words.length === 1 ? opening![2] === '' : !isPrintedPair(words.join(''));
  return isName && words.every(isEnglish);
}

/** Whether a word stands in a sentence, and is not written as a name is. */
export function isInRunningText(text: string, start: number, end: number, word: string): boolean {
  const [from, to] = nameAround(text, start, end, '-');
  const before = lineBefore(text, from, 200);
  const after = lineAfter(text, to, 40);
  if (!SET_OFF_BEFORE.test(before) || !SET_OFF_AFTER.test(after)) return false;
  if (knowledge().noProseAfter.test(before) || /\d/.test(text.slice(from, to))) return false;
  const next = WORD_AFTER.exec(after)?.[1];
  if (next === undefined && !WORD_BEFORE.test(before.slice(-40))) return false;
  if (word === word.toLowerCase()) return true;
  const opensSentence = CAPITALISED.test(word) && from === start && SENTENCE_START.test(before);
  return opensSentence && !CAPITALISED.test(next ?? '') && !/^['’]s/.test(after);
}

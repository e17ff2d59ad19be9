// What a word's place in a text asks of it.
import {
  endOfMatch,
  isWordCode,
  lineAfter,
  lineBefore,
  matchAt,
  runStart,
} from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import { remembering } from '../remembering.ts';
import { isCodeName, isCoined, isNameWord, lowestRankIn, Rank, rankOf } from './word-rank.ts';

const LONGEST_NAME = 120;
const LONGEST_PATH = 260;
/** A folder's name may go on after a blank: `Program Files`. */
const REACH_IN_PATH = 30;
const LONGEST_ROW = 600;

/** `/projects/x/`, `host-1:/export/`, `https://host-1/x/`, `D:\Model Runs\` or `\\host-1\x\`. */
const PATH_SO_FAR =
  /(?:(?<![\w./%<*)}\]-])(?:~|\.\.?|\$\w+|(?:host|domain)-[\w.:-]+|\/\/(?:host|domain)-[\w.:-]+)?\/(?!\/)[^\s"'<>|,;:=()]*|(?:\b[a-z]:|\\\\[\w.$-]+)\\(?:[^"'<>|:*?,;=\t\\]{0,60}\\)*(?:[\w.&()-]+ ){0,4})$/i;
/** A word with no mark of a name beside it: within a sentence, or with a capital at its start. */
const AMID_WORDS =
  /(?<=[\w,)\]] |(?<!omm): |\t)[a-z]+(?=[,.:;]?\s)(?! invoked)|(?<=[\] ] |\d,? |(?<!omm): )[A-Z][a-z]+(?= [a-z\d ])(?! invoked)/y;
const FIRST_IN_QUOTES = /(?<=\w=")[a-z]+ /y;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const SENTENCE_START = /(?:^[\s#*•-]*|[.!?:;\]] |\t|\d[.)] |["“>])$/;
/** A recogniser may have known only the first half of a person's name. */
const AFTER_PERSON = /(?<=\b(?:user|person)-\d+ )/y;
const WORD_BEFORE = /(?<![\w./\\=-])([A-Za-z]+)(?:['’]\w\w?)?,? \(?$/;
const WORD_AFTER = /^(?:['’]\w\w?)?,? ([A-Za-z]+)(?![\w=])/;
const NEIGHBOUR_BEFORE = /(?<=(\p{L}{1,30})( {1,2}|[_'’-]))/uy;
const NEIGHBOUR_AFTER = /( {1,2}|[_'’-])(\p{L}{1,30})/uy;
const SET_OFF_BEFORE = /(?:^|[\s("“>])$/;
const SET_OFF_AFTER = /^(?:$|[\s,;!?)"”<]|['’]\w\w?\b|[.:](?![\w/\\]))/;

const isJoiner = (mark: string | undefined, joiners: string) => !!mark && joiners.includes(mark);

export const isPersonWord = (word: string) => knowledge().personWords.has(word.toLowerCase());

/** Where the name that a word is part of starts and ends, as `risk-engine_2` for `engine`. */
function nameAround(text: string, start: number, end: number, joiners: string) {
  const goesOn = (at: number) => isWordCode(text.charCodeAt(at)) || isJoiner(text[at], joiners);
  let [from, to] = [start, end];
  while (start - from < LONGEST_NAME && goesOn(from - 1)) from--;
  while (to - end < LONGEST_NAME && goesOn(to)) to++;
  return [from, to] as const;
}

/** The rank that a word needs in the path that it is part of. Undefined below the system's folders. */
function rankInPath(text: string, from: number, to: number): Rank | undefined {
  if (!isJoiner(text[from - 1], '/\\') && !isJoiner(text[to], '/\\')) return Rank.unknown;
  const opening = PATH_SO_FAR.exec(lineBefore(text, from, LONGEST_PATH))?.[0];
  const path = opening + lineAfter(text, from, to - from + REACH_IN_PATH);
  const { systemFolders, stockFolders } = knowledge();
  if (opening === undefined) return Rank.unknown;
  if (systemFolders.test(path)) return undefined;
  // `schtasks /create` names no folder.
  const isFlag = opening === '/' && text[to] !== '/' && !isNameWord(text.slice(from, to));
  return isFlag || stockFolders.test(path) ? Rank.installed : Rank.stock;
}

export const isInVendorsName = (text: string, start: number, end: number) =>
  endOfMatch(knowledge().vendorsNames, text, nameAround(text, start, end, '_-.')[0]) >= 0;

/** A folder or a program outside the systems' folders, a process, a unit or a partition. */
export function isPlaceOfWholeName(text: string, start: number, end: number): boolean {
  const { sitePlaces, programPlaces } = knowledge();
  const inPath = rankInPath(text, start, end);
  const hasEnding = text[end] === '.' && isWordCode(text.charCodeAt(end + 1));
  const isName =
    (inPath === Rank.stock && !hasEnding) ||
    endOfMatch(sitePlaces, text, start) >= 0 ||
    (inPath !== undefined && endOfMatch(programPlaces, text, start) >= 0);
  return isName && !isInVendorsName(text, start, end);
}

let lastLine = { text: '', start: 0, end: 0, isRow: false };

/** Every word of a line asks, so the answer for the last line is kept. */
function isInSiteRow(text: string, at: number): boolean {
  if (at < lastLine.start || at >= lastLine.end || text !== lastLine.text) {
    const start = text.lastIndexOf('\n', at) + 1;
    const end = (text.indexOf('\n', at) + 1 || text.length + 1) - 1;
    const isRow = knowledge().siteRows.test(text.slice(start, Math.min(end, start + LONGEST_ROW)));
    lastLine = { text, start, end, isRow };
  }
  return lastLine.isRow;
}

/** A state is in capitals, and a reason in brackets: `PENDING`, `(Priority)`. */
function isCellOfRow(text: string, start: number, word: string): boolean {
  if (!isInSiteRow(text, start) || !/[a-z]/.test(word)) return false;
  const before = lineBefore(text, start, LONGEST_ROW);
  // A waiting job's reason may have no brackets: `PENDING QOSMaxJobsPerUserLimit`.
  if (before.includes('PENDING') && rankOf(word) === Rank.installed && isCoined(word)) return false;
  return !/[(=][\w ,]*$/.test(before);
}

/** Takes `msg="`. The places are asked once for each field, and not at each of its values. */
const opensName = remembering((field) => {
  const { sitePlaces, vendorsPlaces, programPlaces } = knowledge();
  const isAt = (places: RegExp) => endOfMatch(places, `${field}word `, field.length) >= 0;
  return [sitePlaces, vendorsPlaces, programPlaces].some(isAt);
});

/** The `failed` of `msg="failed to start"`. */
const opensMessage = (text: string, start: number) =>
  endOfMatch(FIRST_IN_QUOTES, text, start) >= 0 &&
  !opensName(text.slice(runStart(text, start - 2, '_'), start));

/** Whether a word is where no name stands: most are, and so are spared all other tests. */
export const isAmidWords = (text: string, start: number) =>
  (text[start - 1] === '"'
    ? opensMessage(text, start)
    : endOfMatch(AMID_WORDS, text, start) >= 0) && !isInSiteRow(text, start);

/** The rank that a word needs because a name stands here. `unknown` where none does. */
export function rankOfPlace(text: string, start: number, end: number, word: string): Rank {
  const { marksOfNames, sitePlaces, vendorsPlaces } = knowledge();
  if (isAmidWords(text, start)) return Rank.unknown;
  const [from, to] = nameAround(text, start, end, '_-.+');
  const inPath = rankInPath(text, from, to);
  if (inPath === Rank.stock || isCellOfRow(text, start, word)) return Rank.stock;
  const isMarked = endOfMatch(marksOfNames, text, from) >= 0;
  const isAt = (places: RegExp) => isMarked && endOfMatch(places, text, from) >= 0;
  if (isAt(sitePlaces)) return Rank.stock;
  if (inPath === Rank.installed) return inPath;
  if (rankOf(word) >= Rank.installed) {
    // `cloud-init` is a vendor's, and `anchor` a site's.
    const isWhole = from === start && !isJoiner(text[end], '_-') && isNameWord(word);
    const isSites = (isWhole || isCoined(word)) && isAt(vendorsPlaces);
    return isSites ? Rank.stock : Rank.unknown;
  }
  // `Broken_Lantern` is one name, though the products know half of it.
  const isHalf =
    (from < start || to > end) &&
    lowestRankIn(text.slice(...nameAround(text, start, end, '_-'))) < Rank.everyday;
  const isName = (isHalf && rankOf(word) >= Rank.everyday) || isAt(vendorsPlaces);
  return isName ? Rank.installed : Rank.unknown;
}

/**
 * Whether a word and its neighbour make one name: `Iron Gate`, `iron_gate`, `Okonkwo Page`. With a
 * blank between and no capitals, both words must be among those that are `named` elsewhere.
 */
export function isHalfOfName(
  text: string,
  start: number,
  end: number,
  word: string,
  named: ReadonlySet<string>,
): boolean {
  const isTitled = CAPITALISED.test(word) && (text[start - 1] === ' ' || text[end] === ' ');
  if (!isTitled && !isNameWord(word)) return false;
  const [, before = '', markBefore = ''] = matchAt(NEIGHBOUR_BEFORE, text, start) ?? [];
  const [, markAfter = '', after = ''] = matchAt(NEIGHBOUR_AFTER, text, end) ?? [];
  const isMarked = (one: string) => /^\p{Lu}/u.test(one) || named.has(one);
  const joins = (first: string, mark: string, second: string) =>
    isCodeName(first, second) && (mark.trim() !== '' || (isMarked(first) && isMarked(second)));
  if (
    rankOf(word) < Rank.stock &&
    (joins(before, markBefore, word) || joins(word, markAfter, after))
  )
    return true;
  if (!isTitled) return false;
  const isUnknown = (one: string) => CAPITALISED.test(one) && rankOf(one) < Rank.product;
  const isBesideName = isUnknown(before) || isUnknown(after);
  if (isPersonWord(word)) return isBesideName || endOfMatch(AFTER_PERSON, text, start) >= 0;
  if (!isBesideName) return false;
  const mayBeName = isNameWord(word) || (rankOf(word) <= Rank.product && !/(?:ed|ing)$/.test(word));
  return mayBeName && !SENTENCE_START.test(lineBefore(text, start, 30));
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

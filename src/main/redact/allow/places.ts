// What a word's place in a text asks of it.
import { isEverydayWord, isRareWord } from '../../english.ts';
import { endOfMatch, isWordCode, lineAfter, lineBefore } from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import { lowestRankIn, Rank, rankOf } from './word-rank.ts';

const LONGEST_NAME = 120;
const LONGEST_PATH = 260;

/** `/projects/x/`, `host-1:/export/`, `https://host-1/x/`, `D:\Model Runs\` or `\\host-1\x\`. */
const PATH_SO_FAR =
  /(?:(?<![\w./%<*)}\]-])(?:~|\.\.?|\$\w+|(?:host|domain)-[\w.:-]+|\/\/(?:host|domain)-[\w.:-]+)?\/(?!\/)[^\s"'<>|,;:=()]*|(?:\b[a-z]:|\\\\[\w.$-]+)\\(?:[^"'<>|:*?,;=\t\\]{0,60}\\)*(?:[\w.&()-]+ ){0,4})$/i;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const SENTENCE_START = /(?:^[\s#*•-]*|[.!?:;\]] |\t|\d[.)] |["“>])$/;
const FIRST_OF_PAIR = /(?<![\p{L}\d])(\p{Lu}\p{Ll}{2,})(?<!ed|ing)[ _-]$/u;
const WORD_BEFORE = /(?<![\w./\\=-])([A-Za-z]+)(?:['’]\w\w?)?,? \(?$/;
const WORD_AFTER = /^(?:['’]\w\w?)?,? ([A-Za-z]+)(?![\w=])/;
const SET_OFF_BEFORE = /(?:^|[\s("“>])$/;
const SET_OFF_AFTER = /^(?:$|[\s,;!?)"”<]|['’]\w\w?\b|[.:](?![\w/\\]))/;

const isJoiner = (mark: string | undefined, joiners: string) => !!mark && joiners.includes(mark);

/** Where the name that a word is part of starts and ends, as `risk-engine_2` for `engine`. */
function nameAround(text: string, start: number, end: number, joiners: string) {
  const goesOn = (at: number) => isWordCode(text.charCodeAt(at)) || isJoiner(text[at], joiners);
  let [from, to] = [start, end];
  while (start - from < LONGEST_NAME && goesOn(from - 1)) from--;
  while (to - end < LONGEST_NAME && goesOn(to)) to++;
  return [from, to] as const;
}

function isInSitesPath(text: string, from: number, to: number): boolean {
  if (!isJoiner(text[from - 1], '/\\') && !isJoiner(text[to], '/\\')) return false;
  const path = PATH_SO_FAR.exec(lineBefore(text, from, LONGEST_PATH))?.[0];
  if (path === undefined) return false;
  return !knowledge().systemFolders.test(path + text.slice(from, to + 1));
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

const isEnglish = (word: string) => isEverydayWord(word) || isRareWord(word);

/** Where `Quiet Meadow` or `Mark Brown` starts, given its second word. Its first may be stock. */
export function startOfPair(text: string, start: number, word: string): number {
  if (!CAPITALISED.test(word) || !isEnglish(word.toLowerCase())) return start;
  const before = lineBefore(text, start, 40);
  const first = FIRST_OF_PAIR.exec(before)?.[1];
  if (first === undefined || !isEnglish(first.toLowerCase())) return start;
  const opensSentence =
    before.endsWith(' ') && SENTENCE_START.test(before.slice(0, -first.length - 1));
  return opensSentence || knowledge().noProseAfter.exec(before)?.[0] === `${first} `
    ? start
    : start - first.length - 1;
}

/** Whether only a stock name may stay here. */
export function isNamePlace(text: string, start: number, end: number, word: string): boolean {
  if (text[start - 1] === ' ' && text[end] === ' ' && word.charCodeAt(0) > 96)
    return endOfMatch(knowledge().namePlaces, text, start) >= 0;
  const [from, to] = nameAround(text, start, end, '_-.+');
  return (
    endOfMatch(knowledge().namePlaces, text, from) >= 0 ||
    isInSitesPath(text, from, to) ||
    isHalfOfName(text, start, end, word)
  );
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

// Messages that programs print in other languages.
import { lineAfter, lineBefore } from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import { remembering } from '../remembering.ts';
import { isEnglish, Rank, rankOf } from './word-rank.ts';

const LONGEST_WORD = 12;
const REACH = 40;

export const isTranslated = (word: string) => knowledge().translated.has(word.toLowerCase());

/** `Datei` in `Datei nicht gefunden`. By itself in an English line, such a word may be a name. */
export function isInTranslation(text: string, start: number, end: number, word: string): boolean {
  if (!isTranslated(word)) return false;
  const around = `${lineBefore(text, start, REACH)} ${lineAfter(text, end, REACH)}`;
  return (around.match(/\p{L}{3,}/gu) ?? []).some(isForeign);
}

const isForeign = remembering(
  (word) =>
    isTranslated(word) &&
    !isEnglish(word.toLowerCase()) &&
    (word.length > 4 || rankOf(word) < Rank.product),
);

/** Whether a run of Chinese, Japanese or Korean, which set few spaces, parts into known words. */
export const isTranslatedRun = remembering((run): boolean => {
  const { otherLanguages, particles } = knowledge();
  const ends = new Set([0]);
  for (const start of ends) {
    for (let end = start + 1; end <= Math.min(run.length, start + LONGEST_WORD); end++) {
      const word = run.slice(start, end);
      if (isTranslated(word) || otherLanguages.has(word) || particles.has(word)) ends.add(end);
    }
  }
  return ends.has(run.length);
});

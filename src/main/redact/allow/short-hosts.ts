// Hosts whose names read as a code or as a part of a machine, and which no field marks.
import { endOfMatch, lineBefore } from '../find/detection.ts';
import { standsAsName } from '../find/standing.ts';
import { knowledge } from '../knowledge.ts';
import { isPrinted } from './vocabulary.ts';

/** `a101`, `B204`, `p007` and `gpu3`: a host, unless a code stands there. */
const LIKELY = /^(?:[a-f]{1,3}\d{2,4}|[A-F]\d{3}|[g-uwyz](?:0\d|\d{3,4})|(?:node|gpu)[1-9]\d*)$/;
/** `n1`, `w12` and `node0`: a host only where it stands as one. */
const POSSIBLE = /^(?:[a-uwyz]\d\d?|(?:node|gpu|host|core)\d+)$/i;
const HOST_BEFORE = /\b(?:on|nodes?|hosts?|server|peer|reboot(?:ed)?|drain(?:ed)?|fenced?) $/i;

export const mayBeShortHost = (word: string) =>
  LIKELY.test(word) ? !isPrinted(word.toLowerCase()) || /^\D{3}/.test(word) : POSSIBLE.test(word);

/** One that `isNamed` elsewhere in the case needs no further sign. */
export function isShortHost(text: string, start: number, end: number, isNamed: boolean): boolean {
  const word = text.slice(start, end);
  const isAfterCue = HOST_BEFORE.test(lineBefore(text, start, 10));
  if (isAfterCue && word === word.toLowerCase() && standsAsName('host', text, start, end))
    return true;
  if (endOfMatch(knowledge().codePlaces, text, start) >= 0) return false;
  return isNamed || LIKELY.test(word) || (isAfterCue && word === word.toLowerCase());
}

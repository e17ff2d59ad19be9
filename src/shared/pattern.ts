// A message's pattern is its first words, less those that vary: any word with a digit, a backslash
// or an @, and paths from the root. `Task 514.14605 failed on CN03` has the pattern `Task … failed on …`.

export const MAX_WORDS = 20;
export const MAX_PATTERN_CHARS = 2000;

export const MIX = 0x9e3779b1;

const BREAK = 1;
const VARIES = 2;
const LINE_FEED = 10;
const SLASH = 47;

/** The kind of each UTF-16 unit. */
const KINDS = new Uint8Array(0x10000);
for (const sign of ' \t\r\n=,;()[]{}<>"\'|') KINDS[sign.charCodeAt(0)] = BREAK;
for (const sign of '0123456789\\@') KINDS[sign.charCodeAt(0)] = VARIES;

export const breaksWord = (code: number) => KINDS[code] === BREAK;

export const makesWordVary = (code: number, isFirst: boolean) =>
  KINDS[code] === VARIES || (isFirst && code === SLASH);

/**
 * The hash of the pattern of the message between two offsets, as an unsigned 32-bit number. Saved
 * queries and the ids of leads hold it, so it must never change.
 */
export function signatureOf(text: string, start: number, end: number, seed = 0): number {
  const limit = Math.min(end, start + MAX_PATTERN_CHARS);
  const kinds = KINDS;
  let hash = seed;
  let words = 0;
  for (let at = start; at < limit && words < MAX_WORDS;) {
    let code = text.charCodeAt(at++);
    if (kinds[code] !== BREAK) {
      let varies = code === SLASH ? VARIES : kinds[code]!;
      let word = code;
      while (at < limit) {
        code = text.charCodeAt(at++);
        const kind = kinds[code]!;
        if (kind === BREAK) break;
        varies |= kind;
        word = (Math.imul(word, 31) + code) | 0;
      }
      if (varies === 0) {
        hash = Math.imul(hash ^ word, MIX);
        hash ^= hash >>> 15;
        words += 1;
      }
    }
    if (code === LINE_FEED && words > 0) break;
  }
  return hash >>> 0;
}

export interface MessageWord {
  text: string;
  /** Its offset in the line. */
  start: number;
  varies: boolean;
}

/** The part of a message that its pattern is made from, and the words in it. */
export function splitMessage(message: string) {
  const line = message.trimStart().slice(0, MAX_PATTERN_CHARS).split('\n', 1)[0]!;
  const words: MessageWord[] = [];
  let fixedWords = 0;
  for (const { 0: text, index: start } of line.matchAll(/[^ \t\r=,;()[\]{}<>"'|]+/g)) {
    if (fixedWords === MAX_WORDS) return { line: line.slice(0, start), words, isCut: true };
    const varies = /[\d\\@]|^\//.test(text);
    if (!varies) fixedWords += 1;
    words.push({ text, start, varies });
  }
  return { line, words, isCut: false };
}

/** The pattern as text, with `…` for each word that varies, or that `isName` picks. */
export function patternText(message: string, isName = (_word: string) => false): string {
  const { line, words, isCut } = splitMessage(message);
  let pattern = '';
  let end = 0;
  for (const { text, start, varies } of words) {
    pattern += line.slice(end, start) + (varies || isName(text) ? '…' : text);
    end = start + text.length;
  }
  pattern += line.slice(end);
  return isCut ? `${pattern}…` : pattern.trimEnd();
}

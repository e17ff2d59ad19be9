import { isEverydayWord, isListedOrDerived, isRareWord, wordsOf } from '../english.ts';
import { isPrinted } from './allow/vocabulary.ts';
import { knowledge } from './knowledge.ts';
import { remembering } from './remembering.ts';

/**
 * Everyday English, or a word of computing: `head`, `test`, `nomad`, `eth0`. A name that is one is
 * hidden only where it stands as a name. Takes lower case.
 */
export function isOrdinary(word: string): boolean {
  const { vocabulary: computing, devices } = knowledge();
  if (isEverydayWord(word) || computing.has(word) || /^(?:[a-z]{1,2}|[\d\W_]*)$/.test(word))
    return true;
  return devices.has(/^([a-z]+)\d+(?:[a-z]+\d+){0,3}$/.exec(word)?.[1] ?? '');
}

/** A wider net, with `juniper` and `chdir`: such a word is not taken for a name on a weak hint. */
export const isDictionaryWord = remembering((word): boolean =>
  isListedOrDerived(word, (root) => isOrdinary(root) || isRareWord(root) || isPrinted(root)),
);

/** In lower case. Empty for a name with no dot. */
export const lastLabelOf = (name: string) =>
  name.includes('.') ? name.slice(name.lastIndexOf('.') + 1).toLowerCase() : '';

export const hasFileEnding = (name: string) => knowledge().fileEndings.has(lastLabelOf(name));

/** What a vendor, or nearly every site, calls a database, a share or a job. */
export const isStockName = (name: string) => knowledge().stockNames.has(name.toLowerCase());

/** `tmp`, `results`, `root` and `openmpi`, but not `monitor`. */
export function isAnySitesFolder(name: string): boolean {
  const word = name.toLowerCase();
  const { stockNames, otherNames, accounts, fileEndings, suffixes } = knowledge();
  const isJargon = isPrinted(word) && !isEverydayWord(word) && !isRareWord(word);
  const lists = [stockNames, otherNames, accounts, fileEndings, suffixes];
  return isJargon || lists.some((list) => list.has(word));
}

/** Whether a text is more like a generated key than like words joined together. */
export function looksRandom(text: string): boolean {
  if (!/^[\w+/=.~-]{16,}$/.test(text)) return false;
  if (/^(?:0x)?[0-9a-f]{32,}$/i.test(text)) return true;
  if (!/[a-z]/.test(text) || !/[A-Z]/.test(text)) return false;
  const inWords = wordsOf(text).filter((word) => /^\D{3}/.test(word) && isDictionaryWord(word));
  return inWords.join('').length < text.length * 0.35 && (/\d/.test(text) || text.endsWith('='));
}

/** `HEADNODE`, `DOMAIN\OTHERUSER` or a plain word, where advice shows how a command is written. */
export const isStandIn = (value: string) =>
  value
    .replace(/\.$/, '')
    .split(/\\|\.? /)
    .every(isWordOrTwo);

function isWordOrTwo(word: string): boolean {
  const lowerCase = word.toLowerCase();
  if (!/^[a-z]{1,24}$/.test(lowerCase)) return false;
  const joinsAt = (at: number) =>
    at > 2 &&
    at < word.length - 2 &&
    [lowerCase.slice(0, at), lowerCase.slice(at)].every(isOrdinary);
  return (
    isOrdinary(lowerCase) || (word === word.toUpperCase() && [...word].some((_, at) => joinsAt(at)))
  );
}

/** Stands where a value would, and says nothing: `(null)`, `****`, `<redacted>`, `${PASSWORD}`. */
export function isPlaceholder(value: string): boolean {
  const bare = value.toLowerCase().replace(/^[<[(*]+|[>\])*.]+$/g, '');
  return (
    knowledge().placeholders.has(bare) ||
    /^(?:[\W_]*|x{3,}|<[\w -]+>|\$\{[^}]*\}?|\{\{.*|\$\(.*|%\w+%|%+\w{1,4}|\{\d\})$/i.test(value) ||
    /^\$(?:[A-Z_]+|[a-z]*_[a-z_]*|[a-z]*(?:pass|pwd|secret|key|token|user|host|name)[a-z]*|\d|env:\w+)$/.test(
      value,
    )
  );
}

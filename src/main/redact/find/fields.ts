import { FIELD_KINDS, knowledge, type FieldKind } from '../knowledge.ts';
import { once, remembering } from '../remembering.ts';
import { wordsOf } from '../../english.ts';

const LONGEST_NAME_IN_WORDS = 4;

/** `PGPASSWORD` and `rootpasswd` show no word boundary. */
const GLUED_SECRET = /(?:password|passwd|pwd|passphrase|secret|authtoken|apikey)$/;

const names = once(() => {
  const anywhere = new Map<string, FieldKind>();
  const alone = new Map<string, FieldKind>();
  const lastWords = new Set<string>();
  for (const kind of FIELD_KINDS) {
    for (const name of knowledge().fields[kind] ?? []) {
      (name.startsWith('=') ? alone : anywhere).set(name.replace(/[= ]/g, ''), kind);
      if (kind !== 'harmless') lastWords.add(name.split(/[= ]/).at(-1)!);
    }
  }
  return { anywhere, alone, lastWords };
});

function kindOfWords(words: string[]): FieldKind | undefined {
  const { anywhere, alone } = names();
  const whole = alone.get(words.join(''));
  if (whole) return whole;
  for (let count = Math.min(words.length, LONGEST_NAME_IN_WORDS); count > 0; count--) {
    const kind = anywhere.get(words.slice(-count).join(''));
    if (kind) return kind;
  }
  return GLUED_SECRET.test(words.at(-1) ?? '') ? 'secret' : undefined;
}

/** `StoragePassOld` and `PASSWORD_FOR_DB` hold secrets too, but `PasswordAge` does not. */
function withoutQualifier(words: string[]): string[] {
  if (words.includes('for')) return words.slice(0, words.indexOf('for'));
  return words.slice(0, words.findLastIndex((word) => !knowledge().qualifiers.has(word)) + 1);
}

function classify(name: string): FieldKind | undefined {
  const words = wordsOf(name).filter((word) => !/^\d/.test(word));
  const kind = kindOfWords(words);
  // With spaces, it may be a sentence: `Failed password for root:`.
  if (kind || name.includes(' ')) return kind;
  return kindOfWords(withoutQualifier(words)) === 'secret' ? 'secret' : undefined;
}

/** What a field of this name holds. Its last words decide, and the longest match wins. */
export const kindOfField = remembering(classify);

/** Whether a field's name can end with this word, as `User ID` ends with `ID`. */
export function mayEndFieldName(lowerCase: string, word: string): boolean {
  if (!/^[a-z]{2}/.test(lowerCase) || /\d.*\d.*\d/.test(word) || word.length > 60) return false;
  return names().lastWords.has(lowerCase) || kindOfField(word) !== undefined;
}

import { builtInKnowledge, type Knowledge } from '../../packs/knowledge.ts';
import { VOCABULARY } from '../../packs/pack-files.ts';
import type { Pack } from '../../packs/pack.ts';
import { ALIAS_WORDS } from '../alias/alias-shapes.ts';
import { knowledge } from '../knowledge.ts';
import { once } from '../remembering.ts';

const COMMENT_OR_LINK = /^ *#.*|https?:\/\/[\w.-]+\.\w+\/\S+/gm;
const LINK = /https?:\/\/[^\s'",\]]+/g;
/** `\b` and `\S`, which would run into the word after them. */
const REGEX_CLASS = /(?<!\\)\\[bsSdwWnt]/g;
const WORD = /\p{L}[\p{L}\p{M}\d]*/gu;
const WORD_PAIR = /[a-z]+(?=[ _-]([a-z]+))/g;
const JOINED = /[a-z][a-z\d]*(?:[_-][a-z\d]+)+/g;
const PIECE = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu;
/** What a pack itself writes where a name stands: `/var/spool`, `state=resume`, `file:queue`. */
const NAME = /\w[\\/=_]\w|^[\\/]|\.(?:service|log|txt|exe)\b|^file:/;

/** Examples hold made-up names, and links their authors'. Each runs on while lines are indented. */
function withoutExamples(text: string): string {
  let depth = Infinity;
  const isWording = (line: string) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > depth) return false;
    depth = /^ *(?:- )?(?=(?:examples?|shows|sources):)/.exec(line)?.[0].length ?? Infinity;
    return depth === Infinity;
  };
  return text.split('\n').filter(isWording).join('\n');
}

function wordsIn(text: string): string[] {
  const distinct = [...new Set(text.match(WORD))];
  return distinct.flatMap((word) => [word, ...(word.match(PIECE) ?? [])]).map(lowerCaseOf);
}

const lowerCaseOf = (word: string) => word.toLowerCase();

const textsOf = ({ files }: Pack) =>
  Object.entries(files).flatMap(([name, text]) => (name === VOCABULARY ? [] : text));

/** The lists of assets/redaction/ that say what is the same at every site. */
const WELL_KNOWN = [
  'vocabulary',
  'otherLanguages',
  'otherNames',
  'accounts',
  'authorities',
  'hosts',
  'stockNames',
  'placeholders',
  'publicDomains',
  'hostingDomains',
  'suffixes',
  'fileEndings',
  'devices',
  'codeStems',
  'issuers',
  'vendors',
] as const;

function wellKnownNames(): string[] {
  const listed = WELL_KNOWN.flatMap((list) => [...knowledge()[list]]);
  // `ps` cuts `hacluster` to `haclust+`, and a flag runs `job name` together.
  const cutAccounts = [...knowledge().accounts].map((account) => account.slice(0, 7));
  const fieldNames = Object.values(knowledge().fields).flatMap((names) => [...names]);
  const flags = fieldNames.map((name) => name.replaceAll(' ', ''));
  return wordsIn(
    [listed, cutAccounts, fieldNames, flags, Object.values(ALIAS_WORDS)].flat().join(' '),
  );
}

function load() {
  const { packs } = builtInKnowledge();
  const texts = packs.flatMap(textsOf);
  const wording = texts
    .map(withoutExamples)
    .join('\n')
    .replace(COMMENT_OR_LINK, '')
    .replace(REGEX_CLASS, ' ');
  const chunks = [...new Set(wording.split(/[\s'"]+/))];
  const lists = packs.flatMap((pack) => pack.vocabulary ?? []);
  return {
    names: new Set(lists.flatMap(({ names }) => names)),
    /** Those that no site has to itself, though they may be English: `data`, `spool`, `debug`. */
    commonNames: new Set([
      ...wellKnownNames(),
      ...wordsIn(chunks.filter((chunk) => NAME.test(chunk) && !chunk.includes('|')).join(' ')),
    ]),
    words: new Set([...lists.flatMap(({ words }) => words), ...wordsIn(chunks.join(' '))]),
    pairs: once(
      () =>
        new Set(
          [...wording.toLowerCase().matchAll(WORD_PAIR)].map(([first, second]) => first + second!),
        ),
    ),
    joinedNames: new Set(wording.toLowerCase().match(JOINED)),
    links: once(() => new Set(texts.flatMap((text) => text.match(LINK) ?? []))),
  };
}

/**
 * The products' own words, in lower case: the built-in packs' lists, and what their rules say. A
 * team's rules do not count, since one that was saved from a search holds a customer's words.
 */
export const vocabulary = once(load);

/** Whether the products print a word, which is in lower case. */
export function isPrinted(word: string): boolean {
  const { names, commonNames, words } = vocabulary();
  return names.has(word) || words.has(word) || commonNames.has(word);
}

/** What a team's own packs list in their vocabulary. */
export const teamWordsOf = ({ packs }: Knowledge) =>
  packs
    .filter((pack) => !builtInKnowledge().packs.includes(pack))
    .flatMap(({ vocabulary: own }) => (own ? [...own.names, ...own.words] : []));

// Writes assets/redaction/languages.yaml from the translations of system programs. Needs msgunfmt.
// Usage: node scripts/gather-languages.mjs PACKAGES NAMES
//   PACKAGES/PACKAGE/…/LANGUAGE/LC_MESSAGES/*.mo  the catalogues of unpacked packages
//   NAMES                                          names of people and places, which are kept out
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folded } from './folded-list.mjs';

const [packages, namesFile] = process.argv.slice(2);
const properNames = new Set(readFileSync(namesFile, 'utf8').split('\n'));

/** Fewer would let in the names in a program's examples. */
const PACKAGES_NEEDED = 3;
/** For a word that is also someone's name, as the German `oder` is. */
const NEEDED_FOR_NAME = 15;
/** Much used, and yet likelier to be a person. */
const NEVER = new Set(
  'allen campo grande lang lange massimo nella nello nova racine segundo stan sulla volta'.split(
    ' ',
  ),
);
const MESSAGE = /^msgid (".*"\n)+(?:msgid_plural (?:".*"\n)+)?((?:(?:msgstr\S* )?".*"\n)+)/gm;
const CREDIT = /\w@\w|copyright|\(c\)|©|translator|written by/i;
const FORMAT = /%[-+#\d.*$]*(?:hh?|ll?|z)?[a-zA-Z]|\\[nt]|msgstr\S*/g;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]{2,}$/u;
const SPACED = /^[\p{sc=Latin}\p{sc=Cyrillic}]+$/u;

function wordsOf(catalogue, language) {
  const po = execFileSync('msgunfmt', ['--no-wrap', catalogue], { maxBuffer: 1 << 28 });
  const charset = /charset=([\w-]+)/.exec(po)[1];
  const segmenter = new Intl.Segmenter(language.replace('_', '-'), { granularity: 'word' });
  const messages = [...new TextDecoder(charset).decode(po).matchAll(MESSAGE)].slice(1);
  return messages.flatMap(([whole, , translation]) => {
    if (CREDIT.test(whole)) return [];
    const original = whole.slice(0, -translation.length).toLowerCase();
    const runs =
      translation
        .replace(FORMAT, ' ')
        .toLowerCase()
        .match(/\p{L}+/gu) ?? [];
    return runs
      .flatMap((run) => (SPACED.test(run) ? run : [...segmenter.segment(run)].map(textOf)))
      .filter((word) => (SPACED.test(word) || UNSPACED.test(word)) && !original.includes(word));
  });
}

const textOf = ({ segment }) => segment;

const uses = new Map();
for (const path of readdirSync(packages, { recursive: true })) {
  const [, name, language] = /^([^/]+)\/.*\/(\w+)\/LC_MESSAGES\/.*\.mo$/.exec(path) ?? [];
  for (const word of name ? wordsOf(join(packages, path), language) : [])
    uses.set(word, (uses.get(word) ?? new Set()).add(name));
}

const words = [...uses]
  .filter(([word, { size }]) => size >= (properNames.has(word) ? NEEDED_FOR_NAME : PACKAGES_NEEDED))
  .map(([word]) => word)
  .filter((word) => !NEVER.has(word))
  .sort();
const head = '# Written by scripts/gather-languages.mjs. See docs/redaction.md.\n';
const file = join(import.meta.dirname, '..', 'assets', 'redaction', 'languages.yaml');
writeFileSync(file, head + folded('translated', words));
console.log(`${words.length} words`);

import { isSuffix, serviceLabelAt } from '../domain-names.ts';
import { startsInEscape } from '../escapes.ts';
import { knowledge } from '../../knowledge.ts';
import { remembering } from '../../remembering.ts';
import { matchAt, runStart, detect, type Recogniser } from '../detection.ts';
import { wordsOf } from '../../../english.ts';
import { isDictionaryWord } from '../../words.ts';

const GOES_ON = /\.([\p{L}\d]+)|[(=_]| = |-\p{L}/uy;

/** `System.Net`, `java.io` and `rc.local` end as domains do. */
function readsAsDomain(name: string): boolean {
  const labels = name.split('.');
  const suffix = labels.pop()!;
  const lowerCase = suffix.toLowerCase();
  const isCertain = knowledge().suffixes.has(lowerCase);
  const isAllWords = labels
    .flatMap(wordsOf)
    .every((word) => /^\d/.test(word) || isDictionaryWord(word));
  if (labels.some((label) => label === '') || !/\p{L}/u.test(labels.at(-1)!)) return false;
  // `tools.conf.example` is a file, and `iqn.2019-03.com.corp` reads backwards.
  if (/\.(?:conf|cfg|txt|log|network|com|org)$/.test(labels.join('.')) && lowerCase.length > 2)
    return false;
  if (suffix !== lowerCase && name !== name.toUpperCase())
    return (
      lowerCase === 'com' ||
      (isCertain && !isAllWords && lowerCase !== 'net' && labels[0] !== 'Microsoft')
    );
  if (/^(?:com|org|java|javax|sun|system|net|io)$/i.test(labels[0]!)) return false;
  if (isCertain)
    return !isAllWords || labels.length > 1 || !/^(?:net|local|internal)$/.test(lowerCase);
  return !isAllWords && !/_|[a-z][A-Z]/.test(name) && (labels.length > 1 || labels[0]!.length > 4);
}

const isDomain = remembering(readsAsDomain);

/** HPC Pack writes a line break as two dots. */
const afterLastFold = remembering((run) => run.replace(/^.*\.\./s, ''));

/** A name that ends in a known suffix, wherever it stands. */
export const dottedNames: Recogniser = {
  atWord: isSuffix,

  look(cursor) {
    const { text, end } = cursor;
    if (text[cursor.start - 1] !== '.') return;
    const more = matchAt(GOES_ON, text, end);
    if (more && !knowledge().fileEndings.has(more[1]?.toLowerCase() ?? '')) return;
    const name = afterLastFold(text.slice(runStart(text, end, '.-'), end));
    const start = end - name.length;
    if (start >= cursor.start || startsInEscape(text, start)) return;
    if (!isDomain(name)) return;
    const label = serviceLabelAt(text, start);
    detect(cursor, label ? 'domain' : 'host', start + label.length, end);
  },
};

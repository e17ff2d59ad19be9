import type { CaseFile } from '../../../shared/model.ts';
import { fileName } from '../../../shared/paths.ts';
import { wordsOf } from '../../english.ts';
import { decode } from '../../formats/text.ts';
import type { Corpus } from '../../search/corpus.ts';
import { isEnglish, Rank, rankOf } from '../allow/word-rank.ts';
import { knowledge } from '../knowledge.ts';
import { isOrdinary } from '../words.ts';

/** These take any text, so they tell nothing of what a file is. */
const ANY_TEXT = new Set(['text', 'script', 'reference', 'json-lines', 'empty']);

const COMPRESSION_ENDINGS = /(?:\.(?:gz|bz2|xz|zst|lz4))+$/i;

export const withoutCompression = (path: string) => path.replace(COMPRESSION_ENDINGS, '');

/** How much of a file's start, and of its end, is read to tell what it is. */
const SAMPLE = 1 << 15;
const COMMENT = /^\s*(?:[#!%$*]|\/\/).*/gm;
/** A time of day is none, nor is the start of a code such as `5ZPQ`. */
const NUMBER = /(?<![\w.-]|\d:)-?\d[\d.]*(?![\d.]|:\d\d|[A-Z]{2})/g;
const MOST_NUMBERS_IN_PROSE = 0.12;
/** Of a text's words, in the settings and the output of systems. A solver's deck has far fewer. */
const LEAST_OF_COMPUTING = 0.15;

/** `lscpu.txt` and `drbd.conf`, but neither `wing.cfg` nor `config.txt`. */
function isNamedAfterProgram(path: string): boolean {
  const [first = ''] = wordsOf(fileName(path));
  const isJargon = first.length > 2 && rankOf(first) === Rank.stock && !isEnglish(first);
  return isJargon && !/^(?:conf|cfg|param|setup)/.test(first);
}

/** Whether a text is a note or speaks of machines, where a deck or a result speaks of what they compute. */
function isAboutSystems(corpus: Corpus, { path, bytes, encoding }: CaseFile): boolean {
  const source = corpus.source(path);
  // An even offset, for UTF-16.
  const offsets = new Set([0, Math.max(0, bytes - SAMPLE) & ~1]);
  const sample = [...offsets].map((at) => decode(source.read(at, SAMPLE), encoding ?? 'utf-8'));
  const text = sample.join('\n').replace(COMMENT, '');
  const { copiedFiles, vocabulary } = knowledge();
  if (copiedFiles.signsOfSystems.test(text)) return true;
  // The allow-list guards a note's words, but nothing guards a deck's numbers.
  const numbers = text.match(NUMBER) ?? [];
  const isOneCount = numbers.length === 1 && numbers[0].length === 1;
  if (isOneCount || numbers.length <= text.split(/\s+/).length * MOST_NUMBERS_IN_PROSE) return true;
  const names = new Set(text.toLowerCase().split(/[^\w-]+/));
  const hosts = corpus.hosts.map(({ name }) => name.toLowerCase());
  if (hosts.some((host) => names.has(host) && !isOrdinary(host))) return true;
  const words = new Set(wordsOf(text).filter((word) => /\D{3}/.test(word)));
  return words.intersection(vocabulary).size > words.size * LEAST_OF_COMPUTING;
}

/** False for the customer's own work, such as an input deck or a job's script, and in doubt. */
export function isLogSettingOrOutput(corpus: Corpus, file: CaseFile): boolean {
  const { path, format, span, bytes } = file;
  if (!ANY_TEXT.has(format) || (span !== null && span.from < span.to)) return true;
  const { systemPlaces, logs, jobOutput, work, settingsAndOutput, commands } =
    knowledge().copiedFiles;
  const name = withoutCompression(path);
  if (systemPlaces.test(name) || logs.test(name)) return true;
  if (span !== null || jobOutput.test(name)) return isAboutSystems(corpus, file);
  if (format === 'script' || work.test(name)) return false;
  if (bytes === 0) return true;
  if (!settingsAndOutput.test(name) && !commands.test(name)) return false;
  return isNamedAfterProgram(name) || isAboutSystems(corpus, file);
}

import { posix } from 'node:path';
import type { FormatPreview, Lesson, SampleRecord } from '../../../shared/contract/formats.ts';
import { UserError } from '../../../shared/errors.ts';
import { LEVELS, type Level } from '../../../shared/model.ts';
import { DeclaredFormat } from '../../packs/schema/formats.ts';
import { stoppingRunaways } from '../../threads/time-limit.ts';
import { Declared } from '../declared/declared-format.ts';
import { readSample } from '../declared/read-sample.ts';
import { levelNamed } from '../generic/parts/levels.ts';
import { literal } from './line-parts.ts';

const RECORDS_SHOWN = 50;
const MOST_LEVEL_WORDS = 12;

/** `messages.2.gz`, `app.log-20250115` */
const ROTATION = /(?:[.-]\d+|\.(?:gz|bz2|xz|zst|old|bak))+$/i;

/** A regex for files that are named as this one is, on any host and day. */
export function namesLike(path: string, hosts: string[]): string {
  const name = posix.basename(path);
  const stem = name.replace(ROTATION, '') || name;
  const host = hosts.find((each) => stem.toLowerCase().includes(each.toLowerCase()));
  const pieces = host ? stem.split(new RegExp(literal(host), 'i')) : [stem];
  const general = pieces.map((piece) => literal(piece).replace(/\d+/g, '\\d+'));
  return `/${general.join('[^/]+').replaceAll('%%', '%')}[^/]*$`;
}

/** The format as a pack holds it, without what is the default. */
export function formatOf({ pattern, files, zone, levels }: Lesson, id: string, title: string) {
  const wordsFor = (level: Level) =>
    Object.keys(levels)
      .filter((word) => levels[word] === level)
      .map((word) => literal(word).replaceAll('%%', '%'));
  const named = LEVELS.filter((level) => wordsFor(level).length > 0);
  return {
    id,
    title,
    ...(files.trim() !== '' && { file: files }),
    line: pattern,
    ...(zone === 'utc' && { zone }),
    ...(named.length > 0 && {
      levels: Object.fromEntries(named.map((level) => [level, wordsFor(level).join('|')])),
    }),
  };
}

/** Throws where the lesson's regexes are wrong. */
export function readerOf(lesson: Lesson, more: Partial<DeclaredFormat> = {}) {
  const parsed = DeclaredFormat.safeParse(formatOf(lesson, 'taught', 'Taught'));
  if (lesson.pattern === '') throw new UserError('Say which part of the line is its stamp.');
  if (!parsed.success) throw new UserError(parsed.error.issues[0]!.message);
  const { format } = new Declared({ ...parsed.data, ...more, isBuiltIn: false });
  return (lines: string[]) => readSample(format, { path: lesson.file, text: lines.join('\n') });
}

/** The mark is a field that only a line which the pattern itself matches can have. */
const marked = (lesson: Lesson): Lesson => ({
  ...lesson,
  pattern: `(?=(?<$starts>.))(?:${lesson.pattern.replaceAll('(?<level>', '(?<$level>')})`,
});

const valuesNamed = (records: SampleRecord[], wanted: string) =>
  records.flatMap(({ fields }) => fields.filter(({ name }) => name === wanted));

/** `lines` start with the sample line, and `paths` are those of the case's files. */
export function previewOf(lesson: Lesson, lines: string[], paths: string[]): FormatPreview {
  const { records, remarks } = readerOf(lesson)(lines);
  const seen = readerOf(marked(lesson))(lines).records;
  const words = new Set(valuesNamed(seen, '$level').map(({ value }) => value));
  const named = stoppingRunaways('The regex for the files’ names', () => {
    const names = new RegExp(lesson.files, 'i');
    return paths.filter((path) => names.test(`/${path}`));
  });
  const filled = lines.filter((line) => line.trim() !== '');
  const problems = [
    valuesNamed(seen.slice(0, 1), '$starts').length === 0 &&
      'The pattern does not match the sample line.',
    !named.includes(lesson.file) && 'This file does not have such a name.',
  ];
  return {
    problem: problems.find((problem) => problem !== false) ?? null,
    records: records
      .slice(0, RECORDS_SHOWN)
      .map((record) => ({ ...record, line: record.line + lesson.line - 1 })),
    starting: records.length,
    joining: filled.length - records.length,
    levelWords: [...words].filter((word) => !levelNamed(word.trim())).slice(0, MOST_LEVEL_WORDS),
    remarks,
    files: named.length,
  };
}

const masked = (word: string) => word.replace(/\p{L}/gu, 'x').replace(/\d/g, '0');

/** Masks each word of a text, unless that makes `holds` false. */
function maskedWhile(text: string, holds: (text: string) => boolean): string {
  let kept = text;
  for (const { 0: word, index } of text.matchAll(/\p{L}+|\d+/gu)) {
    const trial = kept.slice(0, index) + masked(word).padEnd(word.length, 'x');
    const whole = trial + kept.slice(index + word.length);
    if (holds(whole)) kept = whole;
  }
  return kept;
}

/** Of the message, an example keeps only this much. */
const MESSAGE_KEPT = 24;

/**
 * The sample line as the pack's example. A pack outlives the case, so of the customer's text only
 * the stamp, the level and the words that the pattern itself names are left.
 */
export function exampleOf(lesson: Lesson, line: string) {
  const read = readerOf(lesson);
  const readMarked = readerOf(marked(lesson));
  const { time, level, message } = read([line]).records[0]!;
  const readsAlike = (text: string) => {
    const [record] = read([text]).records;
    const isMatched = valuesNamed(readMarked([text]).records, '$starts').length > 0;
    return isMatched && record?.time === time && record.level === level;
  };
  const short = line.slice(0, line.length - Math.max(message.length - MESSAGE_KEPT, 0));
  const text = maskedWhile(readsAlike(short) ? short : line, readsAlike);
  const names = new RegExp(lesson.files, 'i');
  const isNamed = (path: string) => names.test(`/${path}`);
  const name = posix.basename(lesson.file);
  const file = maskedWhile(isNamed(name) ? name : lesson.file, isNamed);
  return { file, text, records: [{ time, level }] };
}

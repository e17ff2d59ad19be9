// A finding's sentences hold values from its records, out of the places that showed them to be names.
import type { Capture } from '../../../shared/findings.ts';
import { escapeRegex } from '../../packs/syntax/captures.ts';
import { Rank, rankOf } from '../allow/word-rank.ts';
import type { ValueDetection } from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import { namesIn } from './diagnosed.ts';

/** What a sentence of the diagnosis is known to be about. */
export interface Named {
  hosts: readonly string[];
  captures?: readonly Capture[];
  /** A lead has no rule, and so no captures: its records must tell which words are names. */
  evidence?: readonly { text: string }[];
}

/** `the head node` is no host called `head`. */
const ARTICLE_BEFORE = /\b(?:the|an?|its|no|each|every|one|this|that) $/i;

/** Where a text has these names, however ordinary. `hiddenIn` judges a record or a file's name. */
export function marksOfNamed(
  text: string,
  { hosts, captures = [], evidence = [] }: Named,
  hiddenIn: (text: string, author: 'bundle' | 'path') => ValueDetection[],
): ValueDetection[] {
  // A path from the root shows itself as one.
  const files = captures.filter(
    ({ name, value }) => knowledge().captures.file.has(name) && !/^\/|\\| /.test(value),
  );
  const words = [
    ...files.flatMap(({ value }) => hiddenIn(value, 'path')),
    ...evidence.flatMap((citation) => hiddenIn(citation.text, 'bundle')),
  ];
  const names = [
    ...hosts.map((value) => ({ kind: 'host' as const, value })),
    ...captures.flatMap(namesIn),
    ...words.filter(({ value }) => rankOf(value) > Rank.unknown),
  ];
  return [...Map.groupBy(names, ({ value }) => value)].flatMap(([value, [first]]) => {
    const whole = new RegExp(`(?<![\\p{L}\\d])${escapeRegex(value)}(?![\\p{L}\\d])`, 'gu');
    const isPart = (start: number, end: number) =>
      first!.kind !== 'custom' && /^\w[_.-]|[_.-]\w$/.test(edgesOf(text, start, end));
    return [...text.matchAll(whole)]
      .map(({ index: start }) => ({ kind: first!.kind, start, end: start + value.length, value }))
      .filter(({ start, end }) => !isPart(start, end))
      .filter(({ start }) => !ARTICLE_BEFORE.test(text.slice(Math.max(0, start - 7), start)));
  });
}

/** The two characters on each side of a stretch. */
const edgesOf = (text: string, start: number, end: number) =>
  text.slice(Math.max(0, start - 2), start).padStart(2) + text.slice(end, end + 2).padEnd(2);

// A finding's sentences hold values from its records, out of the places that showed them to be names.
import type { ValueDetection } from '../find/detection.ts';
import { Rank, rankOf } from './word-rank.ts';

/** What a sentence of the diagnosis is known to be about. */
export interface Named {
  hosts: readonly string[];
  evidence?: readonly { text: string }[];
}

const NAME = /[\p{L}\d](?:[\p{L}\d_.-]*[\p{L}\d])?/gu;
const WORD = /[\p{L}\d]+/gu;
/** `the head node` is no host called `head`. */
const ARTICLE_BEFORE = /\b(?:the|an?|its|no|each|every|one|this|that) $/i;

/** Where a text names these hosts, or repeats an ordinary word that is a name in the evidence. */
export function marksOfNamed(
  text: string,
  { hosts, evidence = [] }: Named,
  namesIn: (quoted: string) => ValueDetection[],
): ValueDetection[] {
  const hidden = evidence.flatMap((citation) => namesIn(citation.text));
  const words = hidden.map(({ value }) => value).filter((word) => rankOf(word) >= Rank.product);
  const marks = (kind: 'host' | 'custom', pattern: RegExp, names: ReadonlySet<string>) =>
    [...text.matchAll(pattern)]
      .filter(([name]) => names.has(name))
      .filter(({ index }) => !ARTICLE_BEFORE.test(text.slice(Math.max(0, index - 7), index)))
      .map(({ 0: value, index: start }) => ({ kind, start, end: start + value.length, value }));
  return [...marks('host', NAME, new Set(hosts)), ...marks('custom', WORD, new Set(words))];
}

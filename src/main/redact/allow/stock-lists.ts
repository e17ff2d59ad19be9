// Words that are stock only in their own company. Alone, `Baltimore` or `pat` may be the customer's.
import { X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { lineAfter, lineBefore } from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import { once } from '../remembering.ts';

const WORD = /[\p{L}\p{M}\d]+/gu;
const REACH_OF_NAME = 200;
const REACH_OF_FLAGS = 30;
const ATTRIBUTE_BEFORE = /\b(?:OU?|L|ST?) ?= ?"?$/;

/** A root's own name, and then its maker, unit and place. Some have a unit for a name. */
function partsOf(pem: string): string[] {
  const { CN, OU, O, L, ST } = new X509Certificate(pem).toLegacyObject().subject;
  return [CN, OU, O, L, ST].flat().filter((part) => part !== undefined);
}

const rootsByWord = once(() => {
  const roots = [...rootCertificates.map(partsOf), ...knowledge().otherRoots];
  const words = roots.flatMap(([name = '', ...rest]) =>
    [name, ...rest].flatMap((part) =>
      [...part.matchAll(WORD)].map(({ 0: word, index }) => ({ word, index, part, name })),
    ),
  );
  return Map.groupBy(words, ({ word }) => word);
});

const rootsWith = (word: string) => rootsByWord().get(word) ?? [];

/** Whether the word that starts here is in a public root's name, or in an attribute beside that name. */
export function isInPublicRoot(text: string, start: number, word: string): boolean {
  return rootsWith(word).some(({ part, index, name }) => {
    const from = start - index;
    if (from < 0 || !text.startsWith(part, from)) return false;
    if (part === name) return /[ -]/.test(name);
    const before = lineBefore(text, from, REACH_OF_NAME);
    const line = before + lineAfter(text, from, REACH_OF_NAME);
    return ATTRIBUTE_BEFORE.test(before) && line.includes(name);
  });
}

const isCpuFlag = (word: string) => knowledge().cpuFlags.has(word);

function isAmongCpuFlags(text: string, start: number, word: string): boolean {
  if (!isCpuFlag(word)) return false;
  const after = lineAfter(text, start + word.length, REACH_OF_FLAGS);
  const around = `${lineBefore(text, start, REACH_OF_FLAGS)} ${after}`;
  return (around.match(WORD) ?? []).some((other) => other !== word && isCpuFlag(other));
}

export const isInStockList = (text: string, start: number, word: string) =>
  isAmongCpuFlags(text, start, word) || isInPublicRoot(text, start, word);

/** For finished text, in which a line may have been cut or folded. */
export const isOfStockList = (word: string) => isCpuFlag(word) || rootsWith(word).length > 0;

import { patternText, splitMessage, type MessageWord } from '../../../shared/pattern.ts';
import { Doubt, doubtsAbout } from './names.ts';
import type { MergedSignatures } from './patterns.ts';

/** One record that stands for all of its signature. */
export interface SignatureExample {
  signature: number;
  message: string;
  /** Events of different ids never merge. */
  event: number | null;
}

interface Judged extends SignatureExample {
  words: MessageWord[];
  doubts: number[];
  /** Its signature ends before its message does. */
  isCut: boolean;
}

function judge(example: SignatureExample, hosts: Set<string>): Judged {
  const { line, words, isCut } = splitMessage(example.message);
  return { ...example, words, isCut, doubts: doubtsAbout(line, words, hosts) };
}

/** The message without its sure names, and with a mark in place of one word. */
function frameAround({ event, words, doubts }: Judged, place: number): string {
  const kept = words.flatMap(({ text }, at) => {
    if (at === place) return '\n';
    return doubts[at] === Doubt.sure ? [] : text;
  });
  return `${event} ${kept.join(' ')}`;
}

const placesWhere = ({ doubts }: Judged, test: (doubt: number) => boolean) =>
  [...doubts.keys()].filter((at) => test(doubts[at]!));

/** For each frame that holds a doubtful word, the sure names that stand there in other messages. */
function namesByFrame(signatures: Judged[]): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const signature of signatures) {
    for (const at of placesWhere(signature, isDoubtful))
      names.set(frameAround(signature, at), new Set());
  }
  for (const signature of signatures) {
    for (const at of placesWhere(signature, (doubt) => doubt === Doubt.sure)) {
      const { text } = signature.words[at]!;
      // A number in that place does not show that a name may stand there.
      if (/^\p{L}/u.test(text)) names.get(frameAround(signature, at))?.add(text);
    }
  }
  return names;
}

const isDoubtful = (doubt: number) => doubt !== Doubt.sure && doubt !== Doubt.never;

/** What must be equal for signatures to merge. One that has nothing but names merges with none. */
function keyOf(signature: Judged, names: Map<string, Set<string>>): string {
  const isName = (doubt: number, at: number) =>
    isDoubtful(doubt) ? names.get(frameAround(signature, at))!.size >= doubt : doubt === Doubt.sure;
  const kept = signature.words
    .filter((_, at) => !isName(signature.doubts[at]!, at))
    .map(({ text }) => text);
  if (!kept.some((text) => /\p{L}/u.test(text))) return String(signature.signature);
  return `${signature.event} ${signature.isCut} ${kept.join(' ')}`;
}

function merged(group: Judged[]): MergedSignatures {
  const signatures = group.toSorted((a, b) => a.signature - b.signature);
  const inAll = signatures
    .map(({ words }) => new Set(words.map(({ text }) => text)))
    .reduce((common, words) => common.intersection(words));
  return {
    signatures: signatures.map(({ signature }) => signature),
    text: patternText(signatures[0]!.message, (word) => !inAll.has(word)),
  };
}

/**
 * The signatures that are equal once their names are taken out. Likeness alone never merges two: each
 * word that differs must be a name by its form or its place. `hosts` are in lower case.
 */
export function mergeSignatures(
  examples: SignatureExample[],
  hosts: Set<string>,
): MergedSignatures[] {
  const signatures = examples.map((example) => judge(example, hosts));
  const names = namesByFrame(signatures);
  const groups = Map.groupBy(signatures, (signature) => keyOf(signature, names));
  return [...groups.values()].filter((group) => group.length > 1).map(merged);
}

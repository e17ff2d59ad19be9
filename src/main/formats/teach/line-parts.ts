import type { LinePart, Meaning } from '../../../shared/contract/formats.ts';
import { levelNamed } from '../generic/parts/levels.ts';
import { stampPieces, type StampPiece } from './stamp-finder.ts';

/** A text in brackets, or a word with the `name=` before it: `[main thread]`, `pid=7`, `a.c:12`. */
const WORD =
  /(?<=\[)[^[\]\n]*[^[\]\s][^[\]\n]*(?=\])|(?<key>[A-Za-z_]\w*="?)?(?<word>[^\s[\](){}<>|,;="':*-](?:[^\s[\](){}<>|,;="']*[^\s[\](){}<>|,;="':])?)/dg;

/** So many words after the stamp may still be part of the head. */
const HEAD_WORDS = 6;
const WORDS_SHOWN = 12;

const LEVEL_LETTER = /^[DIWEF]$/;

interface Word {
  start: number;
  end: number;
  text: string;
  key?: string;
  stamp?: StampPiece;
}

type Role = 'level' | 'host' | 'source' | 'pid' | 'field' | 'skip' | 'message';

const LABELS: Record<Role, string> = {
  message: 'Message',
  level: 'Level',
  host: 'Host',
  source: 'Source',
  pid: 'Process id',
  field: 'Field',
  skip: 'Pass over',
};

/** Blanks may vary in number, since columns are padded. */
export const literal = (text: string) =>
  text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replaceAll('%', '%%')
    .replace(/\s+/g, (blanks) => (blanks.includes('\t') ? '\\s+' : ' +'));

function wordsOf(line: string, stamps: StampPiece[]): Word[] {
  const words: Word[] = stamps.map((stamp) => {
    return { ...stamp, text: line.slice(stamp.start, stamp.end), stamp };
  });
  const [first, last] = [stamps[0]?.start ?? 0, stamps.at(-1)?.end ?? 0];
  const rest = line.slice(0, first) + '\n'.repeat(last - first) + line.slice(last);
  for (const match of rest.matchAll(WORD)) {
    const [start, end] = match.indices!.groups!.word ?? match.indices![0]!;
    const isKeyOfStamp = /^="?\n/.test(rest.slice(end, end + 3));
    const key = match.groups!.key?.replace(/="?$/, '');
    if (!isKeyOfStamp) words.push({ start, end, text: line.slice(start, end), key });
  }
  return words.sort((a, b) => a.start - b.start);
}

/** Anything up to the sign that follows the word. */
function anyLike({ start, end, text }: Word, line: string, next: Word | undefined): string {
  const after = line[end];
  if (line[start - 1] === '[' && after === ']') return '[^\\]]*';
  if (next?.start === end) return /^\d+$/.test(text) ? '\\d+' : '[A-Za-z]+';
  if (after === '\t') return '[^\\t]+';
  return after === undefined || after === ' ' ? '\\S+' : '\\S+?';
}

function roleOf(words: Word[], at: number, line: string, isHost: (name: string) => boolean): Role {
  const { text, start, end, key } = words[at]!;
  const isPid = (word: Word | undefined, opensAt: number) =>
    word?.start === opensAt + 1 && line[opensAt] === '[' && /^\d+$/.test(word.text);
  // In small letters and among blanks alone, `error` is a word of a sentence.
  const isMarked = key !== undefined || /[A-Z]/.test(text) || /[^ ]/.test(line[end] ?? ' ');
  if ((isMarked && levelNamed(text.trim())) || LEVEL_LETTER.test(text)) return 'level';
  if (isHost(text)) return 'host';
  if (key === 'pid' || (words[at - 1]?.end === start - 1 && isPid(words[at], start - 1))) {
    return 'pid';
  }
  return isPid(words[at + 1], end) ? 'source' : 'skip';
}

/** The message starts after the last word that is known for what it is. Each role is given once. */
function rolesOf(words: Word[], line: string, isHost: (name: string) => boolean): Role[] {
  const stampEnd = words.findLastIndex(({ stamp }) => stamp);
  const roles: Role[] = [];
  for (const [at, { stamp }] of words.entries()) {
    const isHead = !stamp && at <= stampEnd + HEAD_WORDS;
    const role = isHead ? roleOf(words, at, line, isHost) : 'skip';
    // After the level, a host's name is most often the subject of the message.
    const isTaken = roles.includes(role) || (role === 'host' && roles.includes('level'));
    roles.push(isTaken ? 'skip' : role);
  }
  const lastKnown = Math.max(
    stampEnd,
    roles.findLastIndex((role) => role !== 'skip'),
  );
  return roles.map((role, at) => (at > lastKnown ? 'message' : role));
}

function meaningsOf(word: Word, likeliest: Role, any: string, at: number): Meaning[] {
  const patternFor = (role: Role) => {
    if (role === 'message') return null;
    if (role === 'skip') return any;
    return `(?<${role === 'field' ? (word.key ?? `field${at + 1}`) : role}>${any})`;
  };
  const roles = new Set([likeliest, ...(Object.keys(LABELS) as Role[])]);
  return [...roles].map((role) => ({ label: LABELS[role], pattern: patternFor(role) }));
}

/** Cuts the start of a line into parts, each with what it may be. `others` are the file's lines. */
export function partsOf(
  line: string,
  others: string[],
  isHost: (name: string) => boolean,
): LinePart[] {
  const all = wordsOf(line, stampPieces(line, others));
  const words = all.slice(0, all.findLastIndex(({ stamp }) => stamp) + 1 + WORDS_SHOWN);
  const roles = rolesOf(words, line, isHost);
  return words.map((word, at) => {
    const any = anyLike(word, line, words[at + 1]);
    const gap = line.slice(words[at - 1]?.end ?? 0, word.start);
    // What opens the message, such as a bracket or a name, differs from line to line.
    const opening = roles[at] === 'message' ? /(?<=\s)\S*$/.exec(gap)?.[0] : undefined;
    const own = (pattern: string | null) => pattern && literal(opening ?? '') + pattern;
    const meanings = word.stamp?.meanings ?? meaningsOf(word, roles[at]!, any, at);
    return {
      text: word.text,
      before: literal(gap.slice(0, gap.length - (opening?.length ?? 0))),
      meanings: meanings.map(({ label, pattern }) => ({ label, pattern: own(pattern) })),
      isInDoubt: word.stamp?.isInDoubt ?? false,
    };
  });
}

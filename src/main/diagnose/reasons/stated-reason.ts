import { caselessRegex } from '../../caseless-regex.ts';
import { explainCodes, explainNumber } from '../../formats/events/error-codes.ts';
import { clusterLog } from '../../formats/windows/cluster-log.ts';
import type { Knowledge } from '../../packs/knowledge.ts';
import type { Reason } from '../../packs/schema/reasons.ts';
import { stoppingRunaways } from '../../threads/time-limit.ts';
import { bestFirst } from '../order.ts';
import { ending, withoutWebPages } from '../wording.ts';
import { objectIn } from './objects.ts';

const READ = 4000;
const QUOTED = 100;
const MESSAGES_COMPARED = 50;
/** A stack's frames are full of names that read like reasons. */
const FRAME = /^\s+(?:at |File ").*$/gm;
/** The cluster service writes its Win32 errors as bare numbers. */
const BARE_STATUS = /\b(?:status|error):? (\d{1,5})\b/i;
const NO_REASON =
  /\b(?:ignor(?:ed|ing)|tolerating|skipp(?:ed|ing)|falling back|using (?:the )?default|optional)\b/i;

/** Why a record says that something failed. */
export interface StatedReason {
  reason: Reason;
  /** The reason in the record's own words, or its error code in words. */
  words: string;
  /** The part of the message that leads up to the reason, and ends with it. */
  quote: string;
  object: string | null;
}

interface Saying {
  reason: Reason;
  words: string;
  start: number;
  end: number;
}

function sayingsIn(text: string, reasons: readonly Reason[]): Saying[] {
  return reasons.flatMap((reason) =>
    reason.words.flatMap((source) =>
      [...text.matchAll(caselessRegex(source, 'g'))].map(({ 0: words, index }) => ({
        reason,
        words,
        start: index,
        end: index + words.length,
      })),
    ),
  );
}

/** The last, as of `a: b: c`. Of those that overlap or follow at once, the first, which says more. */
function innermost(sayings: Saying[]): Saying | undefined {
  const ordered = sayings.toSorted((a, b) => a.start - b.start || b.end - a.end);
  return ordered.findLast((each, at) => at === 0 || each.start > ordered[at - 1]!.end + 2);
}

/** `access denied` for ERROR_ACCESS_DENIED. */
const inWords = (name: string) =>
  name
    .replace(/^(?:ERROR|STATUS|E)_/, '')
    .replaceAll('_', ' ')
    .toLowerCase();

function codesIn(text: string, format: string, { eventTexts: { codes } }: Knowledge) {
  const bare = format === clusterLog.id ? BARE_STATUS.exec(text)?.[1] : undefined;
  const meaning = bare === undefined ? undefined : explainNumber(Number(bare), codes);
  return [...explainCodes(text, codes), ...(meaning ? [{ code: bare!, ...meaning }] : [])];
}

/** Null where a message gives no reason that the packs know, or says that it does not matter. */
export function statedReason(
  message: string,
  format: string,
  knowledge: Knowledge,
): StatedReason | null {
  const text = withoutWebPages(message).slice(0, READ).replace(FRAME, '');
  if (NO_REASON.test(text)) return null;
  return stoppingRunaways('A regular expression', () => {
    const coded = codesIn(text, format, knowledge).flatMap(({ code, name }) => {
      const start = text.indexOf(code);
      const saying = innermost(sayingsIn(name, knowledge.reasons));
      return saying ? [{ ...saying, words: inWords(name), start, end: start + code.length }] : [];
    });
    const saying = innermost(sayingsIn(text, knowledge.reasons)) ?? coded.at(-1);
    if (!saying) return null;
    const { reason, words, start, end } = saying;
    const quote = ending(text.slice(text.lastIndexOf('\n', start) + 1, end), QUOTED);
    return { reason, words, quote, object: objectIn(text, reason.objects, start) };
  });
}

/** Of a program's messages, the first that gives a reason and its object, or else a reason. */
export function mostTelling(messages: readonly string[], knowledge: Knowledge): string {
  const worth = (message: string) => {
    const stated = statedReason(message, '', knowledge);
    return stated ? 1 + Number(stated.object !== null) : 0;
  };
  return bestFirst(messages.slice(0, MESSAGES_COMPARED), worth)[0]!;
}

import type { MessageWord } from '../../../shared/pattern.ts';
import { wordsOf } from '../../english.ts';
import { NAMED_THINGS, PREPOSITIONS, isEnglish, isOutcome } from './vocabulary.ts';

/**
 * How many different sure names must be seen in a word's place, in an otherwise equal message,
 * before the word counts as a name too.
 */
export const Doubt = { sure: 0, slight: 1, strong: 3, never: Infinity } as const;

/** `db.example.org`, `sshd.service`, `setup.exe`. Not `Node.Register` or `job.submit`. */
const DOTTED_NAME =
  /^(?:[\w-]+\.){2,}[a-z]+$|^[\w-]{2,}\.(?:[a-z]{2,3}|local|conf|json|yaml|service|socket|mount|timer|slice|scope)$/;

/** An id that happens to have no digit. */
const HEX = /^[a-f]{8,}$/;

const UNIT = /^(?:[kKMGT]i?[Bb]|B|bytes?|[mun]?s|secs?|seconds?|mins?|minutes?|hours?)$/;
const DAY_OR_MONTH =
  /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;

/** The thread in the usual Java layout: `WARN [pool-worker] org.acme.Client: …`. */
const THREAD = /^(?:TRACE|DEBUG|INFO|WARN|ERROR|FATAL) +(\[.{1,200}?\]) /d;

/** Not `SIGKILL` or `ENOENT`, which are constants. */
const PLAIN_NAME = /^(?=.*[a-z])[A-Za-z][\w-]+$/;

/** Also of jargon that no dictionary has: `segfaulted`, `unschedulable`. */
const VERB_FORM = /(?:ed|ing|[ai]ble)$/;

/** Not `to` and `on`, as in `failed to fsync` and `error on recv`. */
const BEFORE_A_NAME = new Set(['for', 'from', 'by']);

/** In `state changed from drng to idle`, what follows `from` is no name. */
const OF_STATES = /\b(?:state|status|transition|mode|role|signal)\b/i;

const bare = (word: MessageWord | undefined) => word?.text.replace(/[.:!?]+$/, '') ?? '';
const isNumber = (word: MessageWord | undefined) => /^\d/.test(word?.text ?? '');

/** `user`, `NodeName`, `rhost`, `job_name`. Not a bare `name`, which may be a setting's. */
function isKeyOfAName(key: string): boolean {
  const last = wordsOf(key).findLast((part) => part !== 'name') ?? '';
  return NAMED_THINGS.has(last) || NAMED_THINGS.has(last.slice(1));
}

/** Judges the words of one message by their form and by the words beside them. */
class Sentence {
  readonly #words: MessageWord[];
  readonly #line: string;
  readonly #hosts: Set<string>;
  readonly #thread: [from: number, to: number] | undefined;

  constructor(line: string, words: MessageWord[], hosts: Set<string>) {
    this.#line = line;
    this.#words = words;
    this.#hosts = hosts;
    this.#thread = THREAD.exec(line)?.indices![1];
  }

  doubtAt(at: number): number {
    const word = this.#words[at]!;
    if (word.varies) return Doubt.sure;
    const isKey = /^ *=/.test(this.#line.slice(word.start + word.text.length));
    if (isKey) return Doubt.never;
    const doubt = this.#hasFormOfAName(at) ? Doubt.sure : this.#doubtByPlace(at);
    return doubt !== Doubt.never && isOutcome(word.text) ? Doubt.never : doubt;
  }

  #hasFormOfAName(at: number): boolean {
    const [before, word, after] = [this.#words[at - 1], this.#words[at]!, this.#words[at + 1]];
    const text = bare(word);
    if (this.#thread && word.start > this.#thread[0] && word.start < this.#thread[1]) return true;
    if (DAY_OR_MONTH.test(text)) return isNumber(after) || DAY_OR_MONTH.test(bare(after));
    if (isNumber(before) && UNIT.test(text)) return true;
    if (/^=["']?$/.test(this.#gapBefore(at)) && isKeyOfAName(bare(before))) return true;
    if (this.#hosts.has(text.toLowerCase()) && !isEnglish(text)) return true;
    return DOTTED_NAME.test(text) || HEX.test(text);
  }

  #doubtByPlace(at: number): number {
    const text = bare(this.#words[at]);
    const [earlier, before, after] = [at - 2, at - 1, at + 1].map(
      (place) => this.#words[place]?.text.toLowerCase() ?? '',
    ) as [string, string, string];
    const followsThing = NAMED_THINGS.has(before);
    if (!followsThing && !BEFORE_A_NAME.has(before)) return Doubt.never;
    if (!PLAIN_NAME.test(text) || !/^ +["']?$/.test(this.#gapBefore(at))) return Doubt.never;
    if (VERB_FORM.test(text)) return Doubt.never;
    if (!followsThing && OF_STATES.test(this.#line)) return Doubt.never;

    // `for user alice` names a user. In `Job requeued`, the last word says what happened.
    const isIntroduced = followsThing && PREPOSITIONS.has(earlier);
    if (followsThing && !isIntroduced && after === '') return Doubt.never;
    if (!this.#isInEnglish(at)) return Doubt.never;
    if (!isEnglish(text)) return Doubt.sure;

    // An English word may be a verb, or half of a noun as in `Node registration failed`.
    const endsPhrase = after === '' || /\S/.test(this.#gapBefore(at + 1));
    const standsAlone = PREPOSITIONS.has(after) || (followsThing && endsPhrase);
    if (!standsAlone) return Doubt.never;
    return isIntroduced ? Doubt.slight : Doubt.strong;
  }

  /** In another language, every word would look like a name. */
  #isInEnglish(except: number): boolean {
    const plain = this.#words.filter(({ text }, at) => at !== except && /^\p{L}+$/u.test(text));
    return 3 * plain.filter(({ text }) => isEnglish(text)).length >= 2 * plain.length;
  }

  #gapBefore(at: number): string {
    const before = this.#words[at - 1];
    return this.#line.slice(before ? before.start + before.text.length : 0, this.#words[at]!.start);
  }
}

/** For each word, the `Doubt` that it is a name. `hosts` are the case's, in lower case. */
export function doubtsAbout(line: string, words: MessageWord[], hosts: Set<string>): number[] {
  const sentence = new Sentence(line, words, hosts);
  return words.map((_, at) => sentence.doubtAt(at));
}

import { caselessRegex } from '../../../caseless-regex.ts';
import { detectionsIn } from '../field-values.ts';
import { Rank, rankOf } from '../../allow/word-rank.ts';
import { FIELD_KINDS, knowledge } from '../../knowledge.ts';
import { remembering, rememberingBy } from '../../remembering.ts';
import { endOfMatch, matchAt, moved, type Cursor, type ValueDetection } from '../detection.ts';
import { isOrdinary } from '../../words.ts';

/** Where a match and each of its groups lie in the text. */
type Ranges = ([start: number, end: number] | undefined)[];

/** A group is named after a kind of field, with a word before it where the hint is no proof. */
const GROUP = /\(\?<((?:maybe_|likely_)?[a-z]+)\d?>/g;

/** A message may be a string of JSON or XML, and a value at its end must not run past it. */
const withinString = (value: string) => value.replace(/(?:\\?"(?:[,}\]]|$)|<\/).*/s, '');

/** `invalid` and `expired`, as in `renew token: expired`. */
const isVerdict = (word: string) =>
  knowledge().verdicts.has(word) || (/..(?:ed|ing)$/.test(word) && rankOf(word) >= Rank.product);

const kindOfGroup = remembering((name) =>
  FIELD_KINDS.find((kind) => kind === name.split('_').at(-1)),
);

const detectionsInGroup = rememberingBy((name: string, written: string): ValueDetection[] => {
  const value = withinString(written);
  const words = name.startsWith('likely_') ? value.toLowerCase().split(' ') : [];
  if (name === 'likely_secret' && words.every(isVerdict)) return [];
  const isWording =
    name.startsWith('likely_') && name !== 'likely_secret' && words.every(isOrdinary);
  return detectionsIn(kindOfGroup(name)!, value, !isWording && !name.startsWith('maybe_'));
});

function groupsOf(source: string): string[] {
  const names = [...source.matchAll(GROUP)].map(([, name]) => name!);
  const unknown = names.find((name) => kindOfGroup(name) === undefined);
  if (unknown) throw new Error(`No kind of field is called ${unknown}, as in the phrase ${source}`);
  if (new RegExp(`${source}|`).exec('')!.length !== names.length + 1)
    throw new Error(`A group has no name in the phrase ${source}`);
  return names;
}

/** Undefined if the text of a group occurs twice in the match, so that its place is in doubt. */
function rangesBySearch({ 0: whole, index }: RegExpExecArray, groups: (string | undefined)[]) {
  const ranges: Ranges = [[index, index + whole.length]];
  for (const value of groups) {
    const at = value === undefined ? -1 : whole.indexOf(value);
    if (value !== undefined && whole.includes(value, at + 1)) return undefined;
    ranges.push(value === undefined ? undefined : [index + at, index + at + value.length]);
  }
  return ranges;
}

/** Only after the start of a look ahead or behind can a group lie outside its match. */
const GROUP_AFTER_LOOK = /\(\?<?=.*\(\?<[a-z]/;

/** A pattern of the files of phrases, whose groups' names tell what they hold. */
export class Phrase {
  readonly #groups: string[];
  readonly #plain: RegExp;
  readonly #withPlaces: RegExp;
  readonly #mayLieOutside: boolean;

  constructor(source: string) {
    this.#groups = groupsOf(source);
    this.#plain = caselessRegex(source.replace(GROUP, '('), 'my');
    this.#withPlaces = new RegExp(this.#plain, `${this.#plain.flags}d`);
    this.#mayLieOutside = GROUP_AFTER_LOOK.test(source);
  }

  /** The flag `d` makes a match cost three times as much, and some phrases match on every line. */
  rangesAt(text: string, at: number): Ranges | undefined {
    if (this.#mayLieOutside && endOfMatch(this.#plain, text, at) < 0) return undefined;
    const match = matchAt(this.#mayLieOutside ? this.#withPlaces : this.#plain, text, at);
    if (!match) return undefined;
    const ranges = match.indices ?? rangesBySearch(match, match.slice(1));
    return ranges ?? matchAt(this.#withPlaces, text, at)!.indices;
  }

  mark({ text, found }: Cursor, ranges: Ranges = []): void {
    for (let number = 1; number < ranges.length; number++) {
      const range = ranges[number];
      if (!range) continue;
      const written = text.slice(range[0], range[1]);
      for (const inGroup of detectionsInGroup(this.#groups[number - 1]!, written))
        found.push(moved(inGroup, range[0]));
    }
  }
}

/** One pattern that matches where any of these does. Most places lead to no phrase at all. */
export const anyOf = (sources: string[]) =>
  caselessRegex(sources.map((source) => source.replace(GROUP, '(?:')).join('|'), 'my');

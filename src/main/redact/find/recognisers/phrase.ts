import { caselessRegex } from '../../../caseless-regex.ts';
import { detectionsIn } from '../field-values.ts';
import { FIELD_KINDS } from '../../knowledge.ts';
import { pieceOf, rememberingBy } from '../../remembering.ts';
import { moved, type Cursor, type ValueDetection } from '../detection.ts';
import { isOrdinary } from '../../words.ts';
import { groupFinder, type Ranges } from './group-ranges.ts';

/** A group is named after a kind of field, with a word before it where the hint is no proof. */
const GROUP = /\(\?<((?:maybe_|likely_)?[a-z]+)\d?>/g;

/** A message may be a string of JSON or XML, and a value at its end must not run past it. */
const withinString = (value: string) => value.split(/\\?"(?:[,}\]]|$)|<\//, 1)[0]!;

const isUnusual = (value: string) => !value.toLowerCase().split(' ').every(isOrdinary);

const kindOfGroup = (name: string) => FIELD_KINDS.find((kind) => kind === name.split('_').at(-1));

const detectionsInGroup = rememberingBy((name: string, written: string): ValueDetection[] => {
  const value = withinString(written);
  const sure = name.startsWith('likely_') ? isUnusual(value) : !name.startsWith('maybe_');
  return detectionsIn(kindOfGroup(name)!, value, sure);
});

function groupsOf(source: string): string[] {
  const names = [...source.matchAll(GROUP)].map(([, name]) => name!);
  const unknown = names.find((name) => kindOfGroup(name) === undefined);
  if (unknown) throw new Error(`No kind of field is called ${unknown}, as in the phrase ${source}`);
  if (new RegExp(`${source}|`).exec('')!.length !== names.length + 1)
    throw new Error(`A group has no name in the phrase ${source}`);
  return names;
}

/** A pattern of the files of phrases, whose groups' names tell what they hold. */
export class Phrase {
  readonly rangesAt: ReturnType<typeof groupFinder>;
  readonly #groups: string[];

  constructor(source: string) {
    this.#groups = groupsOf(source);
    this.rangesAt = groupFinder(source.replace(GROUP, '('));
  }

  mark({ text, found }: Cursor, ranges: Ranges): void {
    for (let number = 1; number < ranges.length; number++) {
      const range = ranges[number];
      if (!range) continue;
      const written = pieceOf(text, range[0], range[1]);
      for (const inGroup of detectionsInGroup(this.#groups[number - 1]!, written))
        found.push(moved(inGroup, range[0]));
    }
  }
}

/** One pattern that matches where any of these does. Most places lead to no phrase at all. */
export const anyOf = (sources: string[]) =>
  caselessRegex(sources.map((source) => source.replace(GROUP, '(?:')).join('|'), 'my');

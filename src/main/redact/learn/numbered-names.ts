import type { ValueClass } from '../../../shared/redaction.ts';
import { escapeRegex } from '../../packs/syntax/captures.ts';
import { endOfMatch, type Recogniser } from '../find/detection.ts';

/** A name's form: `run_0.0_b` for `Run_7.25_b` and all that differ from it only in their numbers. */
export type NumberedName = [kind: ValueClass, form: string];

const OPENING = /^[a-z]+/;

/** Undefined for a name with no number, and for one that does not open with a plain word. */
export function formOf(name: string): string | undefined {
  const isNumbered = /^[a-z][ -~]*$/i.test(name) && /\d/.test(name);
  return isNumbered ? name.toLowerCase().replace(/\d+/g, '0') : undefined;
}

const openingOf = (word: string) => OPENING.exec(word.toLowerCase())?.[0] ?? '';

function patternOf(forms: string[]): RegExp {
  const longestFirst = forms.toSorted((one, other) => other.length - one.length);
  const sources = longestFirst.map((form) => form.split('0').map(escapeRegex).join('\\d+'));
  return new RegExp(`(?:${sources.join('|')})`, 'iy');
}

/** Finds every name that has one of the forms. */
export function numberedNames(names: readonly NumberedName[]): Recogniser {
  const patternsOf = (alike: NumberedName[]) =>
    Array.from(
      Map.groupBy(alike, ([kind]) => kind),
      ([kind, own]) => ({
        kind,
        pattern: patternOf(own.map(([, form]) => form)),
      }),
    );
  const groups = Map.groupBy(names, ([, form]) => openingOf(form));
  const byOpening = new Map(Array.from(groups, ([opening, alike]) => [opening, patternsOf(alike)]));
  return {
    atWord: (_, word) => byOpening.has(openingOf(word)),
    look({ text, start, found }, word) {
      for (const { kind, pattern } of byOpening.get(openingOf(word)) ?? []) {
        const end = endOfMatch(pattern, text, start);
        if (end > start) found.push({ start, end, kind, value: text.slice(start, end) });
      }
    },
  };
}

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

/** For forms of one class that open with one word. */
function patternOf(alike: NumberedName[]) {
  const forms = alike.map(([, form]) => form).sort((one, other) => other.length - one.length);
  const sources = forms.map((form) => form.split('0').map(escapeRegex).join('\\d+'));
  const [kind, form] = alike[0]!;
  return { kind, opening: openingOf(form), pattern: new RegExp(sources.join('|'), 'iy') };
}

/** Finds every name that has one of the forms. */
export function numberedNames(names: readonly NumberedName[]): Recogniser {
  const alike = Map.groupBy(names, ([kind, form]) => `${kind} ${openingOf(form)}`).values();
  const byOpening = Map.groupBy(alike.map(patternOf), ({ opening }) => opening);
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

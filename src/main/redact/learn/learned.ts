import { UserError } from '../../../shared/errors.ts';
import type { ValueClass } from '../../../shared/redaction.ts';
import { NAME_ALIAS } from '../alias/alias-shapes.ts';
import { isWorkClass } from '../classes.ts';
import { detached } from '../../detached.ts';
import { isValue, type Detection } from '../find/detection.ts';
import { TextTable } from '../text-table.ts';
import { formOf, type NumberedName } from './numbered-names.ts';

/** The values that a case holds, by class, as first written. It is cached, so it is plain data. */
export interface Learned {
  values: Partial<Record<ValueClass, string[]>>;
  /** Real text that is shaped like an alias, such as `user-1000`. */
  taken: string[];
  /** What no recogniser marks, and the allow-list does not let out. */
  words: string[];
  /** What stands for the names that were too many to list in `values`. */
  numbered?: NumberedName[];
}

/** An address is found by its shape, so those beyond this many need not be remembered. */
const MOST_ADDRESSES = 100_000;
/** Further words are masked with no alias. */
const MOST_WORDS = 200_000;
const MOST_VALUES = 1_000_000;
/** A cluster runs millions of jobs. Past so many, a name with numbers is known only by its form. */
const MOST_LISTED_WORK = 100_000;
const MOST_FORMS = 5000;

/** Texts as they are first written, each once in whatever letter case. */
class Distinct {
  readonly list: string[] = [];
  readonly #seen = new TextTable<true>('any case');

  has(text: string): boolean {
    return this.#seen.get(text) ?? false;
  }

  add(text: string): void {
    this.#seen.set(text, true);
    this.list.push(detached(text));
  }
}

export class Learning {
  readonly #values = new Map<ValueClass, Distinct>();
  readonly #taken = new Set<string>();
  readonly #words = new Distinct();
  readonly #forms = new Map<string, ValueClass>();

  note(detection: Detection): void {
    if (detection.kind === 'alias') {
      const { series, number } = NAME_ALIAS.exec(detection.value)?.groups ?? {};
      if (series) this.#taken.add(`${series.toLowerCase()}-${Number(number)}`);
    } else if (isValue(detection) && !detection.guess) {
      this.add(detection.kind, detection.value);
    }
  }

  add(kind: ValueClass, value: string): void {
    let values = this.#values.get(kind);
    if (!values) this.#values.set(kind, (values = new Distinct()));
    const count = values.list.length;
    if (values.has(value) || (kind === 'address' && count >= MOST_ADDRESSES)) return;
    if (isWorkClass(kind) && count >= MOST_LISTED_WORK && this.#addForm(kind, value)) return;
    if (count >= MOST_VALUES) {
      throw new UserError(
        `The case holds over a million values of the class "${kind}": too many to redact.`,
      );
    }
    values.add(value);
  }

  /** Whether the name will be found by its form. */
  #addForm(kind: ValueClass, name: string): boolean {
    const form = formOf(name);
    if (form === undefined) return false;
    if (!this.#forms.has(form) && this.#forms.size < MOST_FORMS)
      this.#forms.set(detached(form), kind);
    return this.#forms.has(form);
  }

  addWord(word: string): void {
    if (!this.#words.has(word) && this.#words.list.length < MOST_WORDS) this.#words.add(word);
  }

  merge({ values, taken, words, numbered = [] }: Learned): void {
    for (const [kind, form] of numbered) this.#forms.set(form, kind);
    for (const [kind, list] of Object.entries(values)) {
      for (const value of list) this.add(kind as ValueClass, value);
    }
    for (const name of taken) this.#taken.add(name);
    for (const word of words) this.addWord(word);
  }

  result(): Learned {
    const lists = [...this.#values].map(([kind, values]) => [kind, values.list]);
    return {
      values: Object.fromEntries(lists),
      taken: [...this.#taken],
      words: this.#words.list,
      numbered: Array.from(this.#forms, ([form, kind]) => [kind, form]),
    };
  }
}

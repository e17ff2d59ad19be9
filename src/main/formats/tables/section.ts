import type { Field } from '../../../shared/model.ts';
import type { Layout } from '../../packs/schema/tables.ts';

/** The lines of a text from the one that is being read, as far ahead as a reader asks. */
export class LineCursor {
  /** Of the current line, from 1. */
  number = 1;
  readonly #source: Iterator<string>;
  readonly #ahead: string[] = [];

  constructor(lines: Iterable<string>) {
    this.#source = lines[Symbol.iterator]();
  }

  /** Undefined past the end. */
  peek(offset = 0): string | undefined {
    while (this.#ahead.length <= offset) {
      const next = this.#source.next();
      if (next.done) return undefined;
      this.#ahead.push(next.value);
    }
    return this.#ahead[offset];
  }

  take(count: number): string {
    this.number += count;
    return this.#ahead.splice(0, count).join('\n');
  }
}

/** What the next lines are: a row where there are `fields`, and else a header or the like. */
export interface Step {
  lines: number;
  fields?: Field[];
  /** It may as well be the header of another command's output. */
  isDoubtful?: boolean;
}

/** One command's output. It gives `stray` for a line that is none of its own, and `over` at its end. */
export type Section = (lines: LineCursor) => Step | 'stray' | 'over';

/** Tells whether a layout's output starts at the current line. `previous` is the stray line above. */
export type Opener = (
  lines: LineCursor,
  previous: string,
) => { step: Step; section: Section } | undefined;

/** A row or a block is cut here, so that any file streams. */
export const MOST_LINES = 500;

/** `-----  ---`, `=====` and `---+---`. */
export const isRuler = (line: string) => /^[\s+|]*[-=]{2}[-=\s+|]*$/.test(line);

export const isBlank = (line: string) => line.trim() === '';

export const capturedFields = (match: RegExpExecArray | null): Field[] =>
  Object.entries(match?.groups ?? {}).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, value: value.trim() }],
  );

export const spellingsOf = ({ names }: Layout, name: string) => [name, ...(names[name] ?? [])];

/** A layout's names for what a command prints, and its test of a row. */
export class RowSchema {
  readonly #layout: Layout;
  readonly #names = new Map<string, string>();
  readonly #fits: [name: string, regex: RegExp][];

  constructor(layout: Layout) {
    this.#layout = layout;
    for (const [name, spellings] of Object.entries(layout.names)) {
      for (const spelling of spellings) this.#names.set(spelling, name);
    }
    this.#fits = Object.entries(layout.fits).map(([name, source]) => [
      name,
      new RegExp(`^(?:${source})$`, 's'),
    ]);
  }

  nameOf(printed: string): string {
    return this.#names.get(printed) ?? printed;
  }

  spellingsOf(name: string): string[] {
    return spellingsOf(this.#layout, name);
  }

  get spellings(): string[] {
    return Object.entries(this.#layout.names).flat(2);
  }

  named(fields: Field[]): Field[] {
    return fields.map(({ name, value }) => ({ name: this.nameOf(name), value }));
  }

  /** A column that the user left out is no misfit. */
  fits(fields: Field[]): boolean {
    return this.#fits.every(([name, regex]) => {
      const field = fields.find((each) => each.name === name);
      return !field || regex.test(field.value);
    });
  }
}

export const hasAll = (wanted: string[][], names: string[]) =>
  wanted.every((choices) => choices.some((name) => names.includes(name)));

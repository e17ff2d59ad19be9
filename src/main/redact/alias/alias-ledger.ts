import * as z from 'zod';
import { TextTable } from '../text-table.ts';

/** The alias map as the case stores it. A value's number is its place in its series, from 1. */
export const AliasMap = z.object({
  /** Shuffles subnets, differently in each case. */
  salt: z.string().default(''),
  series: z.record(z.string(), z.array(z.string())).default({}),
  /** Names as the case first writes them, where that is not in lower case. */
  spellings: z.array(z.string()).default([]),
  /** Added to the number in a name's alias. It is above 0 only in a case made of a redacted copy. */
  base: z.int().default(0),
});
export type AliasMap = z.infer<typeof AliasMap>;

/** Beyond all numbers of the case that a copy came from. */
export const BASE_IN_COPY = 5_000_000;

/** Numbers values, in series such as `host`. A number, once issued, never means anything else. */
export class AliasLedger {
  readonly map: AliasMap;
  /** A worker thread's copy issues nothing: the threads would not agree. */
  readonly #closed: boolean;
  /** Such as `user-1000`: real names of the case that are shaped like aliases. */
  readonly #taken: Set<string>;
  /** By series, then by value. */
  readonly #numbers = new Map<string, TextTable<number>>();
  readonly #spellings: Map<string, string>;

  constructor(map: AliasMap, taken: Iterable<string>, closed: boolean) {
    this.map = map;
    this.#taken = new Set(taken);
    this.#closed = closed;
    this.#spellings = new Map(map.spellings.map((name) => [name.toLowerCase(), name]));
    for (const [series, values] of Object.entries(map.series)) {
      const numbers = this.#numbersIn(series);
      for (const [index, value] of values.entries()) {
        if (this.isIssued(series, index + 1)) numbers.set(value, index + 1);
      }
    }
  }

  /** Undefined where it has none, and none can be issued. */
  numberOf(series: string, value: string, highest = Infinity): number | undefined {
    const known = this.#numbersIn(series).get(value);
    if (known !== undefined) return known;
    const values = (this.map.series[series] ??= []);
    while (!this.#closed && this.#isTaken(series, values.length + 1)) values.push('');
    if (this.#closed || values.length >= highest) return undefined;
    return this.#numbersIn(series).set(value, values.push(value));
  }

  /** Takes a name in lower case and as it is written. */
  noteSpelling(name: string, written: string): void {
    if (written === name || written.toLowerCase() !== name || this.#spellings.has(name)) return;
    this.#spellings.set(name, written);
    this.map.spellings.push(written);
  }

  spellingOf(name: string): string {
    return this.#spellings.get(name) ?? name;
  }

  has(series: string, value: string): boolean {
    return this.#numbersIn(series).get(value) !== undefined;
  }

  valueOf(series: string, number: number): string | undefined {
    return this.map.series[series]?.[number - 1] || undefined;
  }

  isIssued(series: string, number: number): boolean {
    return !this.#isTaken(series, number) && this.valueOf(series, number) !== undefined;
  }

  #isTaken(series: string, number: number): boolean {
    return this.#taken.size > 0 && this.#taken.has(`${series}-${number}`);
  }

  #numbersIn(series: string): TextTable<number> {
    if (!this.#numbers.has(series)) this.#numbers.set(series, new TextTable('exact'));
    return this.#numbers.get(series)!;
  }
}

import { isWordCode } from './find/detection.ts';

const SPACE = 32;
const LINE_FEED = 10;

/** A text while stretches of it are replaced, from left to right. */
export class Edits {
  readonly #original: string;
  #result = '';
  /** Where each edit starts and ends in the result. An alias between blanks bares nothing. */
  readonly #places: number[] = [];
  /** Where the last edit ended in the original. */
  #done = 0;

  constructor(original: string) {
    this.#original = original;
  }

  get isEmpty(): boolean {
    return this.#done === 0;
  }

  covers(end: number): boolean {
    return end <= this.#done;
  }

  /** What an earlier edit has covered of the stretch is gone already. */
  replace(start: number, end: number, written: string, isAlias = true): void {
    const original = this.#original;
    const kept = original.slice(this.#done, Math.max(this.#done, start));
    this.#result += kept + written;
    const { length } = this.#result;
    const standsAlone =
      kept !== '' && isBlank(original.charCodeAt(start - 1)) && isBlank(original.charCodeAt(end));
    if (!isAlias || !standsAlone) this.#places.push(length - written.length, length);
    this.#done = end;
  }

  /** The text as it now reads. */
  result(): string {
    return this.#result + this.#original.slice(this.#done);
  }

  /**
   * Each distinct stretch of the result that reads otherwise than before: an edit, up to the spaces
   * around it. One that splits a word may bare the start of a longer name, so it takes its line.
   */
  changesIn(result: string): string[] {
    const changes = new Set<string>();
    let [wordsEnd, linesEnd] = [0, 0];
    for (let at = 0; at < this.#places.length; at += 2) {
      let [start, end] = [this.#places[at]!, this.#places[at + 1]!];
      const splitsWord =
        isWordCode(result.charCodeAt(start - 1)) || isWordCode(result.charCodeAt(end));
      if (end <= linesEnd || (end <= wordsEnd && !splitsWord)) continue;
      const isBound = splitsWord ? isLineFeed : isBlank;
      const earliest = splitsWord ? linesEnd : wordsEnd;
      while (start > earliest && !isBound(result.charCodeAt(start - 1))) start--;
      while (end < result.length && !isBound(result.charCodeAt(end))) end++;
      changes.add(result.slice(start, end));
      wordsEnd = end;
      if (splitsWord) linesEnd = end;
    }
    return [...changes];
  }
}

const isBlank = (code: number) => code === SPACE || code === LINE_FEED;
const isLineFeed = (code: number) => code === LINE_FEED;

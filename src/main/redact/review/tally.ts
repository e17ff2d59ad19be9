import { VALUE_CLASSES, type ClassCount, type ReviewedValue } from '../../../shared/redaction.ts';
import { detached } from '../remembering.ts';
import { lineAfter, lineBefore } from '../find/detection.ts';

const EXAMPLE_REACH = 60;
/** A firewall's log may hold millions of addresses. Those beyond this many are replaced unlisted. */
const MOST_LISTED = 200_000;

export function exampleAt(text: string, start: number, end: number): string {
  const before = lineBefore(text, start, EXAMPLE_REACH);
  const after = lineAfter(text, end, EXAMPLE_REACH);
  return detached((before + text.slice(start, Math.min(end, start + 200)) + after).trim());
}

/** Counts each distinct value that was replaced or kept. */
export class Tally {
  readonly #values = new Map<string, ReviewedValue>();

  /** False for a value that has yet to be added. */
  count(key: string): boolean {
    const known = this.#values.get(key);
    if (known) known.count++;
    return known !== undefined;
  }

  add(key: string, value: ReviewedValue): void {
    const known = this.#values.get(key);
    if (known) known.count += value.count;
    else if (this.#values.size < MOST_LISTED) this.#values.set(key, value);
  }

  entries(): [string, ReviewedValue][] {
    return [...this.#values];
  }

  merge(entries: [string, ReviewedValue][]): void {
    for (const [key, value] of entries) this.add(key, value);
  }

  values(): ReviewedValue[] {
    const rank = (value: ReviewedValue) => VALUE_CLASSES.indexOf(value.class);
    return [...this.#values.values()].sort(
      (one, other) => rank(one) - rank(other) || other.count - one.count,
    );
  }

  counts(): ClassCount[] {
    const byClass = Map.groupBy(
      this.values().filter(({ kept }) => !kept),
      (value) => value.class,
    );
    return [...byClass].map(([kind, values]) => ({
      class: kind,
      values: values.length,
      occurrences: values.reduce((sum, { count }) => sum + count, 0),
    }));
  }
}

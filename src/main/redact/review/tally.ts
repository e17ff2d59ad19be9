import { VALUE_CLASSES, type ValueClass } from '../../../shared/redaction.ts';
import type { ClassCount, ReviewedValue } from '../../../shared/redaction.ts';
import { detached } from '../../detached.ts';
import { lineAfter, lineBefore } from '../find/detection.ts';

const EXAMPLE_REACH = 60;
/** A firewall's log may hold millions of addresses. Those beyond this many share one row. */
const MOST_LISTED = 200_000;
const UNLISTED = '';

export function exampleAt(text: string, start: number, end: number): string {
  const before = lineBefore(text, start, EXAMPLE_REACH);
  const after = lineAfter(text, end, EXAMPLE_REACH);
  return detached((before + text.slice(start, Math.min(end, start + 200)) + after).trim());
}

/** How often a value was met, with its row unless that was handed over before. */
export type Counted = [kind: ValueClass, name: string, count: number, row?: ReviewedValue];

/** Counts each distinct value that was replaced or kept. */
export class Tally {
  readonly #classes = new Map(
    VALUE_CLASSES.map((kind) => [kind, { rows: new Map<string, ReviewedValue>(), handedOver: 0 }]),
  );

  /** The row in which to count a value. `name` is the same for all its spellings. */
  rowOf(kind: ValueClass, name: string, describe: () => ReviewedValue | undefined): ReviewedValue {
    const { rows } = this.#classes.get(kind)!;
    const listed = rows.get(name);
    if (listed) return listed;
    const row = describe();
    const key = row && (rows.size < MOST_LISTED || row.kept) ? name : UNLISTED;
    if (!rows.has(key)) rows.set(key, { ...row!, count: 0 });
    return rows.get(key)!;
  }

  /** What was counted since the last call, for another thread's tally. */
  handOver(): Counted[] {
    const counted: Counted[] = [];
    for (const [kind, ofClass] of this.#classes) {
      let known = ofClass.handedOver;
      for (const [name, row] of ofClass.rows) {
        if (known-- <= 0) counted.push([kind, name, row.count, row]);
        else if (row.count > 0) counted.push([kind, name, row.count]);
        row.count = 0;
      }
      ofClass.handedOver = ofClass.rows.size;
    }
    return counted;
  }

  /** Takes what a thread has handed over, in its order. */
  merge(counted: Counted[]): void {
    for (const [kind, name, count, row] of counted)
      this.rowOf(kind, name, () => row).count += count;
  }

  values(): ReviewedValue[] {
    return [...this.#classes.values()].flatMap(({ rows }) => {
      const listed = [...rows.values()].filter((row) => row !== rows.get(UNLISTED));
      return listed.sort((one, other) => other.count - one.count);
    });
  }

  counts(): ClassCount[] {
    return [...this.#classes].flatMap(([kind, { rows }]) => {
      const replaced = [...rows.values()].filter(({ kept }) => !kept);
      const occurrences = replaced.reduce((sum, { count }) => sum + count, 0);
      const distinct = rows.has(UNLISTED)
        ? { values: replaced.length - 1, isOver: true }
        : { values: replaced.length };
      return occurrences === 0 ? [] : { class: kind, ...distinct, occurrences };
    });
  }
}

import { randomUUID } from 'node:crypto';
import { VALUE_CLASSES, type ValueClass } from '../../../shared/redaction.ts';
import type { ClassCount, ReviewedValue } from '../../../shared/redaction.ts';
import { detached } from '../../detached.ts';
import { TextTable } from '../text-table.ts';
import { lineAfter, lineBefore } from '../find/detection.ts';

const EXAMPLE_REACH = 60;
/** A firewall's log may hold millions of addresses. Those beyond this many share one row. */
const MOST_LISTED = 200_000;

export function exampleAt(text: string, start: number, end: number): string {
  const before = lineBefore(text, start, EXAMPLE_REACH);
  const after = lineAfter(text, end, EXAMPLE_REACH);
  return detached((before + text.slice(start, Math.min(end, start + 200)) + after).trim());
}

export interface Row {
  kind: ValueClass;
  /** The same for all of a value's spellings. Empty in the row of those that are not listed. */
  name: string;
  kept: boolean;
  count: number;
  /** Only a review needs these. */
  details?: Pick<ReviewedValue, 'value' | 'alias' | 'example'>;
}

/** What a thread's tally has counted since it last told: the new rows, and a count for each row. */
export interface Counted {
  tally: string;
  fresh: Row[];
  counts: Float64Array;
}

/** Counts each distinct value that was replaced or kept. */
export class Tally {
  readonly #id = randomUUID();
  readonly #rows: Row[] = [];
  readonly #byName = new Map(VALUE_CLASSES.map((kind) => [kind, new TextTable<Row>('exact')]));
  #handedOver = 0;
  /** Our rows for those of each other tally. */
  readonly #merged = new Map<string, Row[]>();

  /** The row in which to count a value. */
  rowOf(kind: ValueClass, name: string, kept: boolean, describe?: () => Row['details']): Row {
    const rows = this.#byName.get(kind)!;
    const listed = rows.get(name);
    if (listed) return listed;
    if (rows.size >= MOST_LISTED && !kept && name !== '') return this.rowOf(kind, '', false);
    this.#rows.push(rows.set(name, { kind, name, kept, count: 0, details: describe?.() }));
    return this.#rows.at(-1)!;
  }

  handOver(): Counted {
    const counts = new Float64Array(this.#rows.map(({ count }) => count));
    for (const row of this.#rows) row.count = 0;
    const fresh = this.#rows.slice(this.#handedOver);
    this.#handedOver = counts.length;
    return { tally: this.#id, fresh, counts };
  }

  /** Takes what another tally has handed over, in its order. */
  merge({ tally, fresh, counts }: Counted): void {
    const added = fresh.map((row) => this.rowOf(row.kind, row.name, row.kept, () => row.details));
    const rows = (this.#merged.get(tally) ?? []).concat(added);
    this.#merged.set(tally, rows);
    for (let at = 0; at < rows.length; at++) rows[at]!.count += counts[at]!;
  }

  values(): ReviewedValue[] {
    const rank = ({ kind }: Row) => VALUE_CLASSES.indexOf(kind);
    return this.#rows
      .toSorted((one, other) => rank(one) - rank(other) || other.count - one.count)
      .flatMap(({ kind, kept, count, details }) =>
        details ? { class: kind, ...details, count, kept } : [],
      );
  }

  counts(): ClassCount[] {
    return VALUE_CLASSES.flatMap((kind) => {
      const rows = this.#rows.filter((row) => row.kind === kind && !row.kept);
      const values = rows.filter(({ name }) => name !== '').length;
      const occurrences = rows.reduce((sum, { count }) => sum + count, 0);
      const over = values < rows.length && { isOver: true };
      return rows.length === 0 ? [] : { class: kind, values, ...over, occurrences };
    });
  }
}

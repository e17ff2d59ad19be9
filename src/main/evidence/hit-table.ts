import { NumberColumn, SharedColumn } from './columns.ts';
import { RecordHit, type Hit, type RecordKind } from './hit.ts';
import { valueOf, type Inquiry } from './inquiry.ts';

/** So many hits are objects at once, while their values are read. */
const BATCH = 5000;

/** Hits as columns, since a storm has millions. Each is known by its row, and row 0 stands for none. */
export class HitTable {
  readonly #inquiry: Inquiry;
  readonly #ids = new NumberColumn();
  readonly #times = new NumberColumn();
  readonly #hosts = new SharedColumn<string | null>();
  readonly #values = new SharedColumn<Hit['values']>();
  readonly #kinds = new SharedColumn<RecordKind>();
  /** What is not one record is kept as it is. */
  readonly #others = new SharedColumn<Hit>();
  readonly #listRows = new WeakMap<readonly Hit[], number>();
  #nextRow = 1;

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
  }

  add(hit: Hit): number {
    const row = this.#nextRow++;
    this.#times.set(row, hit.time);
    this.#ids.set(row, hit.record?.id ?? 0);
    if (hit instanceof RecordHit) {
      this.#hosts.set(row, hit.host);
      this.#values.set(row, hit.values);
      this.#kinds.set(row, hit.kind);
    } else {
      this.#others.set(row, hit);
    }
    return row;
  }

  /** The row of a list's first hit. The others follow it, and no list is added twice. */
  addList(hits: readonly Hit[]): number {
    if (!this.#listRows.has(hits)) {
      this.#listRows.set(hits, this.#nextRow);
      for (const hit of hits) this.add(hit);
    }
    return this.#listRows.get(hits)!;
  }

  at(row: number): Hit | undefined {
    const kind = this.#kinds.at(row);
    if (!kind) return this.#others.at(row);
    const hit = new RecordHit(this.#ids.at(row), this.timeAt(row), this.#hosts.at(row)!, kind);
    hit.values = this.#values.at(row)!;
    return hit;
  }

  timeAt(row: number): number {
    return this.#times.at(row);
  }

  /** In time order. Records of one instant keep their stored order. */
  compare(one: number, other: number): number {
    const [time, otherTime] = [this.timeAt(one), this.timeAt(other)];
    return time === otherTime ? this.#ids.at(one) - this.#ids.at(other) : time - otherTime;
  }

  /** Every hit once, in time order. Spoils `rows`. */
  inOrder(rows: number[]): number[] {
    rows.sort((one, other) => this.compare(one, other));
    // Two searches give two hits for one record, and sorting has put them side by side.
    if (this.at(rows[0] ?? 0)?.record) {
      return rows.filter((row, at) => at === 0 || this.compare(row, rows[at - 1]!) !== 0);
    }
    return [...new Map(rows.map((row) => [this.at(row), row])).values()];
  }

  /** Records are read in stored order, so that each block is unpacked once. */
  valuesOf(rows: readonly number[], name: string): (string | undefined)[] {
    const isUnread = (row: number) => row > 0 && !(name in this.at(row)!.values);
    const unread = name === 'host' ? [] : rows.filter(isUnread);
    unread.sort((one, other) => this.#ids.at(one) - this.#ids.at(other));
    for (let start = 0; start < unread.length; start += BATCH) {
      const batch = unread.slice(start, start + BATCH);
      const hits = batch.map((row) => this.at(row)!);
      this.#inquiry.read(hits, [name]);
      for (const [at, row] of batch.entries()) this.#values.set(row, hits[at]!.values);
    }
    return rows.map((row) => valueOf(this.at(row), name));
  }
}

/** Some hits of a table, in time order. */
export class Hits {
  readonly #table: HitTable;
  readonly #rows: readonly number[];
  readonly #values = new Map<string, string[]>();

  constructor(table: HitTable, rows: number[]) {
    this.#table = table;
    this.#rows = table.inOrder(rows);
  }

  get length(): number {
    return this.#rows.length;
  }

  at(index: number): Hit | undefined {
    return this.#table.at(this.#rows.at(index) ?? 0);
  }

  each(): IteratorObject<Hit> {
    return this.#rows.values().map((row) => this.#table.at(row)!);
  }

  /** Of those that have one. A finding asks for the same few again and again. */
  valuesOf(name: string): string[] {
    if (!this.#values.has(name)) {
      const values = this.#table.valuesOf(this.#rows, name).filter((value) => value !== undefined);
      this.#values.set(name, values);
    }
    return this.#values.get(name)!;
  }
}

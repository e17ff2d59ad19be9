import { NumberColumn, SharedColumn } from './columns.ts';
import { HitTable, Hits } from './hit-table.ts';
import { FAILS, holdsWithOnly, type Answer, type Hit, type Match } from './hit.ts';
import type { Inquiry } from './inquiry.ts';

/** One clause's answers, by the match's row. The numbers are rows of the hits. */
class AnswerColumns {
  /** Whether it holds, or what to collect where the bundle cannot tell. Undefined until asked. */
  readonly verdict = new SharedColumn<boolean | string>();
  readonly nearest = new NumberColumn();
  readonly start = new NumberColumn();
  readonly end = new NumberColumn();
}

/** All the matches of one chain of clauses, as columns. */
export class MatchTable {
  readonly hits: HitTable;
  readonly answers: AnswerColumns[];
  #count = 0;

  constructor(inquiry: Inquiry, clauses: number) {
    this.hits = new HitTable(inquiry);
    this.answers = Array.from({ length: clauses }, () => new AnswerColumns());
  }

  get count(): number {
    return this.#count;
  }

  add(match: Match): void {
    const row = this.#count++;
    match.forEach((answer, place) => this.set(row, place, answer));
  }

  set(row: number, place: number, answer: Answer): void {
    const columns = this.answers[place]!;
    columns.verdict.set(row, answer.holds === null ? answer.collect : answer.holds);
    if (!answer.holds) return;
    const { nearest, found } = answer;
    const offset = found ? this.hits.addList(found.hits) : 0;
    const start = found ? offset + found.start : 0;
    columns.start.set(row, start);
    columns.end.set(row, found ? offset + found.end : 0);
    if (!nearest) return;
    columns.nearest.set(row, nearest === found?.hits[found.start] ? start : this.hits.add(nearest));
  }

  /** With only the nearest hit of each answer. */
  matchAt(row: number): Match {
    const match: Match = [];
    for (const [place, { verdict, nearest }] of this.answers.entries()) {
      const holds = verdict.at(row);
      if (typeof holds === 'string') match[place] = { holds: null, collect: holds };
      else if (holds) match[place] = holdsWithOnly(this.hits.at(nearest.at(row)));
      else if (holds === false) match[place] = FAILS;
    }
    return match;
  }

  /** By the hits of the first clause. Spoils `rows`. */
  inTimeOrder(rows = Array.from({ length: this.#count }, (_, row) => row)): Matches {
    const { nearest } = this.answers[0]!;
    rows.sort((one, other) => this.hits.compare(nearest.at(one), nearest.at(other)));
    return new Matches(this, rows);
  }
}

/** Some matches of one table. They become objects only while a clause is put to them. */
export class Matches {
  readonly #table: MatchTable;
  readonly #rows: readonly number[];

  constructor(table: MatchTable, rows: readonly number[]) {
    this.#table = table;
    this.#rows = rows;
  }

  /** All of them, in time order. There is at least one list. */
  static joined(lists: readonly Matches[]): Matches {
    return lists[0]!.#table.inTimeOrder(lists.flatMap((list) => list.#rows));
  }

  get length(): number {
    return this.#rows.length;
  }

  slice(start: number, end?: number): Matches {
    return new Matches(this.#table, this.#rows.slice(start, end));
  }

  pick(indexes: readonly number[]): Matches {
    const rows = indexes.map((index) => this.#rows[index]!);
    return new Matches(this.#table, rows);
  }

  /** The first and the last of a long list. */
  bothEnds(limit: number): Matches {
    if (this.length <= limit) return this;
    return Matches.joined([this.slice(0, limit / 2), this.slice(-limit / 2)]);
  }

  /** The nearest hit that a clause found for one match. A negative index counts from the end. */
  hitAt(index: number, place = 0): Hit | undefined {
    const row = this.#rows.at(index);
    return row === undefined ? undefined : this.#table.hits.at(this.#nearest(row, place));
  }

  /** The first clause's hit of each match. */
  firstHits(): IteratorObject<Hit> {
    return this.#rows.keys().map((index) => this.hitAt(index)!);
  }

  /** For each match, a value of the nearest hit that a clause found. */
  valuesOf(place: number, name: string): (string | undefined)[] {
    const nearest = this.#rows.map((row) => this.#nearest(row, place));
    return this.#table.hits.valuesOf(nearest, name);
  }

  /** Each different verdict of a clause: true, false, or what to collect. None before it is asked. */
  verdictsAt(place: number): (boolean | string)[] {
    const { verdict } = this.#table.answers[place]!;
    const verdicts = new Set(this.#rows.values().map((row) => verdict.at(row)));
    return [...verdicts].filter((each) => each !== undefined);
  }

  /** All that one clause found for them. */
  hitsAt(place: number): Hits {
    const { nearest, start, end } = this.#table.answers[place]!;
    const found: number[] = [];
    const withRuns: number[] = [];
    for (const row of this.#rows) {
      if (end.at(row) > 0) withRuns.push(row);
      else if (nearest.at(row) > 0) found.push(nearest.at(row));
    }
    // Many runs overlap, so each hit is walked over once.
    let reached = 0;
    for (const row of withRuns.sort((one, other) => start.at(one) - start.at(other))) {
      for (let hit = Math.max(start.at(row), reached); hit < end.at(row); hit++) found.push(hit);
      reached = Math.max(reached, end.at(row));
    }
    return new Hits(this.#table.hits, found);
  }

  /** Adds one more clause's answers. */
  async extend(place: number, answer: (matches: Match[]) => Promise<Answer[]>): Promise<void> {
    const answers = await answer(this.#rows.map((row) => this.#table.matchAt(row)));
    for (const [at, row] of this.#rows.entries()) this.#table.set(row, place, answers[at]!);
  }

  #nearest(row: number, place: number): number {
    return this.#table.answers[place]!.nearest.at(row);
  }
}

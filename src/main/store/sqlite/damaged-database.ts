import { Database } from './database.ts';
import { isDamage } from './failures.ts';

/** Far above any row's id. */
const LAST_ROW = 2 ** 32;

/** Past a broken page, ids are tried one by one at first, and then in ever longer steps. */
const stepAfter = (skipped: number) => 1 + Math.floor(skipped / 64);

/** Reads what can still be read of a file that may be damaged. */
export class DamagedDatabase {
  /** The tables of which rows may have been lost. */
  readonly incomplete = new Set<string>();
  readonly #db: Database;

  constructor(path: string) {
    this.#db = new Database(path, { defensive: false });
    // Only so does SQLite read a file that is shorter than its header says.
    this.#db.run('PRAGMA writable_schema = ON');
  }

  *rows<Row>(table: string): Iterable<Row> {
    const sql = `SELECT rowid AS rowId, * FROM ${table} WHERE rowid >= ? ORDER BY rowid LIMIT 1`;
    for (let next = 1, skipped = 0; next < LAST_ROW;) {
      let found: { rowId: number } | undefined;
      try {
        found = this.#db.get(sql, next);
      } catch (error) {
        if (!isDamage(error)) throw error;
        this.incomplete.add(table);
        next += stepAfter(skipped);
        skipped += stepAfter(skipped);
        continue;
      }
      if (!found) return;
      const { rowId, ...row } = found;
      [next, skipped] = [Math.max(next, rowId) + 1, 0];
      yield row as Row;
    }
  }

  close(): void {
    this.#db.close();
  }
}

import { crc32 } from 'node:zlib';
import type { NewSetting } from '../../formats/format.ts';
import type { BuiltBlock } from './block-builder.ts';
import { indexDb } from '../sqlite/connections.ts';
import { WriteBatch, type Database } from '../sqlite/database.ts';
import { unionOf } from '../filters/filter-builder.ts';
import type { Reading } from './readings.ts';

const ROW_BYTES = 200;

const TABLES_BY_FILE = ['readings', 'blocks', 'groupFilters', 'settings', 'keys'];
const HOLDS_FILE = TABLES_BY_FILE.map((table) => `SELECT 1 FROM ${table} WHERE file = ?1`).join(
  ' UNION ALL ',
);

/** Writes files to the index. A file counts as indexed from the commit of its reading, which is last. */
export class IndexWriter {
  readonly #db: Database;
  readonly #batch: WriteBatch;

  constructor(caseDir: string) {
    this.#db = indexDb(caseDir);
    this.#batch = new WriteBatch(this.#db);
  }

  /** Removes all that the index holds of a file, from a finished reading or a broken-off one. */
  forget(file: number): void {
    this.#batch.add(ROW_BYTES, () => {
      if (!this.#db.get(HOLDS_FILE, file)) return;
      for (const table of ['filters', 'bodies']) {
        const sql = `DELETE FROM ${table} WHERE block IN (SELECT id FROM blocks WHERE file = ?)`;
        this.#db.run(sql, file);
      }
      for (const table of TABLES_BY_FILE) {
        this.#db.run(`DELETE FROM ${table} WHERE file = ?`, file);
      }
    });
  }

  /** Sets so many ids of blocks aside, at once, and returns the first. */
  reserveBlocks(count: number): number {
    let first = 0;
    const insert = (id: number | null) => this.#db.run(`INSERT INTO blocks VALUES (?, 0, '')`, id);
    // The table never gives out an id below one that it has held.
    this.#db.transaction(() => {
      first = insert(null);
      this.#db.run('DELETE FROM blocks WHERE id IN (?, ?)', first, insert(first + count));
    });
    return first;
  }

  /** With no `reserved` id, it takes the next. */
  addBlock(file: number, block: BuiltBlock, group: number, reserved: number | null): void {
    const { summary, filter, columns, text, details } = block;
    const bytes = filter.length + columns.length + (text?.length ?? 0) + (details?.length ?? 0);
    const json = JSON.stringify({ ...summary, group });
    this.#batch.add(bytes, () => {
      const id = this.#db.run('INSERT INTO blocks VALUES (?, ?, ?)', reserved, file, json);
      this.#db.run('INSERT INTO filters VALUES (?, ?, ?)', id, filter, crc32(filter));
      this.#db.run('INSERT INTO bodies VALUES (?, ?, ?, ?)', id, columns, text, details);
    });
  }

  /** Adds to the line numbers of a file's blocks from one id up to another. */
  moveLines(file: number, from: number, to: number, lines: number): void {
    const moved = `json_set(summary, '$.firstLine', (summary ->> 'firstLine') + CAST(? AS INTEGER))`;
    const sql = `UPDATE blocks SET summary = ${moved} WHERE id >= ? AND id < ? AND file = ?`;
    this.#batch.add(0, () => this.#db.run(sql, lines, from, to, file));
  }

  /** For the blocks of a file's group with that number. One block alone needs none. */
  addGroupFilter(file: number, number: number, filters: Uint8Array[]): void {
    if (filters.length < 2) return;
    const bits = unionOf(filters);
    this.#batch.add(bits.length, () => {
      this.#db.run('INSERT INTO groupFilters VALUES (?, ?, ?, ?)', file, number, bits, crc32(bits));
    });
  }

  addKey(file: number, key: string): void {
    this.#batch.add(ROW_BYTES, () => {
      this.#db.run('INSERT OR IGNORE INTO keys VALUES (?, ?)', file, key);
    });
  }

  addSetting(file: number, { line, key, name, value, type = 'text' }: NewSetting): void {
    this.#batch.add(ROW_BYTES + value.length, () => {
      const sql = 'INSERT INTO settings VALUES (?, ?, ?, ?, ?, ?)';
      this.#db.run(sql, file, line, key, name, value, type);
    });
  }

  addReading(file: number, reading: Reading): void {
    const json = JSON.stringify(reading);
    this.#batch.add(json.length, () => {
      this.#db.run('INSERT INTO readings VALUES (?, ?)', file, json);
    });
  }

  /** Nothing is written during `work`, so that it can be stopped at any point. */
  holding(work: () => void): void {
    this.#batch.holding(work);
  }

  flush(): void {
    this.#batch.flush();
  }
}

import { existsSync, statSync } from 'node:fs';
import {
  DatabaseSync,
  type DatabaseSyncOptions,
  type SQLInputValue,
  type StatementSync,
} from 'node:sqlite';
import { pathToFileURL } from 'node:url';
import { UserError } from '../../../shared/errors.ts';
import { isReadOnly } from './failures.ts';

const WAIT_FOR_WRITER_MS = 60_000;

/** A writer that finds the log this long moves it into the file itself, and waits for the disk. */
const LOG_BYTES = 64 << 20;

const NEWER_CASE =
  'This case was saved by a newer Bundlescope. Open it with that one; it is unchanged.';

interface Tuning {
  /** A commit survives a power cut, at the price of waiting for the disk. */
  durable?: boolean;
  pageBytes?: number;
}

/** SQLite takes no server's name in a URI, so that of a Windows share goes into the path. */
function immutableUri(path: string): string {
  const { host, pathname } = pathToFileURL(path);
  return `file://${host && `//${host}`}${pathname}?immutable=1`;
}

const hasLog = (path: string) => !!statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;

/** One connection. Each thread has its own, and they take turns to write. */
export class Database {
  readonly #db: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, options: DatabaseSyncOptions = {}) {
    this.#db = new DatabaseSync(path, { timeout: WAIT_FOR_WRITER_MS, ...options });
  }

  /**
   * Even a reader makes files beside a database in WAL mode, unless it is opened as immutable
   * (sqlite.org/wal.html, section 5). That overlooks the log, so it will not do where one is left.
   */
  static open(path: string, tuning: Tuning): Database {
    let db: Database | undefined;
    try {
      db = new Database(path);
      db.#configure(tuning);
      return db;
    } catch (error) {
      db?.close();
      if (!isReadOnly(error) || !existsSync(path) || hasLog(path)) throw error;
    }
    db = new Database(immutableUri(path), { readOnly: true });
    db.run('PRAGMA temp_store = MEMORY');
    return db;
  }

  #configure({ durable = false, pageBytes = 4096 }: Tuning): void {
    // Temporary tables stay in memory, as nothing may go to the system's temp folder.
    this.#db.exec(`
      PRAGMA page_size = ${pageBytes};
      PRAGMA temp_store = MEMORY;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = ${durable ? 'FULL' : 'NORMAL'};
      PRAGMA wal_autocheckpoint = ${LOG_BYTES / pageBytes};
      PRAGMA journal_size_limit = ${LOG_BYTES};
    `);
  }

  get version(): number {
    return this.get<{ user_version: number }>('PRAGMA user_version')!.user_version;
  }

  /** Brings the file up to date: `steps[n]` leads from version n to n + 1. */
  migrate(steps: readonly string[]): void {
    if (this.version > steps.length) throw new UserError(NEWER_CASE);
    while (this.version < steps.length) {
      this.upgrade(steps[this.version]!, this.version + 1);
    }
  }

  upgrade(sql: string, version: number): void {
    this.transaction(() => this.#db.exec(`${sql}; PRAGMA user_version = ${version}`));
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined;
  }

  /** Returns the id of the last row inserted. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#statement(sql).run(...values).lastInsertRowid);
  }

  transaction(work: () => void): void {
    this.#db.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.#db.exec('COMMIT');
    } finally {
      if (this.#db.isTransaction) this.#db.exec('ROLLBACK');
    }
  }

  close(): void {
    this.#db.close();
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare(sql)));
    return statement;
  }
}

const BATCH_BYTES = 2 << 20;

/** Gathers writes into few, short transactions, so that threads seldom wait for each other. */
export class WriteBatch {
  readonly #db: Database;
  #writes: (() => void)[] = [];
  #bytes = 0;
  #isHeld = false;

  constructor(db: Database) {
    this.#db = db;
  }

  add(bytes: number, write: () => void): void {
    this.#writes.push(write);
    this.#bytes += bytes;
    if (this.#bytes >= BATCH_BYTES && !this.#isHeld) this.flush();
  }

  holding(work: () => void): void {
    this.#isHeld = true;
    try {
      work();
    } finally {
      this.#isHeld = false;
    }
    if (this.#bytes >= BATCH_BYTES) this.flush();
  }

  flush(): void {
    if (this.#writes.length === 0) return;
    this.#db.transaction(() => this.#writes.forEach((write) => write()));
    this.#writes = [];
    this.#bytes = 0;
  }
}

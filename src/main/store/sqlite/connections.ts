import { rmSync } from 'node:fs';
import { replaceFile } from '../../replace-file.ts';
import { cacheVersion } from '../../cache/version.ts';
import { casePaths } from '../case-folder.ts';
import { CONTENT_MIGRATIONS, INDEX_SCHEMA } from '../schemas.ts';
import { Database } from './database.ts';
import { damaged } from './failures.ts';

/** A row that is just over half a page wastes the rest, so pages are well below the usual row. */
const PAGE_BYTES = { content: 16384, index: 4096 };

/** This thread's connections, by case folder. */
const open = { content: new Map<string, Database>(), index: new Map<string, Database>() };

function connect(
  caseDir: string,
  name: keyof typeof open,
  prepare: (db: Database) => void,
  path?: string,
) {
  let db = open[name].get(caseDir);
  if (db) return db;
  db = Database.open(path ?? casePaths(caseDir)[name], { pageBytes: PAGE_BYTES[name] });
  try {
    prepare(db);
  } catch (error) {
    db.close();
    throw error;
  }
  open[name].set(caseDir, db);
  return db;
}

export const contentDb = (caseDir: string) =>
  connect(caseDir, 'content', (db) => db.migrate(CONTENT_MIGRATIONS));

/** SQLite's `user_version` has 32 bits, and 0 marks a new file. */
const indexVersion = () => Number.parseInt(cacheVersion('index').slice(0, 7), 16) + 1;

/** An index that other code made counts as damaged: it is made again, never migrated. */
export const indexDb = (caseDir: string) =>
  connect(caseDir, 'index', (db) => {
    if (db.version === 0) db.upgrade(INDEX_SCHEMA, indexVersion());
    if (db.version !== indexVersion()) throw damaged('The index');
  });

/** For a case that cannot be written. Only this thread sees it, and only until `disconnect`. */
export function keepIndexInMemory(caseDir: string): void {
  disconnect(caseDir);
  connect(caseDir, 'index', (db) => db.upgrade(INDEX_SCHEMA, indexVersion()), ':memory:');
}

export function disconnect(caseDir: string): void {
  for (const connections of Object.values(open)) {
    connections.get(caseDir)?.close();
    connections.delete(caseDir);
  }
}

/** No other thread may have it open. */
export function discardIndex(caseDir: string): void {
  disconnect(caseDir);
  remove(casePaths(caseDir).index, ['-wal', '-shm', '']);
}

/** Puts the content of another folder in place of the case's. No other thread may have either open. */
export function replaceContent(caseDir: string, from: string): void {
  discardIndex(caseDir);
  remove(casePaths(caseDir).content, ['-wal', '-shm']);
  replaceFile(casePaths(from).content, casePaths(caseDir).content);
}

function remove(path: string, suffixes: string[]): void {
  for (const suffix of suffixes) {
    rmSync(path + suffix, { recursive: true, force: true, maxRetries: 10 });
  }
}

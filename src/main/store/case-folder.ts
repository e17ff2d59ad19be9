import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmdirSync,
  readdirSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { UserError } from '../../shared/errors.ts';
import { isBusy } from './sqlite/failures.ts';

/** The engineer's work and the bundle's bytes are kept. The index and the spool can be made again. */
export const casePaths = (dir: string) => ({
  work: join(dir, 'work.sqlite'),
  content: join(dir, 'content.sqlite'),
  index: join(dir, 'index.sqlite'),
  spool: join(dir, 'spool'),
  lock: join(dir, 'lock'),
});

export const isCaseFolder = (dir: string) => existsSync(casePaths(dir).work);

/** One of a case's own files or folders, or what SQLite keeps beside it, in any letter case. */
export function isCaseFile(path: string): boolean {
  const name = basename(path)
    .toLowerCase()
    .replace(/-(wal|shm|journal)$/, '');
  return Object.values(casePaths('')).includes(name) && isCaseFolder(dirname(path));
}

function makeFolder(dir: string): void {
  try {
    // A case holds the customer's secrets, so only its owner may look inside.
    mkdirSync(dir, { recursive: true, mode: 0o700 });
  } catch (error) {
    // Node tells of a read-only disk as of a missing folder.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    throw new UserError(`${dir} cannot be made: its disk is read-only, or not there.`);
  }
}

export function requireCaseFolder(dir: string, create: boolean): void {
  if (isCaseFolder(dir)) return;
  if (!create) throw new UserError(`${dir} is not a Bundlescope case.`);
  makeFolder(dir);
  if (readdirSync(dir).some((name) => !name.startsWith('lock'))) {
    throw new UserError(`${dir} holds other files. Choose a new or empty folder for the case.`);
  }
}

const NO_WRITING = new Set(['EROFS', 'EACCES', 'EPERM']);

/** It makes a folder to find out, since on Windows `access` knows neither of rights nor of disks. */
export function isWritable(dir: string): boolean {
  try {
    if (isCaseFolder(dir)) accessSync(casePaths(dir).work, constants.W_OK);
    rmdirSync(mkdtempSync(`${casePaths(dir).lock}-`));
    return true;
  } catch (error) {
    // A full disk can be written again once there is room.
    return !NO_WRITING.has((error as NodeJS.ErrnoException).code ?? '');
  }
}

/**
 * Keeps other programs from changing the case, until the returned function is called. The system
 * frees SQLite's lock when a process dies, so a crash never leaves a case locked.
 */
export function lockCase(dir: string): () => void {
  const lock = new DatabaseSync(casePaths(dir).lock);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new UserError(`The case ${dir} is open in another Bundlescope. Close it there first.`);
  }
  return () => lock.close();
}

/** Whoever next needs the folder makes it again. */
export function emptySpool(dir: string): void {
  rmSync(casePaths(dir).spool, { recursive: true, force: true, maxRetries: 10 });
}

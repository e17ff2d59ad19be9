import { UserError } from '../../../shared/errors.ts';

/** Primary result codes, from sqlite.org/rescode.html. */
const SQLITE = { busy: 5, readOnly: 8, io: 10, corrupt: 11, full: 13, cantOpen: 14, notADb: 26 };

type Coded = { code?: unknown; errcode?: unknown } | null | undefined;

function sqliteCode(error: unknown): number | undefined {
  const errcode = (error as Coded)?.errcode;
  return typeof errcode === 'number' ? errcode & 0xff : undefined;
}

const hasCode = (error: unknown, ...codes: string[]) =>
  codes.includes(String((error as Coded)?.code));

export const readOnlyCase = () =>
  new UserError('This case is read-only. Copy it to a folder of your own to change or repair it.');

export const isBusy = (error: unknown) => sqliteCode(error) === SQLITE.busy;

export const isReadOnly = (error: unknown) =>
  sqliteCode(error) === SQLITE.readOnly || sqliteCode(error) === SQLITE.cantOpen;

export const damaged = (what: string) =>
  Object.assign(new Error(`${what} is damaged`), { code: 'CASE_DAMAGED' });

export function parseStored<Value>(json: string): Value {
  try {
    return JSON.parse(json) as Value;
  } catch {
    throw damaged('The index');
  }
}

export const isDamage = (error: unknown) =>
  hasCode(error, 'CASE_DAMAGED') ||
  sqliteCode(error) === SQLITE.corrupt ||
  sqliteCode(error) === SQLITE.notADb;

/** The case could not be read or written: no fault of the file that was being read. */
export const isStorageFailure = (error: unknown) =>
  sqliteCode(error) !== undefined || isDamage(error) || hasCode(error, 'ENOSPC', 'EDQUOT');

/** Turns a failure of the disk into words that the engineer can act on. Others pass unchanged. */
export function explainFailure(error: unknown): unknown {
  const sqlite = sqliteCode(error);
  const path = (error as { path?: string } | null)?.path ?? 'the case folder';
  if (sqlite === SQLITE.full || hasCode(error, 'ENOSPC', 'EDQUOT')) {
    return new UserError('The disk is full. Free some space and try again: nothing was lost.');
  }
  if (sqlite === SQLITE.io) {
    return new UserError('The case could not be read or written. Its disk may be full or gone.');
  }
  const refused = isReadOnly(error);
  if (refused || hasCode(error, 'EROFS', 'EACCES', 'EPERM')) {
    const advice = refused ? ' Copy the case to a folder of your own, and open it there.' : '';
    return new UserError(
      `No write access to ${path}: it is read-only, or not yours to use.${advice}`,
    );
  }
  if (isDamage(error)) {
    return new UserError(
      'The case is damaged. Add the bundle to a new case; this one is unchanged.',
    );
  }
  return error;
}

import { UserError } from '../../../shared/errors.ts';
import type { Task } from '../../threads/task.ts';
import { casePaths } from '../case-folder.ts';
import { contentDb } from '../sqlite/connections.ts';
import { chunkAt, storedEntries, storedInputs, type StoredInput } from './content.ts';
import { damaged, isDamage } from '../sqlite/failures.ts';
import { allReadings } from '../index/readings.ts';

/** Whether the content has lost any of the inputs that were added to it. */
function lacksInputs(caseDir: string, added: StoredInput[]): boolean {
  const stored = new Set(storedInputs(caseDir).map(({ name }) => name));
  return added.some(({ name }) => !stored.has(name));
}

/** A content file that is missing is made anew and empty, which must not pass for an empty case. */
export function requireInputs(caseDir: string, added: StoredInput[]): void {
  if (lacksInputs(caseDir, added)) throw damaged('The stored copy');
  // A case of the first release has no list of what was added.
  if (storedInputs(caseDir).length === 0 && allReadings(caseDir).size > 0) {
    throw new UserError(`${casePaths(caseDir).content} is lost. Add the bundle to a new case.`);
  }
}

function unpackAll(caseDir: string): void {
  for (const { id, size } of storedEntries(caseDir)) {
    for (let at = 0; at < size;) at += chunkAt(caseDir, id, at).bytes.length;
  }
}

/** Checks SQLite's own structures, and every stored byte against its chunk's checksum. */
export const isContentIntact: Task<StoredInput[], boolean> = {
  name: 'is-content-intact',
  run(added, { caseDir }) {
    try {
      const db = contentDb(caseDir);
      const { integrity_check: verdict } = db.get<{ integrity_check: string }>(
        'PRAGMA integrity_check(1)',
      )!;
      if (verdict !== 'ok' || lacksInputs(caseDir, added)) return false;
      unpackAll(caseDir);
      return true;
    } catch (error) {
      if (isDamage(error)) return false;
      throw error;
    }
  },
};

import { existsSync, renameSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { casePaths, isCaseFolder, isWritable, lockCase, requireCaseFolder } from './case-folder.ts';
import { LONGEST_NAME, asCaseName } from './case-name.ts';
import { disconnect } from './sqlite/connections.ts';
import { storedInputs, type StoredInput } from './content/content.ts';
import { isSameFile, isWithin, realPath } from './disk-paths.ts';
import { readOnlyCase } from './sqlite/failures.ts';

// What is done to a case that this process does not have open.

/** None for a case that is damaged or from a newer release. */
export function inputsOf(dir: string): StoredInput[] {
  try {
    return isCaseFolder(dir) ? storedInputs(dir) : [];
  } catch {
    return [];
  } finally {
    disconnect(dir);
  }
}

/** The lock is given back at once, since Windows moves and deletes no file that is still held. */
function requireUnused(dir: string): void {
  requireCaseFolder(dir, false);
  if (!isWritable(dir)) throw readOnlyCase();
  const unlock = lockCase(dir);
  unlock();
}

/** A case's name is its folder's. Returns the new folder. */
export function renameCase(dir: string, name: string): string {
  if (asCaseName(name) !== name) {
    throw new UserError(
      `A case’s name has at most ${LONGEST_NAME} characters, and must suit a folder on any system. Try “${asCaseName(name)}”.`,
    );
  }
  const from = resolve(dir);
  const to = join(dirname(from), name);
  // Where the disk ignores letter case, the new name may lead to the same folder.
  if (existsSync(to) && !isSameFile(from, to)) throw new UserError(`${to} exists already.`);
  requireUnused(from);
  renameSync(from, to);
  return to;
}

/**
 * Not to the system's trash, where the customer's data would stay. The file that marks the folder as
 * a case goes last: where another program holds a file, what is left can still be deleted later.
 */
export async function deleteCase(dir: string): Promise<void> {
  requireUnused(dir);
  const inside = inputsOf(dir).find(
    ({ diskPath }) => diskPath !== null && existsSync(diskPath) && isWithin(diskPath, dir),
  );
  if (inside) {
    throw new UserError(`The input ${inside.diskPath} lies in the case. Move it out first.`);
  }
  const folder = realPath(dir);
  // The retries wait out a virus scanner.
  const options = { recursive: true, maxRetries: 10 };
  const entries = (await readdir(folder)).map((name) => join(folder, name));
  for (const entry of entries) if (entry !== casePaths(folder).work) await rm(entry, options);
  await rm(folder, options);
}

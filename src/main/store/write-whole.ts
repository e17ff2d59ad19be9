import { open, rm, type FileHandle } from 'node:fs/promises';
import { UserError } from '../../shared/errors.ts';
import { replaceFile } from '../replace-file.ts';
import { draftOf, type ExportPath } from './export-path.ts';

/** How a file is handed over. */
export interface Handover {
  /** For what holds real names. On Windows a file has the rights of its folder. */
  ownerOnly?: boolean;
  /** Gets the whole file before it has its name. If this fails, so does the export. */
  onWhole?(draft: string): Promise<void>;
}

/** The file gets its name only once it is whole and on disk. On a failure nothing is left. */
export async function writeWhole(
  out: ExportPath,
  write: (file: FileHandle) => Promise<void>,
  { ownerOnly = false, onWhole }: Handover = {},
): Promise<void> {
  const partial = draftOf(out);
  try {
    // A draft that was left behind may be a link, which must not be written through.
    await rm(partial, { force: true });
    const file = await open(partial, 'wx', ownerOnly ? 0o600 : 0o666);
    try {
      await write(file);
      await file.sync();
    } finally {
      await file.close();
    }
    await onWhole?.(partial);
    replaceFile(partial, out);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall
      ? new UserError(`${out} could not be written: ${REASONS[code!] ?? code}.`)
      : error;
  }
}

const REASONS: Record<string, string | undefined> = {
  // Windows and exFAT give this code for a name with ? or * too.
  ENOENT: 'its folder does not exist, or the disk allows no such name',
  ENOSPC: 'the disk is full',
  EACCES: 'the folder may not be written to',
  EROFS: 'the disk is read-only',
  EPERM: 'it is open in another program, or may not be written to',
  EBUSY: 'it is open in another program',
  EISDIR: 'a folder has that name',
};

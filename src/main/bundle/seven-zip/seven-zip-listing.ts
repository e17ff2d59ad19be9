import { LIMITS, PAST_LIMIT } from '../limits.ts';
import type { Seekable } from '../bytes/seekable.ts';
import { ARCHIVE_FILE, runSevenZip } from './seven-zip-run.ts';

export type ArchiveType = '7z' | 'cab' | 'zip';

export interface ListedFile {
  /** As 7-Zip prints it, which is never on more than one line. */
  name: string;
  size: number;
  modified: number | null;
  encrypted: boolean;
  compressed: boolean;
  symlink: boolean;
}

const UNREADABLE = 'It cannot be opened: it is damaged, cut off, or one volume of several.';

/** The archive's files, or null if its directory is encrypted and the password is not the one. */
export async function listArchive(
  type: ArchiveType,
  source: Seekable,
  password: string,
): Promise<ListedFile[] | null> {
  // -slmu prints times in UTC. A cab's have no zone, and are printed as they are without it.
  const times = type === 'cab' ? [] : ['-slmu'];
  const args = ['l', '-slt', '-ba', ...times, `-t${type}`, `-p${password}`, ARCHIVE_FILE];
  const files: ListedFile[] = [];
  let fields = new Map<string, string>();
  let locked = false;
  let succeeded = false;
  for await (const event of runSevenZip(args, source)) {
    if (typeof event !== 'string') {
      succeeded = 'succeeded' in event && event.succeeded;
    } else if (event === '') {
      if (fields.has('Path') && !isFolder(fields)) files.push(fileOf(fields));
      if (files.length > LIMITS.members) throw new Error(PAST_LIMIT.members());
      fields = new Map();
    } else {
      const [, name, value = ''] = /^([\w ]+) = (.*)/s.exec(event) ?? [];
      if (name) fields.set(name, value);
      else locked ||= event.includes('Cannot open encrypted archive');
    }
  }
  if (locked) return null;
  if (!succeeded && files.length === 0) throw new Error(UNREADABLE);
  return files;
}

// Attributes are Windows' and then Unix's: `D drwxr-xr-x`, `A lrwxrwxrwx`.
const isFolder = (fields: Map<string, string>) =>
  (fields.get('Folder') === '+' || /^\S*D/.test(fields.get('Attributes') ?? '')) &&
  !Number(fields.get('Size'));

function fileOf(fields: Map<string, string>): ListedFile {
  const time = fields.get('Modified')?.slice(0, 19).replace(' ', 'T');
  return {
    name: fields.get('Path') ?? '',
    size: Number(fields.get('Size')) || 0,
    modified: Date.parse(`${time}Z`) || null,
    encrypted: fields.get('Encrypted') === '+',
    compressed: !/Copy|Store/.test(fields.get('Method') ?? ''),
    symlink: / l[-r][-w]/.test(fields.get('Attributes') ?? ''),
  };
}

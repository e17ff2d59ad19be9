import type { FileEntry } from '@zip.js/zip.js';
import { messageOf } from '../../../shared/errors.ts';
import type { Bytes } from '../bytes/byte-reader.ts';
import { linkOf, type Entry, type Opening } from '../entry.ts';
import { MemberPaths } from '../member-paths.ts';
import type { Seekable } from '../bytes/seekable.ts';
import { readArchive } from '../seven-zip/seven-zip.ts';
import { libraryContent, plainContent } from './zip-content.ts';
import {
  isDeflateOrStored,
  isPlain,
  libraryEntries,
  listZip,
  STORED,
  type ZipItem,
} from './zip-directory.ts';
import { withRebuiltDirectory } from './zip-salvage.ts';

const NO_DIRECTORY =
  'It is cut off or damaged: its list of files is missing. The files that could be found were read.';

/** Data decrypted with a wrong key does not inflate this far. */
const PROOF_BYTES = 256 * 1024;

export async function* readZip(source: Seekable, opening: Opening): AsyncIterable<Entry> {
  const items = await listZip(source, opening.path);
  if (!items) yield* salvage(source, opening);
  else if (items.every(isDeflateOrStored)) yield* readZipItems(source, items, opening);
  else yield* readArchive('zip', source, opening);
}

async function* salvage(source: Seekable, opening: Opening): AsyncIterable<Entry> {
  const rebuilt = await withRebuiltDirectory(source);
  yield* readZipItems(rebuilt, (await listZip(rebuilt, opening.path)) ?? [], opening);
  throw new Error(NO_DIRECTORY);
}

export async function* readZipItems(
  source: Seekable,
  items: ZipItem[],
  opening: Opening,
): AsyncIterable<Entry> {
  const { budget } = opening;
  const special = await findLibraryEntries(source, items);
  const keyring = { passwords: opening.passwords, proven: new Set<string>() };
  const paths = new MemberPaths(opening.path);
  let locked = false;
  for (const item of items) {
    const { path, modified } = item;
    const reason = item.refusal ?? budget.refusal(item.unpackedBytes, item.packedBytes);
    if (reason) {
      yield { kind: 'refused', path, reason };
      continue;
    }
    const entry = special.get(item.index);
    const bytes = entry ? await unlock(entry, keyring) : plainContent(source, item);
    if (!bytes) locked = true;
    else if (item.symlink) yield await linkOf({ path, modified, bytes }, item.name, paths);
    else yield { kind: 'file', path, modified, bytes: budget.meter(bytes) };
  }
  if (locked) yield { kind: 'locked', path: opening.path };
}

/** zip.js's own entries for the items that need it, by index. */
async function findLibraryEntries(source: Seekable, items: ZipItem[]) {
  const wanted = new Set(items.filter((item) => !isPlain(item)).map((item) => item.index));
  const found = new Map<number, FileEntry>();
  if (wanted.size === 0) return found;
  let index = 0;
  for await (const entry of libraryEntries(source)) {
    if (wanted.has(index)) found.set(index, entry as FileEntry);
    if (found.size === wanted.size) break;
    index++;
  }
  return found;
}

interface Keyring {
  passwords: string[];
  /** Those that have opened an entry of this zip. */
  proven: Set<string>;
}

/** The entry's content, or null if no password opens it. */
async function unlock(entry: FileEntry, { passwords, proven }: Keyring): Promise<Bytes | null> {
  if (!entry.encrypted) return libraryContent(entry);
  for (const password of new Set([...proven, ...passwords])) {
    if (!(await passesCheck(entry, password))) continue;
    // ZipCrypto's check is one byte, which one wrong password in 256 passes.
    if (entry.zipCrypto && !proven.has(password) && !(await decrypts(entry, password))) continue;
    if (entry.uncompressedSize > 0) proven.add(password);
    return libraryContent(entry, password);
  }
  return null;
}

/** Damage is not a wrong password: it passes here, and is reported when the entry is read. */
async function passesCheck(entry: FileEntry, password: string): Promise<boolean> {
  const { ERR_ENCRYPTED, ERR_INVALID_PASSWORD } = await import('@zip.js/zip.js');
  try {
    await entry.getData(new WritableStream(), { password, checkPasswordOnly: true });
    return true;
  } catch (error) {
    return ![ERR_ENCRYPTED, ERR_INVALID_PASSWORD].includes(messageOf(error));
  }
}

async function decrypts(entry: FileEntry, password: string): Promise<boolean> {
  let length = 0;
  try {
    for await (const chunk of libraryContent(entry, password)) {
      length += chunk.length;
      if (entry.compressionMethod !== STORED && length > PROOF_BYTES) break;
    }
    return true;
  } catch {
    return false;
  }
}

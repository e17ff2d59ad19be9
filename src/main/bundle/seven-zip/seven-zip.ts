import type { Budget } from '../budget.ts';
import type { ByteReader, Bytes } from '../bytes/byte-reader.ts';
import { BAD_CHECKSUM, CUT_OFF, DAMAGED, reasonOf, TRAILING_DATA } from '../damage.ts';
import { entriesOf, linkOf, type Entry, type Opening, type Piece } from '../entry.ts';
import { MemberPaths, withForwardSlashes } from '../member-paths.ts';
import type { Seekable } from '../bytes/seekable.ts';
import { listArchive, type ArchiveType, type ListedFile } from './seven-zip-listing.ts';
import { ARCHIVE_FILE, runSevenZip } from './seven-zip-run.ts';

const REASONS: [message: RegExp, reason: string][] = [
  [/^ERROR: Unexpected end/, CUT_OFF],
  [/^ERROR: CRC Failed/, BAD_CHECKSUM],
  [/^ERROR: There are some data after/, TRAILING_DATA],
  [/^ERROR: Unsupported Method/, 'It is packed by a method that cannot be read.'],
];

const reasonFor = (line: string) => REASONS.find(([message]) => message.test(line))?.[1] ?? DAMAGED;

const NOT_REACHED = 'It lies beyond the place where reading its archive had to stop.';

/** Data decrypted with a wrong key does not get this far through a decompressor. */
const PROOF_BYTES = 1024 * 1024;

export async function* decompress(type: 'bzip2' | 'xz' | 'zstd', input: ByteReader): Bytes {
  let reason: string | undefined;
  for await (const event of runSevenZip(['x', '-si', '-so', `-t${type}`], input)) {
    if (event instanceof Uint8Array) yield event;
    else if (typeof event !== 'string') reason ??= event.succeeded ? undefined : DAMAGED;
    else if (event.startsWith('ERROR: ')) reason ??= reasonFor(event);
  }
  if (reason) throw new Error(reason);
}

interface Archive {
  type: ArchiveType;
  source: Seekable;
  password: string;
  files: ListedFile[];
}

export async function* readArchive(
  type: ArchiveType,
  source: Seekable,
  opening: Opening,
): AsyncIterable<Entry> {
  const archive = await unlock(type, source, opening.passwords);
  if (!archive) return yield { kind: 'locked', path: opening.path };

  const paths = new MemberPaths(opening.path);
  const symlinkNames = new Map<string, string>();
  const placed = new Map<ListedFile, string>();
  for (const file of archive.files) {
    const name = withForwardSlashes(file.name);
    const path = paths.claim(name);
    placed.set(file, path);
    if (file.symlink) symlinkNames.set(path, name);
  }
  for await (const entry of entriesOf(piecesOf(archive, placed, opening.budget))) {
    const name = symlinkNames.get(entry.path);
    yield name && entry.kind === 'file' ? await linkOf(entry, name, paths) : entry;
  }
}

/** Accounts for every file in `unread`, which maps it to its path, however the run ends. */
async function* piecesOf(
  archive: Archive,
  unread: Map<ListedFile, string>,
  budget: Budget,
): AsyncIterable<Piece> {
  let missingBytes = 0;
  let failure: string | null = null;
  try {
    for await (const piece of extract(archive)) {
      if (piece instanceof Error) {
        yield piece;
      } else if (piece instanceof Uint8Array) {
        budget.chargeFor(piece);
        missingBytes -= piece.length;
        yield piece;
      } else {
        if (missingBytes > 0) yield new Error(CUT_OFF);
        const path = unread.get(piece)!;
        unread.delete(piece);
        // Its ratio is judged as it comes, since it may be all zeros.
        const reason = budget.refusal(piece.size, piece.size);
        missingBytes = reason ? 0 : piece.size;
        yield reason
          ? { kind: 'refused', path, reason }
          : { kind: 'file', path, modified: piece.modified };
        // In a solid archive, passing over a file costs as much as reading it.
        if (reason) break;
      }
    }
  } catch (error) {
    failure = reasonOf(error);
  }
  if (missingBytes > 0) yield new Error(failure ?? CUT_OFF);
  for (const path of unread.values()) yield { kind: 'refused', path, reason: NOT_REACHED };
  if (failure) throw new Error(failure);
}

/** The archive with the password that opens it, or null if none does. */
async function unlock(type: ArchiveType, source: Seekable, passwords: string[]) {
  const inClear = await listArchive(type, source, '');
  const isEncrypted = !inClear || inClear.some((file) => file.encrypted);
  if (!isEncrypted) return { type, source, password: '', files: inClear };
  for (const password of passwords) {
    // A directory decrypted with a wrong key can look damaged.
    const files = inClear ?? (await listArchive(type, source, password).catch(() => null));
    if (!files) continue;
    const archive = { type, source, password, files };
    if (!inClear || (await decrypts(archive))) return archive;
  }
  return null;
}

/** 7z has no check of the password but the checksum of a file, so the first one is tried. */
async function decrypts(archive: Archive): Promise<boolean> {
  let trial: ListedFile | null = null;
  let length = 0;
  try {
    for await (const piece of extract(archive)) {
      if (piece instanceof Error) {
        if (trial) return false;
      } else if (piece instanceof Uint8Array) {
        if (trial?.compressed && (length += piece.length) > PROOF_BYTES) return true;
      } else if (trial) {
        return true;
      } else if (piece.encrypted && piece.size > 0) {
        trial = piece;
      }
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * All files come in one stream, each after a line `- name`, or `T name` if it cannot be decoded.
 * A line `ERROR: Data Error : name` follows a damaged one.
 */
async function* extract(archive: Archive): AsyncIterable<ListedFile | Buffer | Error> {
  const { type, source, password, files } = archive;
  const byName = Map.groupBy(files.toReversed(), (file) => file.name);
  const args = ['x', '-so', '-bb3', '-bso2', `-t${type}`, `-p${password}`, ARCHIVE_FILE];
  let open: ListedFile | undefined;
  let explained = false;
  let archiveDamage: string | null = null;
  for await (const event of runSevenZip(args, source)) {
    if (event instanceof Uint8Array) {
      if (open) yield event;
    } else if (typeof event !== 'string') {
      if (!event.succeeded && !explained) archiveDamage ??= DAMAGED;
    } else if (/^[-T] /.test(event)) {
      open = byName.get(event.slice(2))?.pop();
      if (open) yield open;
    } else if (open && event.startsWith('ERROR: ')) {
      yield new Error(reasonFor(event));
    } else if (event.startsWith('Sub items Errors: ')) {
      explained = true;
    } else if (event === 'Unexpected end of archive') {
      archiveDamage = CUT_OFF;
    } else if (event === 'Headers Error') {
      archiveDamage ??= DAMAGED;
    }
  }
  if (archiveDamage) throw new Error(archiveDamage);
}

import type {
  Entry as LibraryEntry,
  EntryOnprogressOptions,
  ZipReaderGetEntriesOptions,
} from '@zip.js/zip.js';
import { LIMITS, PAST_LIMIT } from '../limits.ts';
import { MemberPaths, withForwardSlashes } from '../member-paths.ts';
import type { Seekable } from '../bytes/seekable.ts';

/** One file in a zip's central directory, as plain data that can go to another thread. */
export interface ZipItem {
  /** Its place in the directory. */
  index: number;
  name: string;
  path: string;
  modified: number | null;
  offset: number;
  packedBytes: number;
  unpackedBytes: number;
  method: number;
  checksum: number;
  encrypted: boolean;
  symlink: boolean;
  refusal: string | null;
}

export const STORED = 0;
const DEFLATE = 8;
const DEFLATE64 = 9;

const OVERLAP = 'Its packed data overlaps that of another file in the zip.';

/** An entry, the end record of an empty zip, or an entry behind the mark of a one-piece split. */
export const isZip = (head: Buffer) =>
  /^(PK\x07\x08|PK00)?PK(\x03\x04|\x05\x06)/.test(head.toString('latin1', 0, 8));

/** Whether node:zlib can read the item, which is several times faster than zip.js. */
export const isPlain = (item: ZipItem) =>
  !item.encrypted && (item.method === STORED || item.method === DEFLATE);

export const isDeflateOrStored = (item: ZipItem) =>
  [STORED, DEFLATE, DEFLATE64].includes(item.method);

const volumeStart = ({ volumeSizes = [] }: Seekable, volume: number) =>
  volumeSizes.slice(0, volume).reduce((sum, size) => sum + size, 0);

export async function* libraryEntries(
  source: Seekable,
  onCount?: (count: number) => void,
): AsyncIterable<LibraryEntry> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js');
  const readerOver = (start: number, size: number) =>
    Object.assign(new Reader(null), {
      size,
      // A copy, because zip.js takes `slice` to copy, and a Buffer's does not.
      readUint8Array: async (position: number, length: number) =>
        new Uint8Array(await source.read(start + position, Math.min(length, size - position))),
    });
  const volumes = source.volumeSizes?.map((size, at) => readerOver(volumeStart(source, at), size));
  const zip = new ZipReader(volumes ?? readerOver(0, source.size), {
    strictness: 'tolerant',
    useWebWorkers: false,
  });
  // Asked for only once, since zip.js copies the entry for every call.
  const options: ZipReaderGetEntriesOptions & EntryOnprogressOptions = {
    onprogress(_, count) {
      onCount?.(count);
      options.onprogress = undefined;
    },
  };
  yield* zip.getEntriesGenerator(options);
}

/** The files in the order of their data, or null if the directory is missing or damaged. */
export async function listZip(source: Seekable, root: string): Promise<ZipItem[] | null> {
  const paths = new MemberPaths(root);
  const items: ZipItem[] = [];
  let declared = 0;
  let index = 0;
  try {
    for await (const entry of libraryEntries(source, (count) => (declared = count))) {
      if (declared > LIMITS.members) break;
      if (!isFolder(entry)) items.push(itemOf(source, entry, index, paths));
      index++;
    }
  } catch {
    return null;
  }
  if (declared > LIMITS.members) throw new Error(PAST_LIMIT.members());
  return refuseOverlaps(items.sort((a, b) => a.offset - b.offset));
}

const isFolder = (entry: LibraryEntry) =>
  (entry.directory || entry.filename.endsWith('\\')) && entry.uncompressedSize === 0;

function itemOf(source: Seekable, entry: LibraryEntry, index: number, paths: MemberPaths): ZipItem {
  const name = withForwardSlashes(entry.filename);
  return {
    index,
    name,
    path: paths.claim(name),
    modified: modifiedOf(entry),
    offset: volumeStart(source, entry.diskNumberStart) + entry.offset,
    packedBytes: entry.compressedSize,
    unpackedBytes: entry.uncompressedSize,
    method: entry.compressionMethod,
    checksum: entry.crc32 ?? 0,
    encrypted: entry.encrypted,
    symlink: entry.symlink,
    refusal: null,
  };
}

/** zip.js reads the MS-DOS time in the laptop's zone, so only a time in UTC is taken from it. */
function modifiedOf(entry: LibraryEntry): number | null {
  if (entry.extraFieldExtendedTimestamp || entry.extraFieldNTFS) {
    return entry.lastModDate.getTime() || null;
  }
  const stamp = Number(entry.rawLastModDate);
  const bits = (from: number, count: number) => (stamp >>> from) & ((1 << count) - 1);
  // Writers with no time to give write 1980, the format's first year.
  if (bits(25, 7) === 0) return null;
  const day = Date.UTC(1980 + bits(25, 7), bits(21, 4) - 1, bits(16, 5));
  return day + (bits(11, 5) * 3600 + bits(5, 6) * 60 + bits(0, 5) * 2) * 1000;
}

/** Entries that share their data let a small zip expand without bound and without nesting. */
function refuseOverlaps(items: ZipItem[]): ZipItem[] {
  let end = 0;
  for (const item of items) {
    if (item.offset < end) item.refusal = OVERLAP;
    else end = item.offset + item.packedBytes;
  }
  return items;
}

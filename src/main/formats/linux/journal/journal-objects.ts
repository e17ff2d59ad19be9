import { LRUCache } from 'lru-cache';
import type { Field } from '../../../../shared/model.ts';
import type { SourceFile } from '../../format.ts';
import { LONGEST_FIELD, unpackField } from './journal-compression.ts';

// The layout is that of systemd.io/JOURNAL_FILE_FORMAT.
export const SHORTEST_HEADER = 208;
const COMPACT = 16;
const KNOWN_FLAGS = 31;
const ONLINE = 1;

const DATA = 1;
const ENTRY = 3;
const LAST_TYPE = 7;
const OBJECT_HEADER = 16;
const ITEMS = 64;
const LONGEST_ENTRY = 64 * 1024;
const PAGE = 256 * 1024;

const uint64 = (bytes: Buffer, at: number) => Number(bytes.readBigUInt64LE(at));

export function readHeader(bytes: Buffer) {
  const flags = bytes.readUInt32LE(12);
  return {
    isCompact: (flags & COMPACT) !== 0,
    hasUnknownFlags: (flags & ~KNOWN_FLAGS) !== 0,
    isOnline: bytes[16] === ONLINE,
    size: uint64(bytes, 88),
    lastObject: uint64(bytes, 136),
    entries: uint64(bytes, 152),
  };
}
type JournalHeader = ReturnType<typeof readHeader>;

/**
 * Walks a journal's objects in the order of their writing. The file's own index of entries is not
 * used: in a file that was open or is damaged, it lags behind or points astray.
 */
export class JournalObjects {
  /** Stretches between objects that held none. */
  damagedStretches = 0;
  unreadFields = 0;

  readonly #file: SourceFile;
  readonly #header: JournalHeader;
  readonly #pages = new LRUCache<number, Buffer>({ max: 32 });
  /** Entries share their data objects, such as the host's name. */
  readonly #fields = new LRUCache<number, Field>({
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ value }) => value.length + 100,
  });

  constructor(file: SourceFile, header: JournalHeader) {
    this.#file = file;
    this.#header = header;
  }

  *entries(): Iterable<Map<string, string>> {
    const { size: headerSize, lastObject } = this.#header;
    let offset =
      headerSize % 8 === 0 && headerSize < 4096
        ? Math.max(headerSize, SHORTEST_HEADER)
        : SHORTEST_HEADER;
    let isLost = false;
    while (offset < this.#file.size) {
      const object = this.#objectAt(offset);
      if (!object && offset > lastObject) return;
      if (!object && !isLost) this.damagedStretches++;
      isLost = !object;
      if (object?.type === ENTRY) yield this.#entryOf(this.#bytes(offset, object.size));
      offset += Math.ceil((object?.size ?? 1) / 8) * 8;
    }
  }

  #bytes(offset: number, length: number): Buffer {
    const start = offset % PAGE;
    if (start + length > PAGE) return this.#file.read(offset, length);
    let page = this.#pages.get(offset - start);
    if (!page) this.#pages.set(offset - start, (page = this.#file.read(offset - start, PAGE)));
    return page.subarray(start, start + length);
  }

  #objectAt(offset: number) {
    if (offset + OBJECT_HEADER > this.#file.size) return null;
    const bytes = this.#bytes(offset, OBJECT_HEADER);
    const type = bytes[0]!;
    if (type < DATA || type > LAST_TYPE || bytes.readUIntLE(2, 6) !== 0) return null;
    const size = uint64(bytes, 8);
    const [least, most] = type === ENTRY ? [ITEMS, LONGEST_ENTRY] : [OBJECT_HEADER, Infinity];
    const fits = size >= least && size <= Math.min(most, this.#file.size - offset);
    return fits ? { type, flags: bytes[1]!, size } : null;
  }

  #entryOf(bytes: Buffer): Map<string, string> {
    const entry = new Map([
      ['__REALTIME_TIMESTAMP', String(uint64(bytes, 24))],
      ['__MONOTONIC_TIMESTAMP', String(uint64(bytes, 32))],
      ['_BOOT_ID', bytes.toString('hex', 40, 56)],
    ]);
    const { isCompact } = this.#header;
    const itemSize = isCompact ? 4 : 16;
    for (let at = ITEMS; at + itemSize <= bytes.length; at += itemSize) {
      const { name, value } = this.#fieldAt(isCompact ? bytes.readUInt32LE(at) : uint64(bytes, at));
      if (!entry.has(name)) entry.set(name, value);
    }
    return entry;
  }

  /** A field that cannot be read has no name. */
  #fieldAt(offset: number): Field {
    let field = this.#fields.get(offset);
    if (field) return field;
    const text = this.#dataAt(offset) ?? '';
    const equals = text.indexOf('=');
    if (equals < 1) this.unreadFields++;
    field = { name: text.slice(0, Math.max(equals, 0)), value: text.slice(equals + 1) };
    this.#fields.set(offset, field);
    return field;
  }

  #dataAt(offset: number): string | null {
    const object = this.#objectAt(offset);
    if (object?.type !== DATA || object.size > LONGEST_FIELD) return null;
    const payload = this.#bytes(offset, object.size).subarray(this.#header.isCompact ? 72 : 64);
    return unpackField(payload, object.flags);
  }
}

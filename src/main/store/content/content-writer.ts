import { isAscii } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { numbered } from '../../../shared/paths.ts';
import { compress } from '../compression.ts';
import { contentDb } from '../sqlite/connections.ts';
import { DAMAGED_COPY, entryAt, saveEntry, type StoredEntry } from './content.ts';
import { WriteBatch, type Database } from '../sqlite/database.ts';

export const CHUNK_BYTES = 256 << 10;
const LINE_FEED = 10;

/** Cuts one member's bytes into chunks, at line ends where there are any. */
class Chunker {
  size = 0;
  crc = 0;
  firstWide: number | null = null;
  #filled = 0;
  readonly #buffer: Buffer;
  readonly #save: (start: number, bytes: Buffer) => void;

  constructor(buffer: Buffer, save: (start: number, bytes: Buffer) => void) {
    this.#buffer = buffer;
    this.#save = save;
  }

  write(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) {
      if (this.#filled === CHUNK_BYTES) {
        this.#cut(this.#buffer.lastIndexOf(LINE_FEED) + 1 || CHUNK_BYTES);
      }
      const piece = bytes.subarray(at, at + CHUNK_BYTES - this.#filled);
      this.#buffer.set(piece, this.#filled);
      this.#filled += piece.length;
      at += piece.length;
    }
  }

  end(): void {
    if (this.#filled > 0) this.#cut(this.#filled);
  }

  #cut(length: number): void {
    const bytes = this.#buffer.subarray(0, length);
    if (this.firstWide === null && !isAscii(bytes)) {
      this.firstWide = this.size + bytes.findIndex((byte) => byte > 127);
    }
    this.crc = crc32(bytes, this.crc);
    this.#save(this.size, bytes);
    this.size += length;
    this.#buffer.copyWithin(0, length, this.#filled);
    this.#filled -= length;
  }
}

/** Stores members one after another. A member exists from the commit of its entry, which is last. */
export class ContentWriter {
  readonly #caseDir: string;
  readonly #db: Database;
  readonly #batch: WriteBatch;
  readonly #buffer = Buffer.allocUnsafe(CHUNK_BYTES);

  constructor(caseDir: string) {
    this.#caseDir = caseDir;
    this.#db = contentDb(caseDir);
    this.#batch = new WriteBatch(this.#db);
  }

  chunker(file: number): Chunker {
    return new Chunker(this.#buffer, (start, bytes) => {
      const [size, data] = [bytes.length, compress(bytes)];
      this.#batch.add(data.length, () => {
        this.#db.run('INSERT INTO chunks VALUES (?, ?, ?, ?)', file, start, size, data);
      });
    });
  }

  /** What the case already holds is not stored twice. Other bytes under a taken path get a number. */
  addEntry(entry: StoredEntry): void {
    this.#batch.add(entry.path.length, () => {
      for (let copy = 1; ; copy++) {
        const path = numbered(entry.path, copy);
        const taken = entryAt(this.#caseDir, path);
        const repairs = taken?.problem === DAMAGED_COPY && taken.crc === entry.crc;
        if (repairs) this.#remove(taken.id);
        if (!taken || repairs) return saveEntry(this.#caseDir, { ...entry, path });
        if (isSame(taken, entry)) return this.#remove(entry.id);
      }
    });
  }

  flush(): void {
    this.#batch.flush();
  }

  #remove(file: number): void {
    this.#db.run('DELETE FROM chunks WHERE file = ?', file);
    this.#db.run('DELETE FROM files WHERE id = ?', file);
  }
}

const isSame = (one: StoredEntry, other: StoredEntry) =>
  (['kind', 'size', 'crc', 'problem', 'linkTarget'] as const).every(
    (field) => one[field] === other[field],
  );

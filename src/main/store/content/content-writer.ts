import { isAscii } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { numbered } from '../../../shared/paths.ts';
import { FramePacker, compress } from '../compression.ts';
import { contentDb } from '../sqlite/connections.ts';
import { DAMAGED_COPY, entryAt, saveEntry, type Chunk, type StoredEntry } from './content.ts';
import { WriteBatch, type Database } from '../sqlite/database.ts';

export const CHUNK_BYTES = 256 << 10;
const LINE_FEED = 10;

type SaveChunk = (start: number, size: number, frame: Buffer) => void;

/** One is filled while the others are packed. */
const BUFFERS = 4;

interface Lane {
  buffer: Buffer;
  packer?: FramePacker;
  saving?: Promise<void>;
}

/** Cuts one member's bytes into chunks, at line ends where there are any. */
class Chunker {
  size = 0;
  crc = 0;
  firstWide: number | null = null;
  #filled = 0;
  /** The first is being filled, and the second has been packing for longest. */
  readonly #lanes: Lane[];
  readonly #save: SaveChunk;

  constructor(buffers: Buffer[], save: SaveChunk) {
    this.#lanes = buffers.map((buffer) => ({ buffer }));
    this.#save = save;
  }

  async write(bytes: Uint8Array): Promise<void> {
    for (let at = 0; at < bytes.length;) {
      if (this.#filled === CHUNK_BYTES) await this.#cut();
      const piece = bytes.subarray(at, at + CHUNK_BYTES - this.#filled);
      this.#lanes[0]!.buffer.set(piece, this.#filled);
      this.#filled += piece.length;
      at += piece.length;
    }
  }

  /** Throws where any chunk was not saved. */
  async end(): Promise<void> {
    for (const { saving, packer } of this.#lanes) {
      await saving;
      packer?.close();
    }
    if (this.#filled === 0) return;
    const { start, bytes } = this.#take(this.#filled);
    this.#save(start, bytes.length, compress(bytes));
  }

  async #cut(): Promise<void> {
    const [full, next] = this.#lanes as [Lane, Lane];
    await next.saving;
    const { start, bytes } = this.#take(full.buffer.lastIndexOf(LINE_FEED) + 1 || CHUNK_BYTES);
    const packing = (full.packer ??= new FramePacker()).pack(bytes);
    full.saving = packing.then((frame) => this.#save(start, bytes.length, frame));
    // The failure is thrown where this is next waited for.
    full.saving.catch(() => undefined);
  }

  #take(length: number): Chunk {
    const [start, full, empty] = [this.size, this.#lanes[0]!.buffer, this.#lanes[1]!.buffer];
    const bytes = full.subarray(0, length);
    if (this.firstWide === null && !isAscii(bytes)) {
      this.firstWide = start + bytes.findIndex((byte) => byte > 127);
    }
    this.crc = crc32(bytes, this.crc);
    this.size += length;
    this.#filled = full.copy(empty, 0, length, this.#filled);
    this.#lanes.push(this.#lanes.shift()!);
    return { start, bytes };
  }
}

/** Stores members one after another. A member exists from the commit of its entry, which is last. */
export class ContentWriter {
  readonly #caseDir: string;
  readonly #db: Database;
  readonly #batch: WriteBatch;
  readonly #buffers = Array.from({ length: BUFFERS }, () => Buffer.alloc(CHUNK_BYTES));

  constructor(caseDir: string) {
    this.#caseDir = caseDir;
    this.#db = contentDb(caseDir);
    this.#batch = new WriteBatch(this.#db);
  }

  chunker(file: number): Chunker {
    return new Chunker(this.#buffers, (start, size, frame) => {
      this.#batch.add(frame.length, () => {
        this.#db.run('INSERT INTO chunks VALUES (?, ?, ?, ?)', file, start, size, frame);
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

import { closeSync, constants, fstatSync, openSync, readSync, type PathLike } from 'node:fs';
import type { Bytes } from './byte-reader.ts';
import { CHUNK_BYTES, lendChunk } from './chunk-pool.ts';
import { NOT_A_FILE } from '../damage.ts';

/** Bytes that can be read in any order, as zip, 7z and cab need. */
export interface Seekable {
  size: number;
  /** Set for a zip that spans volumes, whose offsets count from the start of each. */
  volumeSizes?: number[];
  /** Returns fewer bytes than asked only at the end. */
  read(position: number, length: number): Promise<Buffer>;
}

export class DiskFile implements Seekable {
  readonly size: number;
  readonly modified: number;
  /** What takes no room on disk: holes, or what the file system has compressed away. */
  readonly unallocatedBytes: number;
  readonly #descriptor: number;
  readonly #onRead: ((bytes: number) => void) | undefined;

  constructor(path: PathLike, onRead?: (bytes: number) => void) {
    // Without O_NONBLOCK, opening a pipe that has taken the file's place would wait for ever.
    this.#descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const stats = fstatSync(this.#descriptor);
    if (!stats.isFile()) {
      this.close();
      throw new Error(NOT_A_FILE);
    }
    this.size = stats.size;
    this.modified = Math.floor(stats.mtimeMs);
    this.unallocatedBytes = stats.size - 512 * stats.blocks;
    this.#onRead = onRead;
  }

  async read(position: number, length: number): Promise<Buffer> {
    const wanted = Math.max(0, Math.min(length, this.size - position));
    const buffer = wanted === CHUNK_BYTES ? lendChunk() : Buffer.allocUnsafeSlow(wanted);
    let filled = 0;
    while (filled < wanted) {
      const added = readSync(this.#descriptor, buffer, filled, wanted - filled, position + filled);
      if (added === 0) break;
      filled += added;
    }
    this.#onRead?.(filled);
    return filled === wanted ? buffer : buffer.subarray(0, filled);
  }

  close() {
    closeSync(this.#descriptor);
  }
}

export const inMemory = (buffer: Buffer): Seekable => ({
  size: buffer.length,
  read: async (position, length) => buffer.subarray(position, position + length),
});

/** One after another, as if they were one file. */
export function joined(parts: Seekable[]): Seekable {
  return {
    size: parts.reduce((sum, part) => sum + part.size, 0),
    async read(position, length) {
      const pieces: Buffer[] = [];
      let start = 0;
      for (const part of parts) {
        const from = Math.max(position - start, 0);
        const to = Math.min(position + length - start, part.size);
        if (from < to) pieces.push(await part.read(from, to - from));
        start += part.size;
      }
      return pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces);
    },
  };
}

export async function* readRange(source: Seekable, start = 0, end = source.size): Bytes {
  let position = start;
  while (position < end) {
    const chunk = await source.read(position, Math.min(CHUNK_BYTES, end - position));
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

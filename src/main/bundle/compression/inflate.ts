import { createInflateRaw, type InflateRaw } from 'node:zlib';
import type { ByteReader, Bytes } from '../bytes/byte-reader.ts';
import { CHUNK_BYTES, lendChunk } from '../bytes/chunk-pool.ts';
import { discard } from '../bytes/discard.ts';
import { DAMAGED } from '../damage.ts';

/** What one write unpacks to is held in memory: at most a thousand times this. */
const BYTES_A_WRITE = 64 * 1024;

/** Resolves to whether the data was sound. zlib never calls back for a write that it fails in. */
function write(inflater: InflateRaw, packed: Buffer): Promise<boolean> {
  return new Promise((resolve) => {
    inflater.removeAllListeners('error').on('error', () => resolve(false));
    inflater.write(packed, (error) => resolve(!error));
  });
}

/** Resolves to whether there may be more to inflate. */
async function writeNext(inflater: InflateRaw, input: ByteReader): Promise<boolean> {
  const chunk = await input.next();
  if (!chunk) return false;
  const before = inflater.bytesWritten;
  const packed = chunk.subarray(0, BYTES_A_WRITE);
  const isSound = await write(inflater, packed);
  // This passes what is still buffered to the listener.
  while (inflater.read() !== null);
  if (!isSound) throw new Error(DAMAGED);
  const consumed = inflater.bytesWritten - before;
  input.unread(chunk.subarray(consumed));
  return consumed === packed.length;
}

/** Copies zlib's output into pooled chunks, and frees each of zlib's own buffers when it is full. */
class Output {
  readonly full: Buffer[] = [];
  #chunk: Buffer | undefined;
  #filled = 0;
  #previous: Buffer | undefined;

  add(piece: Buffer): void {
    for (let at = 0; at < piece.length;) {
      const copied = piece.copy((this.#chunk ??= lendChunk()), this.#filled, at);
      at += copied;
      this.#filled += copied;
      if (this.#filled < CHUNK_BYTES) continue;
      this.full.push(this.#chunk);
      [this.#chunk, this.#filled] = [undefined, 0];
    }
    if (this.#previous && this.#previous.buffer !== piece.buffer)
      discard(this.#previous, CHUNK_BYTES);
    this.#previous = piece;
  }

  rest(): Buffer[] {
    return this.#chunk ? [this.#chunk.subarray(0, this.#filled)] : [];
  }
}

/**
 * Inflates until the deflate stream or the input ends, and leaves what follows in `input`. It is
 * fed by hand, since a piped stream drops the output that it holds when it meets damage.
 */
export async function* inflate(input: ByteReader): Bytes {
  const inflater = createInflateRaw({ chunkSize: CHUNK_BYTES });
  const output = new Output();
  inflater.on('data', (chunk: Buffer) => output.add(chunk));
  let writing = writeNext(inflater, input);
  try {
    for (let goesOn = true; goesOn;) {
      goesOn = await writing;
      // zlib works on the next piece while the last is stored.
      if (goesOn) (writing = writeNext(inflater, input)).catch(() => undefined);
      yield* output.full.splice(0);
    }
  } catch (error) {
    yield* [...output.full, ...output.rest()];
    throw error;
  } finally {
    await writing.catch(() => undefined);
    inflater.destroy();
  }
  yield* output.rest();
}

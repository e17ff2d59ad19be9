import { createInflateRaw, type InflateRaw } from 'node:zlib';
import type { ByteReader, Bytes } from '../bytes/byte-reader.ts';
import { CHUNK_BYTES } from '../bytes/chunk-pool.ts';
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

/**
 * Inflates until the deflate stream or the input ends, and leaves what follows in `input`. It is
 * fed by hand, since a piped stream drops the output that it holds when it meets damage.
 */
export async function* inflate(input: ByteReader): Bytes {
  const inflater = createInflateRaw({ chunkSize: CHUNK_BYTES });
  const output: Buffer[] = [];
  inflater.on('data', (chunk: Buffer) => output.push(chunk));
  try {
    for await (const chunk of input) {
      const before = inflater.bytesWritten;
      const packed = chunk.subarray(0, BYTES_A_WRITE);
      const isSound = await write(inflater, packed);
      // This passes what is still buffered to the listener.
      while (inflater.read() !== null);
      yield* output.splice(0);
      if (!isSound) throw new Error(DAMAGED);
      const consumed = inflater.bytesWritten - before;
      input.unread(chunk.subarray(consumed));
      if (consumed < packed.length) return;
    }
  } finally {
    inflater.destroy();
  }
}

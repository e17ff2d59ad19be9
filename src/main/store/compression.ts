import { constants, createZstdCompress, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { asBuffer } from '../bundle/bytes/byte-reader.ts';
import { discard } from '../bundle/bytes/discard.ts';
import { damaged } from './sqlite/failures.ts';

const params = { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 };

const REPEATED_BYTE = 1;
const CHECKSUM_BYTES = 4;

/** The length of the frame at the start, and the size that it declares (RFC 8878, section 3.1.1). */
function frameAt(bytes: Buffer): { length: number; size: number } {
  const descriptor = bytes.readUInt8(4);
  const sizeAt = descriptor & 0x20 ? 5 : 6;
  const width = 1 << (descriptor >> 6);
  let end = sizeAt + width;
  for (let header = 0; (header & 1) === 0;) {
    header = bytes.readUIntLE(end, 3);
    end += 3 + (((header >> 1) & 3) === REPEATED_BYTE ? 1 : header >> 3);
  }
  const size = bytes.readUIntLE(sizeAt, width) + (width === 2 ? 256 : 0);
  return { length: end + CHECKSUM_BYTES, size };
}

/**
 * A copy of the first frame: where one fills its buffer exactly, Node adds an empty one. The case
 * may be the only copy of the bytes, so nothing is stored that could not be read again.
 */
function wholeFrame(output: Buffer, size: number): Buffer {
  const frame = frameAt(output);
  if (frame.size !== size || frame.length > output.length) {
    throw new Error('zstd left a frame unfinished');
  }
  return Buffer.from(output.subarray(0, frame.length));
}

/** A kernel's value, or a short file of settings. */
const SMALL_BYTES = 2048;
const BYTES_REMEMBERED = 4 << 20;
const ENTRY_BYTES = 100;

/**
 * Setting zstd up costs far more than a small file does, and a cluster's sos reports have the same
 * ones thousands of times. Each caller gets a copy, since it may change or discard it.
 */
function rememberingSmall(work: (bytes: Uint8Array) => Buffer): (bytes: Uint8Array) => Buffer {
  const known = new LRUCache<string, string>({
    maxSize: BYTES_REMEMBERED,
    sizeCalculation: (value, key) => key.length + value.length + ENTRY_BYTES,
  });
  return (bytes) => {
    if (bytes.length > SMALL_BYTES) return work(bytes);
    const key = asBuffer(bytes).toString('latin1');
    const remembered = known.get(key);
    if (remembered !== undefined) return Buffer.from(remembered, 'latin1');
    const result = work(bytes);
    if (result.length <= 4 * SMALL_BYTES) known.set(key, result.toString('latin1'));
    return result;
  };
}

const frameOf = rememberingSmall((bytes) =>
  wholeFrame(zstdCompressSync(bytes, { params, pledgedSrcSize: bytes.length }), bytes.length),
);

export const compress = (data: Uint8Array | string): Buffer =>
  frameOf(typeof data === 'string' ? Buffer.from(data) : data);

/**
 * Makes the same frames as `compress`, one at a time, on another core. It keeps one zstd context for
 * them all, which saves a third of the work on a large file.
 */
export class FramePacker {
  readonly #stream;
  readonly #output: Buffer[] = [];

  constructor(bufferBytes = 256 << 10) {
    const flush = constants.ZSTD_e_end;
    this.#stream = createZstdCompress({ params, flush, chunkSize: bufferBytes });
    this.#stream.on('data', (piece: Buffer) => this.#output.push(piece));
  }

  async pack(bytes: Uint8Array): Promise<Buffer> {
    await new Promise((resolve, reject) => {
      this.#stream.removeAllListeners('error').on('error', reject).write(bytes, resolve);
    });
    // This passes what is still buffered to the listener.
    while (this.#stream.read() !== null);
    const pieces = this.#output.splice(0);
    return wholeFrame(pieces.length === 1 ? pieces[0]! : Buffer.concat(pieces), bytes.length);
  }

  close(): void {
    this.#stream.destroy();
  }
}

export const decompress = rememberingSmall((frame) => {
  try {
    const { length, size } = frameAt(asBuffer(frame));
    // zstd would take a short frame for a pause in the input, and check nothing.
    if (length !== frame.length) throw new RangeError('The frame is not whole');
    // With room for it all, the result is made in one piece.
    const chunkSize = size + constants.Z_MIN_CHUNK;
    const bytes = zstdDecompressSync(frame, { chunkSize, maxOutputLength: chunkSize });
    // Node 26 takes a frame with a damaged opening for junk after the last one, and passes over it.
    if (bytes.length !== size) throw new RangeError('The frame was not read');
    return bytes;
  } catch {
    throw damaged('A stored block');
  }
});

/** For a frame that is needed no more, as one fresh from the database. */
export function decompressOnce(frame: Uint8Array): Buffer {
  const bytes = decompress(frame);
  discard(frame);
  return bytes;
}

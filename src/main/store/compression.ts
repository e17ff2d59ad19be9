import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import { asBuffer } from '../bundle/bytes/byte-reader.ts';
import { damaged } from './sqlite/failures.ts';

const params = { [constants.ZSTD_c_compressionLevel]: 1, [constants.ZSTD_c_checksumFlag]: 1 };

export function compress(data: Uint8Array | string): Buffer {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  // More than ZSTD_COMPRESSBOUND: where a frame fills its buffer exactly, Node adds an empty one.
  const chunkSize = bytes.length + (bytes.length >> 8) + 2 * constants.Z_MIN_CHUNK;
  const frame = zstdCompressSync(bytes, { params, chunkSize, pledgedSrcSize: bytes.length });
  // The case may be the only copy, so nothing is stored that could not be read again.
  if (unpackedSize(frame) !== bytes.length) throw new Error('zstd left a frame unfinished');
  // A copy, so that the rest of that buffer is not held on to.
  return Buffer.from(frame);
}

const REPEATED_BYTE = 1;
const CHECKSUM_BYTES = 4;

/**
 * The size that a frame declares (RFC 8878, section 3.1.1). Throws where its blocks do not add up
 * to its length, since zstd would take that for a pause in the input and check nothing.
 */
function unpackedSize(bytes: Uint8Array): number {
  const frame = asBuffer(bytes);
  const descriptor = frame.readUInt8(4);
  const sizeAt = descriptor & 0x20 ? 5 : 6;
  const width = 1 << (descriptor >> 6);
  let end = sizeAt + width;
  for (let header = 0; (header & 1) === 0;) {
    header = frame.readUIntLE(end, 3);
    end += 3 + (((header >> 1) & 3) === REPEATED_BYTE ? 1 : header >> 3);
  }
  if (end + CHECKSUM_BYTES !== frame.length) throw new RangeError('The frame is not whole');
  return frame.readUIntLE(sizeAt, width) + (width === 2 ? 256 : 0);
}

export function decompress(frame: Uint8Array): Buffer {
  try {
    const size = unpackedSize(frame);
    // With room for it all, the result is made in one piece.
    const chunkSize = size + constants.Z_MIN_CHUNK;
    const bytes = zstdDecompressSync(frame, { chunkSize, maxOutputLength: chunkSize });
    // Node 26 takes a frame with a damaged opening for junk after the last one, and passes over it.
    if (bytes.length !== size) throw new RangeError('The frame was not read');
    return bytes;
  } catch {
    throw damaged('A stored block');
  }
}

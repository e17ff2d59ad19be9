import { zstdDecompressSync } from 'node:zlib';
import { decompress as decompressLzma } from 'lzma1';
import { decodeLz4Block } from '../../../bundle/compression/lz4-block.ts';

/** Only a core dump is longer. */
export const LONGEST_FIELD = 16 * 1024 * 1024;

/** A block of LZ4 after its length. */
function fromLz4(packed: Buffer): Uint8Array {
  const length = Number(packed.readBigUInt64LE(0));
  if (length > Math.min(LONGEST_FIELD, packed.length * 255)) throw new Error('Too long');
  const plain = new Uint8Array(length);
  const { end, isWhole } = decodeLz4Block(packed.subarray(8), plain);
  if (!isWhole || end !== length) throw new Error('Damaged');
  return plain;
}

const XZ_STREAM_HEADER = 12;

/** The coder settings of every xz preset. Given others, the library may allocate gigabytes. */
const USUAL_PROPERTIES = 0x5d;

/**
 * The xz libraries are asynchronous. But a field of up to 64 KiB, packed, is one chunk of LZMA2,
 * and that is a plain LZMA stream under another header.
 */
function fromXz(packed: Buffer): Uint8Array {
  const chunk = packed.subarray(XZ_STREAM_HEADER + (packed.readUInt8(XZ_STREAM_HEADER) + 1) * 4);
  const control = chunk.readUInt8(0);
  const length = (control & 0x1f) * 0x10000 + chunk.readUInt16BE(1) + 1;
  const end = 6 + chunk.readUInt16BE(3) + 1;
  if (control < 0xe0 || chunk.readUInt8(end) !== 0) throw new Error('Not a single chunk');
  if (chunk[5] !== USUAL_PROPERTIES) throw new Error('Damaged');
  const header = Buffer.alloc(13);
  header.writeUInt8(USUAL_PROPERTIES, 0);
  header.writeUInt32LE(Math.max(length, 4096), 1);
  header.writeUInt32LE(length, 5);
  const plain = decompressLzma(Buffer.concat([header, chunk.subarray(6, end)]));
  if (plain.length !== length) throw new Error('Damaged');
  return plain;
}

/** By the flags of a data object. */
const UNPACKERS = new Map<number, (packed: Buffer) => Uint8Array>([
  [0, (plain) => plain],
  [1, fromXz],
  [2, fromLz4],
  [4, (packed) => zstdDecompressSync(packed, { maxOutputLength: LONGEST_FIELD })],
]);

/** Null for a field that is damaged, too long, or packed in an unknown way. */
export function unpackField(packed: Buffer, flags: number): string | null {
  try {
    const plain = UNPACKERS.get(flags)?.(packed);
    return plain ? Buffer.from(plain.buffer, plain.byteOffset, plain.length).toString() : null;
  } catch {
    return null;
  }
}

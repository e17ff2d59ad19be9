import type { FileEntry } from '@zip.js/zip.js';
import { crc32, inflateRawSync } from 'node:zlib';
import { ByteReader, type Bytes } from '../bytes/byte-reader.ts';
import { CHUNK_BYTES } from '../bytes/chunk-pool.ts';
import { BAD_CHECKSUM, CUT_OFF, DAMAGED } from '../damage.ts';
import { inflate } from '../compression/inflate.ts';
import { readRange, type Seekable } from '../bytes/seekable.ts';
import { STORED, type ZipItem } from './zip-directory.ts';

const LOCAL_HEADER_BYTES = 30;
const LOCAL_SIGNATURE = 0x04034b50;
const WRONG_SIZE = 'It unpacks to more than the size that the zip declares.';

/** The content of a stored or deflated item, through node:zlib. */
export async function* plainContent(source: Seekable, item: ZipItem): Bytes {
  let checksum = 0;
  let length = 0;
  for await (const chunk of await uncheckedContent(source, item)) {
    length += chunk.length;
    // Some writers without Zip64 let the size wrap at 4 GB, so only the checksum has the last word.
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum === item.checksum) return;
  if (length > item.unpackedBytes) throw new Error(WRONG_SIZE);
  throw new Error(length < item.unpackedBytes ? CUT_OFF : BAD_CHECKSUM);
}

async function uncheckedContent(source: Seekable, item: ZipItem): Promise<Bytes | Buffer[]> {
  const header = await source.read(item.offset, LOCAL_HEADER_BYTES);
  if (header.length < LOCAL_HEADER_BYTES || header.readUInt32LE(0) !== LOCAL_SIGNATURE) {
    throw new Error(DAMAGED);
  }
  const start = item.offset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
  const packed = readRange(source, start, start + item.packedBytes);
  if (item.method === STORED) return packed;
  if (Math.max(item.packedBytes, item.unpackedBytes) > CHUNK_BYTES) {
    return inflate(new ByteReader(packed));
  }
  try {
    const whole = await source.read(start, item.packedBytes);
    const room = item.unpackedBytes + 64;
    return [inflateRawSync(whole, { chunkSize: room, maxOutputLength: room })];
  } catch {
    // The stream saves what comes before the damage.
    return inflate(new ByteReader(packed));
  }
}

/** The content of an encrypted or Deflate64 item, through zip.js. */
export async function* libraryContent(entry: FileEntry, password?: string): Bytes {
  const { ERR_INVALID_CRC32 } = await import('@zip.js/zip.js');
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const options = { password, checkCrc32: true, preventClose: true };
  let failure: string | null = null;
  void entry
    .getData(writable, options)
    .catch((error) => (failure = error?.message === ERR_INVALID_CRC32 ? BAD_CHECKSUM : DAMAGED))
    .then(() => writable.close())
    .catch(() => {});
  try {
    yield* readable;
  } catch {
    failure ??= DAMAGED;
  }
  if (failure) throw new Error(failure);
}

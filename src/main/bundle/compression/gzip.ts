import { crc32 } from 'node:zlib';
import type { ByteReader, Bytes } from '../bytes/byte-reader.ts';
import { BAD_CHECKSUM, TRAILING_DATA } from '../damage.ts';
import { inflate } from './inflate.ts';

// RFC 1952, section 2.3.1.
const HAS_HEADER_CRC = 2;
const HAS_EXTRA = 4;
const HAS_NAME = 8;
const HAS_COMMENT = 16;

export const isGzip = (head: Buffer) => head[0] === 0x1f && head[1] === 0x8b && head[2] === 8;

/** zlib's own gunzip drops its last output when junk follows or the checksum is wrong. */
export async function* gunzip(input: ByteReader): Bytes {
  do {
    await skipHeader(input);
    let checksum = 0;
    for await (const chunk of inflate(input)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    const trailer = await input.takeExactly(8);
    if (trailer.readUInt32LE(0) !== checksum) throw new Error(BAD_CHECKSUM);
    await skipUntil(input, (byte) => byte !== 0);
  } while (isGzip(await input.peek(3)));
  if (await input.next()) throw new Error(TRAILING_DATA);
}

async function skipHeader(input: ByteReader) {
  const flags = (await input.takeExactly(10)).readUInt8(3);
  if (flags & HAS_EXTRA) await input.takeExactly((await input.takeExactly(2)).readUInt16LE(0));
  if (flags & HAS_NAME) await skipString(input);
  if (flags & HAS_COMMENT) await skipString(input);
  if (flags & HAS_HEADER_CRC) await input.takeExactly(2);
}

async function skipString(input: ByteReader) {
  await skipUntil(input, (byte) => byte === 0);
  await input.takeExactly(1);
}

async function skipUntil(input: ByteReader, stops: (byte: number) => boolean) {
  for await (const chunk of input) {
    const index = chunk.findIndex(stops);
    if (index >= 0) return input.unread(chunk.subarray(index));
  }
}

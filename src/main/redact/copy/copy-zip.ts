import { closeSync, openSync, readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { ReadableStream } from 'node:stream/web';
import { crc32 } from 'node:zlib';
import { NOTICE_NAME } from '../../survey/recorded-places.ts';
import type { SpooledPart } from './copy-files.ts';

const DEFLATED = 8;
const LARGEST_IN_MEMORY = 1 << 20;
/** The library's own pieces are larger, and so are not copied again. */
const SMALLEST_WRITE = 1 << 17;
const ZEROS = Buffer.alloc(1 << 16);
/** An empty block, which ends a deflated stream. */
const LAST_BLOCK = [0x03, 0x00];
/** A file's own time tells when the site works. All get the earliest that a zip can hold. */
const NO_TIME = { lastModDate: new Date(Date.UTC(1980, 0, 1)), rawLastModDate: 0x21_0000 };

/** The library hands over each header by itself, and a write for each would be slow. */
function gathering(out: FileHandle): WritableStream<Uint8Array> {
  let held: Uint8Array[] = [];
  let length = 0;
  const flush = () => {
    const bytes = held.length === 1 ? held[0]! : Buffer.concat(held);
    [held, length] = [[], 0];
    return out.writeFile(bytes);
  };
  return new WritableStream({
    write(bytes) {
      held.push(bytes);
      length += bytes.length;
      return length >= SMALLEST_WRITE ? flush() : undefined;
    },
    close: flush,
  });
}

/** The checksum of two texts in a row, from that of each. A CRC is linear, so zeros can stand in. */
function joinedCrc(first: number, second: SpooledPart): number {
  let [after, alone] = [first, 0];
  for (let left = second.size; left > 0; left -= ZEROS.length) {
    const zeros = ZEROS.subarray(0, left);
    [after, alone] = [crc32(zeros, after), crc32(zeros, alone)];
  }
  return (after ^ alone ^ second.crc32) >>> 0;
}

function* deflatedBytes(parts: SpooledPart[]): Generator<Uint8Array> {
  for (const { spool, start, end } of parts) {
    for (let at = start; at < end; at += LARGEST_IN_MEMORY) {
      const bytes = new Uint8Array(Math.min(LARGEST_IN_MEMORY, end - at));
      const descriptor = openSync(spool, 'r');
      try {
        readSync(descriptor, bytes, 0, bytes.length, at);
      } finally {
        closeSync(descriptor);
      }
      yield bytes;
    }
  }
  yield Uint8Array.from(LAST_BLOCK);
}

/** Writes a zip of files that worker threads have deflated, by their names in it, and the notice. */
export async function writeZip(
  out: FileHandle,
  members: Map<string, SpooledPart[]>,
  notice: string,
  signal: AbortSignal,
) {
  const { TextReader, ZipWriter } = await import('@zip.js/zip.js');
  const options = { useWebWorkers: false, extendedTimestamp: false, dataDescriptor: true };
  const zip = new ZipWriter(gathering(out), { ...options, ...NO_TIME });
  for (const [name, parts] of members) {
    signal.throwIfAborted();
    const reader = {
      readable: ReadableStream.from(deflatedBytes(parts)) as globalThis.ReadableStream,
      size: parts.reduce((sum, { start, end }) => sum + end - start, LAST_BLOCK.length),
    };
    await zip.add(name, reader, {
      passThrough: true,
      compressionMethod: DEFLATED,
      uncompressedSize: parts.reduce((sum, { size }) => sum + size, 0),
      crc32: parts.slice(1).reduce(joinedCrc, parts[0]!.crc32),
    });
  }
  await zip.add(NOTICE_NAME, new TextReader(notice), { level: 0 });
  await zip.close();
}

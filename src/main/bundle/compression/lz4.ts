// The format is that of doc/lz4_Frame_format.md in the LZ4 project.
import type { ByteReader, Bytes } from '../bytes/byte-reader.ts';
import { CHUNK_BYTES, giveBack } from '../bytes/chunk-pool.ts';
import { BAD_CHECKSUM, CUT_OFF, DAMAGED, TRAILING_DATA } from '../damage.ts';
import { decodeLz4Block } from './lz4-block.ts';
import { XxHash } from './xxhash.ts';

const FRAME = 0x184d2204;
/** What `lz4 -l` writes: blocks alone, with no flags and no end. */
const LEGACY_FRAME = 0x184c2102;
const LEGACY_BLOCK_BYTES = 8 * 1024 * 1024;
const isSkippable = (magic: number) => magic >>> 4 === 0x184d2a5;

const [HAS_DICTIONARY, HAS_CHECKSUM, HAS_SIZE, HAS_BLOCK_CHECKSUMS] = [1, 4, 8, 16];
const IS_STORED = 0x8000_0000;
/** How far back a match may reach, into earlier blocks too. */
const WINDOW_BYTES = 64 * 1024;

const magicOf = (head: Buffer) => (head.length < 4 ? 0 : head.readUInt32LE(0));

export const isLz4 = (head: Buffer) => [FRAME, LEGACY_FRAME].includes(magicOf(head));

const takeNumber = async (input: ByteReader) => (await input.takeExactly(4)).readUInt32LE(0);

/** Decodes the blocks of one frame, and keeps the end of their output for the next. */
class Blocks {
  readonly #output: Buffer;
  #end = 0;

  constructor(blockBytes: number) {
    this.#output = Buffer.allocUnsafe(WINDOW_BYTES + blockBytes);
  }

  /** `packed` is shorter than `size` where the file is cut off. */
  *decode(packed: Buffer, size: number, isStored = false): Iterable<Buffer> {
    const output = this.#output;
    const start = Math.min(this.#end, WINDOW_BYTES);
    output.copyWithin(0, this.#end - start, this.#end);
    const { end, isWhole } = isStored
      ? { end: start + packed.copy(output, start), isWhole: true }
      : decodeLz4Block(packed, output, start);
    this.#end = end;
    for (let at = start; at < end; at += CHUNK_BYTES) {
      yield Buffer.from(output.subarray(at, Math.min(at + CHUNK_BYTES, end)));
    }
    if (packed.length < size) throw new Error(CUT_OFF);
    if (!isWhole) throw new Error(DAMAGED);
  }
}

async function* readFrame(input: ByteReader): Bytes {
  const [flags = 0, sizeCode = 0] = await input.takeExactly(2);
  if (flags >> 6 !== 1 || sizeCode >> 6 !== 1) throw new Error(DAMAGED);
  if (flags & HAS_DICTIONARY)
    throw new Error('It was packed with a dictionary that it does not hold.');
  // The content's size, and a checksum of the header.
  await input.takeExactly(flags & HAS_SIZE ? 9 : 1);
  const blockBytes = 1 << (8 + 2 * (sizeCode >> 4));
  const blocks = new Blocks(blockBytes);
  const content = new XxHash();
  const check = async (hash: XxHash) => {
    if ((await takeNumber(input)) !== hash.digest()) throw new Error(BAD_CHECKSUM);
  };
  for (let stated = await takeNumber(input); stated !== 0; stated = await takeNumber(input)) {
    const size = stated % IS_STORED;
    if (size > blockBytes) throw new Error(DAMAGED);
    const packed = await input.take(size);
    for (const chunk of blocks.decode(packed, size, stated >= IS_STORED)) {
      content.add(chunk);
      yield chunk;
    }
    if (flags & HAS_BLOCK_CHECKSUMS) await check(new XxHash().add(packed));
  }
  if (flags & HAS_CHECKSUM) await check(content);
}

async function* readLegacyFrame(input: ByteReader): Bytes {
  const blocks = new Blocks(LEGACY_BLOCK_BYTES);
  for (;;) {
    // A number too large for a block is the start of the next frame.
    const size = magicOf(await input.peek(4));
    if (size === 0 || size > 2 * LEGACY_BLOCK_BYTES) return;
    await input.take(4);
    yield* blocks.decode(await input.take(size), size);
  }
}

export async function* unlz4(input: ByteReader): Bytes {
  for (;;) {
    const head = await input.peek(4);
    const magic = magicOf(head);
    if (!isLz4(head) && !isSkippable(magic)) break;
    await input.take(4);
    if (magic === FRAME) yield* readFrame(input);
    else if (magic === LEGACY_FRAME) yield* readLegacyFrame(input);
    else for await (const chunk of input.stream(await takeNumber(input))) giveBack(chunk);
  }
  if (await input.next()) throw new Error(TRAILING_DATA);
}

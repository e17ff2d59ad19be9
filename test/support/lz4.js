import { XxHash } from '../../src/main/bundle/compression/xxhash.ts';

const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);

/** What does not fit the token's four bits. */
const lengthBytes = (length) =>
  length < 15 ? [] : [...Array(Math.floor((length - 15) / 255)).fill(255), (length - 15) % 255];

/** Packs greedily. As the format asks, the last twelve bytes start no match. */
export function lz4BlockOf(plain) {
  const parts = [];
  const seen = new Map();
  let done = 0;
  function write(end, matchLength, match) {
    const token = (Math.min(end - done, 15) << 4) | Math.min(matchLength, 15);
    parts.push(
      Buffer.from([token, ...lengthBytes(end - done)]),
      plain.subarray(done, end),
      Buffer.from(match),
    );
  }
  for (let at = 0; at < plain.length - 12; at++) {
    const from = seen.get(plain.readInt32LE(at)) ?? -Infinity;
    seen.set(plain.readInt32LE(at), at);
    const distance = at - from;
    if (at < done || distance > 0xffff) continue;
    let length = 4;
    while (at + length < plain.length - 5 && plain[from + length] === plain[at + length]) length++;
    write(at, length - 4, [distance & 255, distance >> 8, ...lengthBytes(length - 4)]);
    done = at + length;
  }
  write(plain.length, 0, []);
  return Buffer.concat(parts);
}

/** One block of up to 4 MB, and a checksum, as the `lz4` command writes. */
export function lz4Of(plain) {
  const block = lz4BlockOf(plain);
  const checksum = new XxHash().add(plain).digest();
  const header = Buffer.from('04224d186470b9', 'hex');
  return Buffer.concat([header, u32(block.length), block, u32(0), u32(checksum)]);
}

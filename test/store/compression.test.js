import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { FramePacker, compress, decompress } from '../../src/main/store/compression.ts';

test('bytes of every length come back as they were, whatever the length of their frame', () => {
  const noise = Buffer.concat([...'abcdefghij'].map((seed) => hash('sha512', seed, 'buffer')));
  for (let length = 1; length <= noise.length; length++) {
    const bytes = noise.subarray(0, length);
    expect(decompress(compress(bytes)).equals(bytes)).toBe(true);
  }
});

test('a packer gives one whole frame for each chunk, wherever its buffer ends', async () => {
  const noise = Buffer.concat([...'abc'].map((seed) => hash('sha512', seed, 'buffer')));
  const packer = new FramePacker(64);
  for (let length = 1; length <= noise.length; length++) {
    const bytes = noise.subarray(0, length);
    expect(decompress(await packer.pack(bytes)).equals(bytes)).toBe(true);
  }
  packer.close();
});

// The format is that of doc/lz4_Block_format.md in the LZ4 project.

const LONG_LENGTH = 15;
const SHORTEST_MATCH = 4;

/**
 * Decodes into `output` from `start` on. What lies before is earlier output, which a match may
 * refer to. It stops at damage or a cut, and `end` is then the end of what is good.
 */
export function decodeLz4Block(packed: Uint8Array, output: Uint8Array, start = 0) {
  let [at, end] = [0, start];

  /** NaN where the block ends within it. */
  function lengthFrom(nibble: number): number {
    let length = nibble;
    for (let more = nibble === LONG_LENGTH ? 255 : 0; more === 255; length += more) {
      more = packed[at++] ?? NaN;
    }
    return length;
  }

  while (at < packed.length) {
    const token = packed[at++]!;
    const literals = lengthFrom(token >> 4);
    if (!(end + literals <= output.length && at + literals <= packed.length)) break;
    for (const stop = at + literals; at < stop;) output[end++] = packed[at++]!;
    if (at === packed.length) return { end, isWhole: true };

    const distance = packed[at++]! + 256 * (packed[at++] ?? NaN);
    const length = lengthFrom(token & 15) + SHORTEST_MATCH;
    if (!(distance > 0 && distance <= end && end + length <= output.length)) break;
    // Byte by byte, since a match may overlap its own output.
    for (const stop = end + length; end < stop; end++) output[end] = output[end - distance]!;
  }
  return { end, isWhole: false };
}

import type { SlicedText } from '../content/sliced-text.ts';
import { MAX_BITS } from './gram-filter.ts';
import { GramTable } from './gram-table.ts';

const MIN_BITS = 1 << 8;

/** A filter is halved for as long as it stays about this sparse. */
const MAX_DENSITY = 0.25;

const table = new GramTable();

export function filterOf(text: SlicedText): Uint8Array {
  let size = MIN_BITS;
  while (size < MAX_BITS && size < 4 * text.length) size *= 2;
  const { bits, set } = table.bitsOf(text.slices, size);
  let { length } = bits;
  let empty = 1 - set / size;
  while (length * 8 > MIN_BITS && 1 - empty * empty < MAX_DENSITY) {
    length /= 2;
    for (let at = 0; at < length; at++) bits[at]! |= bits[length + at]!;
    empty *= empty;
  }
  return new Uint8Array(bits.subarray(0, length));
}

const wordsOf = (filter: Uint8Array) =>
  new Uint32Array(filter.buffer, filter.byteOffset, filter.length / 4);

/** A filter that passes all that any of these does. A smaller one counts as repeated. */
export function unionOf(filters: Uint8Array[]): Uint8Array {
  const union = new Uint8Array(Math.max(...filters.map(({ length }) => length)));
  const into = wordsOf(union);
  for (const from of filters.map(wordsOf)) {
    const mask = from.length - 1;
    for (let word = 0; word < into.length; word++) into[word]! |= from[word & mask]!;
  }
  return union;
}

// Packed columns are the first stamp, a width and a constant for each column, and then the columns
// that are not constant. Offsets, lines and stamps are steps from the row before.
import { LRUCache } from 'lru-cache';
import { COLUMN_NAMES, MAX_ROWS, type Columns, type Numbers } from './columns.ts';
import { compress, decompress } from '../compression.ts';

const NAMES = ['written', ...COLUMN_NAMES] as const;
const ARRAYS = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: Float64Array };
type Width = 0 | keyof typeof ARRAYS;

const HEADER_BYTES = 8 + NAMES.length * 8;

const padded = (bytes: number) => (bytes + 3) & ~3;

const packing = new ArrayBuffer(HEADER_BYTES + MAX_ROWS * (4 + 4 * NAMES.length));
const stampSteps = new Uint32Array(MAX_ROWS);

/** Null unless all steps are whole milliseconds of less than 12 days. The low bit marks a step back. */
function stepsOf(written: Float64Array, count: number): Uint32Array | null {
  stampSteps[0] = 0;
  for (let row = 1; row < count; row++) {
    const step = written[row]! - written[row - 1]!;
    if (((step << 1) >> 1) + written[row - 1]! !== written[row]) return null;
    stampSteps[row] = (step << 1) ^ (step >> 31);
  }
  return stampSteps;
}

function stampsOf(first: number, steps: Numbers): Float64Array {
  const written = new Float64Array(steps.length);
  let stamp = first;
  for (let row = 0; row < steps.length; row++) {
    const step = steps[row]!;
    written[row] = stamp += (step >>> 1) ^ -(step & 1);
  }
  return written;
}

function widthOf(values: Uint32Array, count: number): Width {
  const first = values[0]!;
  let differing = 0;
  for (let row = 0; row < count; row++) differing |= values[row]! ^ first;
  if (differing === 0) return 0;
  const bits = (differing | first) >>> 0;
  return bits < 0x100 ? 1 : bits < 0x10000 ? 2 : 4;
}

/** Each column takes as few bytes as its values need, and a constant one none. Spoils `columns`. */
export function packColumns(columns: Columns<Uint32Array>, count: number): Buffer {
  const { start, length, line, written } = columns;
  for (let row = count - 1; row > 0; row--) {
    start[row]! -= start[row - 1]! + length[row - 1]!;
    line[row]! -= line[row - 1]!;
  }
  // The summary has the first line.
  line[0] = 1;
  new Float64Array(packing, 0, 1)[0] = written[0]!;
  const header = new Uint32Array(packing, 8, 2 * NAMES.length);
  let at = HEADER_BYTES;
  NAMES.forEach((name, index) => {
    const values = name === 'written' ? (stepsOf(written, count) ?? written) : columns[name];
    const width = values instanceof Float64Array ? 8 : widthOf(values, count);
    header[2 * index] = width;
    header[2 * index + 1] = values[0]!;
    if (width !== 0) new ARRAYS[width](packing, at, count).set(values.subarray(0, count));
    at += padded(width * count);
  });
  return compress(new Uint8Array(packing, 0, at));
}

export function unpackColumns(data: Uint8Array, count: number, firstLine: number): Columns {
  // Node starts every buffer at a multiple of eight bytes, so typed arrays can be laid over it.
  const { buffer, byteOffset } = decompress(data);
  const packed = buffer as ArrayBuffer;
  const header = new Uint32Array(packed, byteOffset + 8, 2 * NAMES.length);
  let at = byteOffset + HEADER_BYTES;
  const arrays = NAMES.map((name, index) => {
    const width = header[2 * index] as Width;
    const values =
      width === 0 ? constant(header[2 * index + 1]!, count) : new ARRAYS[width](packed, at, count);
    at += padded(width * count);
    return [name, values];
  });
  const columns = Object.fromEntries(arrays) as Columns;
  const stamps = columns.written as Numbers | Float64Array;
  if (!(stamps instanceof Float64Array)) {
    columns.written = stampsOf(new Float64Array(packed, byteOffset, 1)[0]!, stamps);
  }
  const start = (columns.start = new Uint32Array(columns.start));
  const line = (columns.line = new Uint32Array(columns.line));
  const { length } = columns;
  line[0] = firstLine;
  for (let row = 1; row < count; row++) {
    start[row]! += start[row - 1]! + length[row - 1]!;
    line[row]! += line[row - 1]!;
  }
  return columns;
}

/** Most constant columns hold one of a few values, so each of those is made once. */
const constants = new LRUCache<number, Uint32Array>({ max: 256 });

function constant(value: number, count: number): Uint32Array {
  let column = constants.get(value);
  if (!column || column.length < count) {
    constants.set(value, (column = new Uint32Array(2 * count).fill(value)));
  }
  return column.subarray(0, count);
}

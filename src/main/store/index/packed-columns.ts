// Packed columns are a checksum, the first stamp, a width and a constant for each column, and then the columns
// that are not constant. Offsets, lines and stamps are steps from the row before.
import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { asBuffer } from '../../bundle/bytes/byte-reader.ts';
import { discard } from '../../bundle/bytes/discard.ts';
import { COLUMN_NAMES, MAX_ROWS, type Columns, type Numbers } from './columns.ts';
import { compress, decompressOnce } from '../compression.ts';
import { damaged } from '../sqlite/failures.ts';

const NAMES = ['written', ...COLUMN_NAMES] as const;
const ARRAYS = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array, 8: Float64Array };
type Width = 0 | keyof typeof ARRAYS;

/** Four zeros, with which no zstd frame begins, and the checksum of columns that are not compressed. */
const CHECKSUM_AT = 4;
const [STAMP_AT, WIDTHS_AT] = [8, 16];
const HEADER_BYTES = WIDTHS_AT + NAMES.length * 8;

/** Columns are read far more often than text, so they are compressed only past this share of it. */
const SLIGHT = 1 / 16;
const FEW_BYTES = 1024;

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

function addUpStamps(written: Float64Array, first: number): void {
  let stamp = first;
  for (let row = 0; row < written.length; row++) {
    const step = written[row]!;
    written[row] = stamp += (step >>> 1) ^ -(step & 1);
  }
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
  const textLength = start[count - 1]! + length[count - 1]!;
  for (let row = count - 1; row > 0; row--) {
    start[row]! -= start[row - 1]! + length[row - 1]!;
    line[row]! -= line[row - 1]!;
  }
  // The summary has the first line.
  line[0] = 1;
  new Float64Array(packing, STAMP_AT, 1)[0] = written[0]!;
  const header = new Uint32Array(packing, WIDTHS_AT, 2 * NAMES.length);
  let at = HEADER_BYTES;
  NAMES.forEach((name, index) => {
    const values = name === 'written' ? (stepsOf(written, count) ?? written) : columns[name];
    const width = values instanceof Float64Array ? 8 : widthOf(values, count);
    header[2 * index] = width;
    header[2 * index + 1] = values[0]!;
    if (width !== 0) new ARRAYS[width](packing, at, count).set(values.subarray(0, count));
    at += padded(width * count);
  });
  const bytes = Buffer.from(packing, 0, at);
  bytes.writeUInt32LE(crc32(bytes.subarray(STAMP_AT)), CHECKSUM_AT);
  return at > Math.max(SLIGHT * textLength, FEW_BYTES) ? compress(bytes) : Buffer.from(bytes);
}

function openColumns(data: Uint8Array): Buffer {
  const bytes = asBuffer(data);
  if (bytes.length < HEADER_BYTES || bytes.readUInt32LE(0) !== 0) return decompressOnce(bytes);
  if (bytes.readUInt32LE(CHECKSUM_AT) !== crc32(bytes.subarray(STAMP_AT)))
    throw damaged('The index');
  return bytes;
}

export type UnpackedColumns = Columns & { discard(): void };

/** Spoils `data`. */
export function unpackColumns(data: Uint8Array, count: number, firstLine: number): UnpackedColumns {
  const bytes = openColumns(data);
  // Node starts every buffer at a multiple of eight bytes, so typed arrays can be laid over it.
  const { buffer, byteOffset } = bytes;
  const packed = buffer as ArrayBuffer;
  const header = new Uint32Array(packed, byteOffset + WIDTHS_AT, 2 * NAMES.length);
  let at = byteOffset + HEADER_BYTES;
  const arrays = NAMES.map((name, index) => {
    const width = header[2 * index] as Width;
    const values =
      width === 0 ? constant(header[2 * index + 1]!, count) : new ARRAYS[width](packed, at, count);
    at += padded(width * count);
    return [name, values];
  });
  const columns = Object.fromEntries(arrays) as Columns;
  const sums = new Float64Array(2 * count);
  const written = sums.subarray(0, count);
  const start = new Uint32Array(sums.buffer, 8 * count, count);
  const line = new Uint32Array(sums.buffer, 12 * count, count);
  written.set(columns.written);
  start.set(columns.start);
  line.set(columns.line);
  if (header[0] !== 8) addUpStamps(written, new Float64Array(packed, byteOffset + STAMP_AT, 1)[0]!);
  const { length } = columns;
  line[0] = firstLine;
  for (let row = 1; row < count; row++) {
    start[row]! += start[row - 1]! + length[row - 1]!;
    line[row]! += line[row - 1]!;
  }
  const discardAll = () => [bytes, sums].forEach((each) => discard(each));
  return Object.assign(columns, { written, start, line, discard: discardAll });
}

/** Most constant columns hold one of a few values, so each of those is made once. */
const constants = new LRUCache<number, Uint32Array>({ max: 256 });

const constantBuffers = new WeakSet<ArrayBufferLike>();

function constant(value: number, count: number): Uint32Array {
  let column = constants.get(value);
  if (!column || column.length < count) {
    constants.set(value, (column = new Uint32Array(2 * count).fill(value)));
    constantBuffers.add(column.buffer);
  }
  return column.subarray(0, count);
}

/** Whether an unpacked column has one value in all its rows. */
export const isConstant = (column: Numbers) => constantBuffers.has(column.buffer);

// Layouts are those of POSIX's pax page, and of the GNU tar manual's "Basic Tar Format".

export const BLOCK_BYTES = 512;

/** A stretch of a sparse file that holds data. */
export type Region = { offset: number; length: number };

/** A pax header's keys and values in their order, since the oldest sparse format repeats keys. */
export type PaxRecords = [key: string, value: string][];

export function textAt(block: Buffer, start: number, length = block.length): string {
  const field = block.subarray(start, start + length);
  const end = field.indexOf(0);
  return field.toString('utf8', 0, end < 0 ? field.length : end);
}

/** In octal or, where the first bit is set, in binary. */
export function numberAt(block: Buffer, start: number, length = 12): number {
  const field = block.subarray(start, start + length);
  if (field[0] === 0x80) return field.subarray(1).reduce((sum, byte) => sum * 256 + byte, 0);
  return parseInt(textAt(field, 0).trim() || '0', 8);
}

/** The checksum's own field counts as blanks. */
const BLANK = 0x20;

/** The oldest tars have no magic number, so the test is the header's checksum. */
export function isTar(head: Buffer): boolean {
  if (head.length < BLOCK_BYTES) return false;
  const stated = /^ *([0-7]+)[\0 ]+$/.exec(head.toString('latin1', 148, 156))?.[1];
  if (!stated) return false;
  let sum = 0;
  for (let at = 0; at < BLOCK_BYTES; at++) sum += at >= 148 && at < 156 ? BLANK : head[at]!;
  return sum === parseInt(stated, 8);
}

export function nameIn(header: Buffer): string {
  // GNU's own headers, whose magic ends in a blank, keep other things in the prefix's place.
  const prefix = textAt(header, 257, 6) === 'ustar' ? textAt(header, 345, 155) : '';
  return (prefix && `${prefix}/`) + textAt(header, 0, 100);
}

/** Each record is `30 mtime=1432668921.098285006\n`, and its number is its whole length. */
export function paxRecordsIn(data: Buffer): PaxRecords {
  const records: PaxRecords = [];
  for (let at = 0; at < data.length;) {
    const length = parseInt(data.toString('latin1', at, at + 20));
    const [, key, value] =
      /^\d+ ([^=]*)=(.*)\n$/s.exec(data.toString('utf8', at, at + length)) ?? [];
    if (key === undefined) break;
    records.push([key, value!]);
    at += length;
  }
  return records;
}

/** From offsets and lengths in turn. */
export const regionsOf = (numbers: number[]): Region[] =>
  Array.from({ length: numbers.length >> 1 }, (_, at) => ({
    offset: numbers[2 * at]!,
    length: numbers[2 * at + 1]!,
  }));

/** The slots of GNU's own sparse header, or of a block that continues it. */
export const regionsAt = (block: Buffer, start: number, slots: number): Region[] =>
  regionsOf(Array.from({ length: 2 * slots }, (_, at) => numberAt(block, start + 12 * at)));

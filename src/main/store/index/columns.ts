/** A record's id is its block's id times this, plus its row. */
export const MAX_ROWS = 1 << 16;

export const blockOf = (id: number) => Math.floor(id / MAX_ROWS);

const EVERY_ROW = new Uint16Array(MAX_ROWS).map((_, row) => row);

export const firstRows = (count: number) => EVERY_ROW.subarray(0, count);

export const COLUMN_NAMES = [
  'start',
  'length',
  'line',
  'clock',
  'level',
  'source',
  'host',
  'event',
  'pid',
  'pattern',
  'messageStart',
  'messageTrim',
] as const;

export type Numbers = Uint8Array | Uint16Array | Uint32Array;

/**
 * A block's records as parallel arrays. `start` and `length` count UTF-16 units of the block's
 * text. `source` and `host` index the lists in its summary. `event` and `pid` are one too high,
 * with 0 for none.
 */
export type Columns<Values = Numbers> = Record<(typeof COLUMN_NAMES)[number], Values> & {
  written: Float64Array;
};

export function emptyColumns(): Columns<Uint32Array> {
  const numbers = COLUMN_NAMES.map((name) => [name, new Uint32Array(MAX_ROWS)]);
  return { ...Object.fromEntries(numbers), written: new Float64Array(MAX_ROWS) };
}

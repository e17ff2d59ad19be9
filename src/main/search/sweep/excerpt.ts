import type { Columns } from '../../store/index/columns.ts';
import { BlockReader, detached, type Rows } from '../blocks/block-reader.ts';

/** A few of a block's records, with their texts end to end. */
export interface Excerpt {
  rows: Rows;
  text: string;
}

export const NO_TEXT: Excerpt = { rows: new Uint16Array(0), text: '' };

export function excerptOf({ text, columns: { start, length } }: BlockReader, rows: Rows): Excerpt {
  const texts = Array.from(rows, (row) => text.slice(start[row], start[row]! + length[row]!));
  return { rows, text: detached(texts.join('')) };
}

/** Reads a block without unpacking its text. The records outside the excerpt are empty. */
export class ExcerptReader extends BlockReader {
  readonly excerpt: Excerpt;
  readonly #ofColumns: BlockReader;
  #columns?: Columns;

  constructor(caseDir: string, ofColumns: BlockReader, excerpt: Excerpt) {
    super(caseDir, ofColumns.block);
    this.#ofColumns = ofColumns;
    this.excerpt = excerpt;
  }

  override get columns(): Columns {
    if (this.#columns) return this.#columns;
    const whole = this.#ofColumns.columns;
    if (this.excerpt === NO_TEXT) return whole;
    const [start, length] = [new Uint32Array(this.block.count), new Uint32Array(this.block.count)];
    let [end, next] = [0, 0];
    for (const row of this.excerpt.rows) {
      start.fill(end, next, (next = row + 1));
      end += length[row] = whole.length[row]!;
    }
    return (this.#columns = { ...whole, start: start.fill(end, next), length });
  }

  override get text(): string {
    return this.excerpt.text;
  }

  override get times(): Float64Array {
    return this.#ofColumns.times;
  }
}

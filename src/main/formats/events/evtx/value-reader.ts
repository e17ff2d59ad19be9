import { arrayTexts, valueText, type ValueSlot } from './values.ts';

const ENTRY_BITS = 11;
const ENTRIES = 2 ** ENTRY_BITS;
const MAX_CACHED_SIZE = 256;

/**
 * Turns values into text, remembering recent ones. Most of an event's values, such as computer,
 * provider and accounts, repeat, and comparing their bytes costs less than decoding them.
 */
export class ValueReader {
  readonly #codePage: string;
  readonly #bytes = new Uint8Array(ENTRIES * MAX_CACHED_SIZE);
  /** Each entry's type and size as one number. */
  readonly #sizesAndTypes = new Int32Array(ENTRIES).fill(-1);
  readonly #texts = Array.from({ length: ENTRIES }, () => '');

  constructor(codePage: string) {
    this.#codePage = codePage;
  }

  items(chunk: Buffer, slot: ValueSlot): string[] {
    return arrayTexts(chunk, slot, this.#codePage);
  }

  text(chunk: Buffer, slot: ValueSlot): string {
    const { at, size } = slot;
    if (size > MAX_CACHED_SIZE) return valueText(chunk, slot, this.#codePage);
    const sizeAndType = (size << 8) | slot.type;
    let hash = sizeAndType;
    for (let index = 0; index < size; index += 2)
      hash = Math.imul(hash ^ chunk[at + index]!, 0x9e3779b1);
    const entry = hash >>> (32 - ENTRY_BITS);

    const bytes = this.#bytes;
    const start = entry * MAX_CACHED_SIZE;
    let same = 0;
    while (same < size && bytes[start + same] === chunk[at + same]) same++;
    if (same === size && this.#sizesAndTypes[entry] === sizeAndType) return this.#texts[entry]!;

    const text = valueText(chunk, slot, this.#codePage);
    for (; same < size; same++) bytes[start + same] = chunk[at + same]!;
    this.#sizesAndTypes[entry] = sizeAndType;
    return (this.#texts[entry] = text);
  }
}

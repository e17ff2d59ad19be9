import { ASSEMBLED } from './gram-code.ts';
import { MAX_BITS } from './gram-filter.ts';

/** Text is taken a window at a time. Windows overlap, so that each run lies whole in one. */
const WINDOW = 1 << 16;
const STRIDE = WINDOW - 16;
const PADDING = 32;

// The memory holds a byte for each bit, since a plain store is twice as fast as setting a bit. Then
// come the window, and the list of places that were found in it.
const WINDOW_AT = MAX_BITS;
const LIST_AT = WINDOW_AT + WINDOW + PADDING;

interface Code {
  memory: WebAssembly.Memory;
  mark(at: number, end: number, mask: number): void;
  find(at: number, end: number, mask: number, list: number): number;
  pack(length: number): number;
}

const MODULE = new WebAssembly.Module(ASSEMBLED);

/** A mark for each hash of a run of characters, and the loops that set the marks or look for them. */
export class GramTable {
  readonly #code = new WebAssembly.Instance(MODULE).exports as unknown as Code;
  readonly #memory = Buffer.from(this.#code.memory.buffer);
  readonly #list = new Int32Array(this.#code.memory.buffer, LIST_AT);

  /** Marks the texts' runs in `size` bits, which hold until the next call, and counts those set. */
  bitsOf(texts: readonly string[], size: number): { bits: Uint8Array; set: number } {
    this.#memory.fill(0, 0, size);
    for (const text of texts) {
      for (let at = 0; at < text.length; at += STRIDE) {
        this.#code.mark(WINDOW_AT, this.#load(text, at), size - 1);
      }
    }
    return { set: this.#code.pack(size / 8), bits: this.#memory.subarray(0, size / 8) };
  }

  markOnly(hashes: Iterable<number>): void {
    this.#memory.fill(0, 0, MAX_BITS);
    for (const hash of hashes) this.#memory[hash] = 1;
  }

  /**
   * The places in a text, in rising order, at which a run of four has a marked hash. They come a
   * window at a time, and count from its `from`.
   */
  *marksIn(text: string): Iterable<{ from: number; places: Int32Array }> {
    for (let at = 0; at < text.length; at += STRIDE) {
      const textEnd = Math.min(this.#load(text, at), WINDOW_AT + STRIDE);
      const end = this.#code.find(WINDOW_AT, textEnd, MAX_BITS - 1, LIST_AT);
      yield { from: at - WINDOW_AT, places: this.#list.subarray(0, (end - LIST_AT) / 4) };
    }
  }

  /** Only the low byte of each character is taken, which can add runs but never lose one. */
  #load(text: string, at: number): number {
    const end = WINDOW_AT + this.#memory.write(text.slice(at, at + WINDOW), WINDOW_AT, 'latin1');
    this.#memory.fill(0, end, end + PADDING);
    return end;
  }
}

import { GRAM_CODE } from './gram-code.ts';
import { MAX_BITS } from './gram-filter.ts';

/** Text is marked a window at a time. Windows overlap, so that each run lies whole in one. */
const WINDOW = 1 << 16;
const OVERLAP = 4;

// The memory holds a byte for each bit, since a plain store is twice as fast as setting a bit, and
// then the window.
const WINDOW_AT = MAX_BITS;

interface Marker {
  memory: WebAssembly.Memory;
  mark(at: number, end: number, mask: number): void;
  pack(length: number): number;
}

const marker = new WebAssembly.Instance(new WebAssembly.Module(GRAM_CODE))
  .exports as unknown as Marker;
const memory = Buffer.from(marker.memory.buffer);

/** Marks a text's runs in `size` bits, which hold until the next call, and counts those set. */
export function markGrams(text: string, size: number): { bits: Uint8Array; set: number } {
  memory.fill(0, 0, size);
  for (let at = 0; at < text.length; at += WINDOW - OVERLAP) {
    // Only the low byte of each character is taken, which can add bits but never lose one.
    const end = WINDOW_AT + memory.write(text.slice(at, at + WINDOW), WINDOW_AT, 'latin1');
    memory.fill(0, end, end + 16);
    marker.mark(WINDOW_AT, end, size - 1);
  }
  return { set: marker.pack(size / 8), bits: memory.subarray(0, size / 8) };
}

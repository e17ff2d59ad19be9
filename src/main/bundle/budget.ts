import type { Bytes } from './bytes/byte-reader.ts';
import { LIMITS, PAST_LIMIT } from './limits.ts';
import { isZeros } from './bytes/zeros.ts';

/** A little more than the ratio at which gzip packs zeros. */
const DEFLATED_ZEROS = 1100;

/** Counts what an input has expanded to, over all layers, against what was read from disk. */
export class Budget {
  #packed = 0;
  #unpacked = 0;
  #zeros = 0;
  #members = 0;

  credit(packedBytes: number) {
    this.#packed += packedBytes;
  }

  /** Why a member that declares these sizes must not be read, or null. */
  refusal(unpackedBytes: number, packedBytes: number): string | null {
    const total = this.#unpacked + unpackedBytes;
    if (total > LIMITS.unpackedBytes) return PAST_LIMIT.unpackedBytes();
    const earned = (this.#packed + packedBytes) * LIMITS.expansionRatio;
    return total > LIMITS.expansionFreeBytes + earned ? PAST_LIMIT.expansionRatio() : null;
  }

  countMember() {
    if (++this.#members > LIMITS.members) throw new Error(PAST_LIMIT.members());
  }

  /** Counts a decoder's output, and throws at a limit: declared sizes can lie. */
  charge(unpackedBytes: number) {
    const refusal = this.refusal(unpackedBytes, 0);
    if (refusal) throw new Error(refusal);
    this.#unpacked += unpackedBytes;
  }

  /** Zeros take time and no room, so they may expand at any ratio, and have a total of their own. */
  chargeFor(chunk: Uint8Array) {
    if (!isZeros(chunk)) return this.charge(chunk.length);
    this.#zeros += chunk.length;
    if (this.#zeros > LIMITS.unpackedBytes + this.#packed * DEFLATED_ZEROS) {
      throw new Error(PAST_LIMIT.unpackedBytes());
    }
  }

  async *meter(bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      this.chargeFor(chunk);
      yield chunk;
    }
  }
}

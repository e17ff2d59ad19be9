// A block's filter has a bit for the hash of each run of four characters in its text. A search skips
// the blocks that lack one of its own runs. A block of log holds a good part of all the runs of four
// digits that there are, so runs of five digits get a bit too.

export const MAX_BITS = 1 << 17;

/** A log's blocks have much the same words, so one filter for this many still rules out most phrases. */
export const BLOCKS_A_GROUP = 16;

/** Setting bit 5 of each byte folds ASCII letters. That it merges some signs too does no harm. */
export const FOLD = 0x20202020;

/** Two odd factors, and the shift that leaves a hash below `MAX_BITS`. */
export const [HASH, FIFTH, SHIFT] = [0x9e3779b1, 0x85ebca6b, 15];

const hashOf = (gram: number) => Math.imul(gram, HASH) >>> SHIFT;

const hashOfFive = (gram: number, fifth: number) => hashOf(gram + Math.imul(fifth, FIFTH));

/**
 * The hashes that every block holding this text must have. Only ASCII runs count, since other
 * letters change their bytes with their case, and a line break may be CRLF in the file.
 */
export function gramsOf(text: string): number[] {
  const grams = new Set<number>();
  for (const run of text.match(/[\t -~]{4,}/g) ?? []) {
    const bytes = Buffer.from(run);
    for (let at = 0; at + 4 <= bytes.length; at++) {
      const gram = bytes.readInt32LE(at) | FOLD;
      grams.add(hashOf(gram));
      if (/^\d{5}/.test(run.slice(at, at + 5))) grams.add(hashOfFive(gram, bytes[at + 4]!));
    }
  }
  return [...grams];
}

export function mayHold(filter: Uint8Array, grams: number[]): boolean {
  const mask = filter.length - 1;
  for (const gram of grams) {
    if ((filter[(gram >>> 3) & mask]! & (1 << (gram & 7))) === 0) return false;
  }
  return true;
}

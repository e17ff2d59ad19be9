/** Two or more signatures that differ only in names. */
export interface MergedSignatures {
  /** Their hashes, in rising order. */
  signatures: number[];
  /** With `…` for what differs. */
  text: string;
}

/**
 * A merged pattern's number is this much above the hash of one of its signatures. So a hash always
 * means one signature, and a merged number still finds its records when more signatures have joined.
 */
const MERGED = 2 ** 32;

/** Which signatures make one pattern. A signature that is merged with none is the pattern of its hash. */
export class Patterns {
  readonly #mergedBySignature = new Map<number, MergedSignatures>();

  constructor(merged: MergedSignatures[]) {
    for (const group of merged) {
      for (const signature of group.signatures) this.#mergedBySignature.set(signature, group);
    }
  }

  /** The pattern that a signature is listed under. */
  of(signature: number): number {
    const group = this.#mergedBySignature.get(signature);
    return group ? MERGED + group.signatures[0]! : signature;
  }

  /** What `pattern:N` finds. */
  signaturesOf(pattern: number): number[] {
    if (pattern < MERGED) return [pattern];
    return this.#mergedBySignature.get(pattern - MERGED)?.signatures ?? [pattern - MERGED];
  }

  /** Undefined for a pattern of one signature, whose text is `patternText` any of its messages. */
  textOf(pattern: number): string | undefined {
    return this.#mergedBySignature.get(pattern - MERGED)?.text;
  }
}

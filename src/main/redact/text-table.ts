/** Two unrelated hashes, a character at a time. Texts that agree in both count as the same. */
export const hashWith = (hash: number, code: number) => Math.imul(hash, 0x01000193) ^ code;
export const checkWith = (check: number, code: number) => (Math.imul(check, 0x2f0b4c47) + code) | 0;

/** Lower case that keeps every character in its place, which `İ` would not. */
export const folded = (text: string) =>
  (text.includes('İ') ? text.replaceAll('İ', 'i') : text).toLowerCase();

const foldedCodes = new Uint16Array(1 << 16);

/** Only a word's end tells the two small sigmas apart. */
export const foldedCode = (code: number) =>
  (foldedCodes[code] ||= folded(String.fromCharCode(code)).replace('ς', 'σ').charCodeAt(0));

const FEWEST_SLOTS = 64;
const FULLEST = 0.7;

/**
 * A map from texts that keeps their hashes alone. A stretch of a passage is looked up with no slice,
 * and among 100,000 entries several times as fast as in a `Map`, which reads scattered memory.
 */
export class TextTable<Value> {
  size = 0;
  readonly #ignoresCase: boolean;
  /** Two for each slot. The first is 0 in a free one. */
  #hashes = new Int32Array(FEWEST_SLOTS * 2);
  #values = Array<Value | undefined>(FEWEST_SLOTS).fill(undefined);
  /** Those of the text that was last looked for. */
  readonly #sought = new Int32Array(2);

  constructor(letterCase: 'exact' | 'any case') {
    this.#ignoresCase = letterCase === 'any case';
  }

  get(text: string, start = 0, end = text.length): Value | undefined {
    const slot = this.#find(text, start, end);
    return this.#hashes[slot * 2] === 0 ? undefined : this.#values[slot];
  }

  set(text: string, value: Value): Value {
    if (this.size > this.#values.length * FULLEST) this.#grow();
    const slot = this.#find(text, 0, text.length);
    if (this.#hashes[slot * 2] === 0) this.size++;
    this.#fill(slot, this.#sought[0]!, this.#sought[1]!, value);
    return value;
  }

  #find(text: string, start: number, end: number): number {
    let hash = end - start;
    let check = hash;
    for (let at = start; at < end; at++) {
      const code = this.#ignoresCase ? foldedCode(text.charCodeAt(at)) : text.charCodeAt(at);
      hash = hashWith(hash, code);
      check = checkWith(check, code);
    }
    return this.#slotFor((this.#sought[0] = hash || 1), (this.#sought[1] = check));
  }

  /** The slot that holds these hashes, or else the free one that would. */
  #slotFor(hash: number, check: number): number {
    const hashes = this.#hashes;
    const last = this.#values.length - 1;
    let slot = Math.imul(hash, 0x9e3779b1) >>> Math.clz32(last);
    while (hashes[slot * 2] !== 0 && (hashes[slot * 2] !== hash || hashes[slot * 2 + 1] !== check))
      slot = (slot + 1) & last;
    return slot;
  }

  #fill(slot: number, hash: number, check: number, value: Value | undefined): void {
    this.#hashes[slot * 2] = hash;
    this.#hashes[slot * 2 + 1] = check;
    this.#values[slot] = value;
  }

  #grow(): void {
    const [hashes, values] = [this.#hashes, this.#values];
    this.#hashes = new Int32Array(hashes.length * 2);
    this.#values = Array<Value | undefined>(values.length * 2).fill(undefined);
    for (let slot = 0; slot < values.length; slot++) {
      const hash = hashes[slot * 2]!;
      const check = hashes[slot * 2 + 1]!;
      if (hash !== 0) this.#fill(this.#slotFor(hash, check), hash, check, values[slot]);
    }
  }
}

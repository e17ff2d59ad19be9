// XXH32 with the seed 0, by doc/xxhash_spec.md of the xxHash project. It is LZ4's checksum.

const [P1, P2, P3, P4, P5] = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f, 0x165667b1];
const STRIPE_BYTES = 16;

const rotated = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

export class XxHash {
  readonly #lanes = Int32Array.of(P1 + P2, P2, 0, -P1);
  #rest = Buffer.alloc(0);
  #length = 0;

  add(bytes: Uint8Array): this {
    const data = Buffer.concat([this.#rest, bytes]);
    const whole = data.length - (data.length % STRIPE_BYTES);
    const lanes = this.#lanes;
    for (let at = 0; at < whole; at += 4) {
      const lane = (at >> 2) & 3;
      lanes[lane] = Math.imul(rotated(lanes[lane]! + Math.imul(data.readInt32LE(at), P2), 13), P1);
    }
    this.#rest = Buffer.from(data.subarray(whole));
    this.#length += bytes.length;
    return this;
  }

  digest(): number {
    const merged = [1, 7, 12, 18].reduce(
      (sum, bits, at) => sum + rotated(this.#lanes[at]!, bits),
      0,
    );
    let hash = (this.#length < STRIPE_BYTES ? P5 : merged) + this.#length;
    let at = 0;
    for (; at + 4 <= this.#rest.length; at += 4) {
      hash = Math.imul(rotated(hash + Math.imul(this.#rest.readInt32LE(at), P3), 17), P4);
    }
    for (const byte of this.#rest.subarray(at)) {
      hash = Math.imul(rotated(hash + Math.imul(byte, P5), 11), P1);
    }
    hash = Math.imul(hash ^ (hash >>> 15), P2);
    hash = Math.imul(hash ^ (hash >>> 13), P3);
    return (hash ^ (hash >>> 16)) >>> 0;
  }
}

// A bundle passes through in chunks of one size, so a few buffers can serve for all of it.

export const CHUNK_BYTES = 256 * 1024;

const lent = new WeakSet<Uint8Array>();
const spare: Buffer[] = [];

export function lendChunk(): Buffer {
  const chunk = spare.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  lent.add(chunk);
  return chunk;
}

/** For a chunk's last reader. A slice of a chunk is not taken back, since others may share it. */
export function giveBack(chunk: Uint8Array): void {
  if (lent.delete(chunk) && spare.length < 4) spare.push(chunk as Buffer);
}

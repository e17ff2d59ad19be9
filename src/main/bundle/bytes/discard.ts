/** Freeing less costs more than it saves. */
const LEAST_BYTES = 4096;

/**
 * Frees a buffer now, so that the next one gets the same memory. Left to the garbage collector, each
 * gets fresh pages, and touching those costs as much as unpacking into them. A buffer from Node's
 * shared pool is less than half of it, and stays. `allocated` is the length that was asked for.
 */
export function discard(bytes: ArrayBufferView, allocated = bytes.byteLength): void {
  if (allocated > Math.max(bytes.buffer.byteLength / 2, LEAST_BYTES))
    (bytes.buffer as ArrayBuffer).transfer(0);
}

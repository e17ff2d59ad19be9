import { setFlagsFromString } from 'node:v8';

/**
 * V8 lets a heap grow to four times what is in use before it collects, where the machine has much
 * memory. A storm of matches would then take gigabytes of an engineer's laptop. A new thread gets
 * some room at once, or it would collect a dozen times on its way there.
 */
export const keepHeapSmall = () =>
  setFlagsFromString('--heap-growing-percent=30 --initial-old-space-size=48');

/** For work that holds little and sheds much, which would else spend a third of its time collecting. */
export function withRoomyHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  setFlagsFromString('--heap-growing-percent=150');
  return work().finally(keepHeapSmall);
}

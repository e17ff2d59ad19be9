import { sourceOf } from '../../store/content/stored-file.ts';
import type { Pool, Task, TaskContext } from '../../threads/task.ts';
import { readAsText, textFormOf } from './file-text.ts';
import type { FilePart, FileToRead, Passage } from './file-text.ts';

const SMALL_BATCH = 4 << 20;
const BATCHES_PER_THREAD = 6;
/** Opening a file costs about as much as reading this many bytes. */
const FILE_COST = 2048;

/** Near enough to share work by. */
const charactersIn = ({ bytes, encoding }: FileToRead) =>
  encoding?.startsWith('utf-16') ? bytes / 2 : bytes;

const weightOf = (part: FilePart) => Math.min(part.to, charactersIn(part)) - part.from + FILE_COST;

/** A binary file is decoded whole. Text is quick to skip, so each thread can take a part of it. */
function partsOf(
  { path, format, encoding, status, bytes, cuts }: FileToRead,
  most: number,
): FilePart[] {
  const file = { path, format, encoding, status, bytes, cuts };
  const count = textFormOf(file) ? 1 : Math.max(1, most);
  const length = Math.ceil(charactersIn(file) / count);
  return Array.from({ length: count }, (_, index) => ({
    ...file,
    from: index * length,
    to: index === count - 1 ? Infinity : (index + 1) * length,
  }));
}

/** Shares files evenly among tasks, in their order. Each task reports all that it met, so they are few. */
export function batchesOf(files: readonly FileToRead[], threads: number): FilePart[][] {
  const total = files.reduce((sum, file) => sum + charactersIn(file) + FILE_COST, 0);
  const rounds = Math.min(BATCHES_PER_THREAD, Math.ceil(total / SMALL_BATCH / threads));
  const wanted = Math.max(SMALL_BATCH / 2, total / threads / rounds);
  const parts = files.flatMap((file) =>
    partsOf(file, Math.min(threads, Math.ceil(charactersIn(file) / wanted))),
  );
  let done = 0;
  const middleOf = (part: FilePart) => (done += weightOf(part)) - weightOf(part) / 2;
  return [...Map.groupBy(parts, (part) => Math.floor(middleOf(part) / wanted)).values()];
}

export interface Batch {
  number: number;
  parts: FilePart[];
}

/** How a long piece of work is cancelled, and tells the share of it that is done. */
export interface Watch {
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

/**
 * Runs a task on each batch of these files. It emits the weight that it has got through. Once one
 * fails the rest are stopped, and waited for, so that none still writes.
 */
export async function runInBatches<Shared, Result>(
  pool: Pool,
  files: readonly FileToRead[],
  task: Task<Batch & Shared, Result, number>,
  shared: Shared,
  { signal, onProgress }: Watch,
): Promise<Result[]> {
  const batches = batchesOf(files, pool.size);
  const total = batches.flat().reduce((sum, part) => sum + weightOf(part), 0);
  const failure = new AbortController();
  let done = 0;
  const options = {
    signal: AbortSignal.any([signal, failure.signal]),
    onEvent: (weight: number) => onProgress(Math.min(1, (done += weight) / total)),
  };
  const running = batches.map((parts, number) =>
    pool.run(task, { ...shared, parts, number }, options),
  );
  try {
    return await Promise.all(running);
  } catch (error) {
    failure.abort();
    await Promise.allSettled(running);
    throw error;
  }
}

/** Gives a task's reader of parts. It tells of progress by the megabyte, so that messages are few. */
export function readerOfParts({ caseDir, emit }: TaskContext<number>) {
  let untold = 0;
  return (part: FilePart, take: (passage: Passage) => void) =>
    readAsText(part, sourceOf(caseDir, part.path), (passage) => {
      take(passage);
      untold += passage.text.length;
      if (untold < 1 << 20) return;
      emit(untold);
      untold = 0;
    });
}

import { on } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { asBuffer, type ByteReader } from '../bytes/byte-reader.ts';
import { CHUNK_BYTES } from '../bytes/chunk-pool.ts';
import type { Seekable } from '../bytes/seekable.ts';

/** The name under which 7-Zip sees a seekable input. It exists only in the thread's memory. */
export const ARCHIVE_FILE = '/archive';

export interface Job {
  args: string[];
  /** Null where the input is a stream, on standard input. */
  archiveBytes: number | null;
}

export interface Output {
  channel: 'data' | 'messages';
  bytes: Uint8Array<ArrayBuffer>;
}

/** From the thread, which waits for an answer to all but the last, that with `succeeded`. */
export interface Report {
  output: Output[];
  wanted?: { position: number };
  succeeded?: boolean;
}

/** Data, a line of messages, or at the very end how the run went. */
type RunEvent = Buffer | string | { succeeded: boolean };

interface Thread {
  worker: Worker;
  answered: Int32Array;
}

/** A crm_report holds thousands of small .bz2 files, and starting a thread takes 50 ms. */
const idleThreads: Thread[] = [];
const MAX_IDLE_THREADS = 2;

function startThread(): Thread {
  const answered = new Int32Array(new SharedArrayBuffer(4));
  // The entry is .ts in the source and .js in the build.
  const entry = new URL(`seven-zip-thread${extname(import.meta.url)}`, import.meta.url);
  return { worker: new Worker(entry, { workerData: answered }), answered };
}

function answer({ worker, answered }: Thread, input: Uint8Array | null) {
  // A copy, since posting a view would clone all that lies behind it.
  const bytes = new Uint8Array(input ?? []);
  worker.postMessage(bytes, [bytes.buffer]);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

async function* outputOf(
  args: string[],
  input: Seekable | ByteReader,
): AsyncIterable<Output | { succeeded: boolean }> {
  const seekable = 'size' in input;
  const thread = idleThreads.pop() ?? startThread();
  const { worker } = thread;
  let finished = false;
  try {
    worker.ref();
    worker.postMessage({ args, archiveBytes: seekable ? input.size : null } satisfies Job);
    for await (const [message] of on(worker, 'message', { close: ['exit'] })) {
      const { output, wanted, succeeded } = message as Report;
      finished = succeeded !== undefined;
      // Answering first lets 7-Zip work on while its output is consumed.
      if (!finished && !wanted) answer(thread, null);
      yield* output;
      if (succeeded !== undefined) return yield { succeeded };
      if (wanted) {
        answer(thread, await (seekable ? input.read(wanted.position, CHUNK_BYTES) : input.next()));
      }
    }
  } finally {
    worker.unref();
    if (finished && idleThreads.length < MAX_IDLE_THREADS) idleThreads.push(thread);
    else await worker.terminate();
  }
}

/** Runs one 7-Zip command. Data and messages come in the order in which it wrote them. */
export async function* runSevenZip(
  args: string[],
  input: Seekable | ByteReader,
): AsyncIterable<RunEvent> {
  const decoder = new TextDecoder();
  let line = '';
  for await (const item of outputOf([...args, '-bsp0'], input)) {
    if ('succeeded' in item) {
      yield item;
    } else if (item.channel === 'data') {
      yield asBuffer(item.bytes);
    } else {
      const lines = (line + decoder.decode(item.bytes, { stream: true })).split('\n');
      line = lines.pop() ?? '';
      yield* lines;
    }
  }
}

// Runs 7-Zip, whose WebAssembly build reads and writes synchronously. On a thread of its own it
// can wait there for its reader, so that output streams and nothing is written to disk.
import SevenZip, { type SevenZipModule, type SevenZipModuleOptions } from '7z-wasm';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { CHUNK_BYTES } from '../bytes/chunk-pool.ts';
import { ARCHIVE_FILE, type Job, type Output, type Report } from './seven-zip-run.ts';

/** The parts of Emscripten's file system and of WebAssembly that have no types here. */
type Transfer = (
  stream: unknown,
  heap: Int8Array,
  at: number,
  length: number,
  from: number,
) => number;
interface EmscriptenFile {
  usedBytes: number;
  stream_ops: { read?: Transfer; write?: Transfer };
}
interface EmscriptenFiles {
  getStream(descriptor: number): EmscriptenFile;
  create(path: string): EmscriptenFile;
}
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

const port = parentPort!;
const answered = workerData as Int32Array;
const compiled = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve('7z-wasm/7zz.wasm')),
);

let output: Output[] = [];
let outputBytes = 0;

function report(rest: Omit<Report, 'output'>) {
  const buffers = output.map(({ bytes }) => bytes.buffer);
  port.postMessage({ output, ...rest } satisfies Report, buffers);
  output = [];
  outputBytes = 0;
}

/** Hands over the output so far, and sleeps until the answer. */
function exchange(wanted?: Report['wanted']): Uint8Array {
  Atomics.store(answered, 0, 0);
  report({ wanted });
  Atomics.wait(answered, 0, 0);
  return receiveMessageOnPort(port)?.message as Uint8Array;
}

function writerTo(channel: Output['channel']): Transfer {
  return (_, heap, at, length) => {
    const bytes = new Uint8Array(heap.buffer, at, Math.min(length, CHUNK_BYTES)).slice();
    const written = bytes.length;
    output.push({ channel, bytes });
    outputBytes += written;
    if (outputBytes >= CHUNK_BYTES || output.length >= 1000) exchange();
    return written;
  };
}

/** Reads through a window, as 7-Zip asks for a few bytes at a time. */
function windowedReader(): Transfer {
  let start = 0;
  let window: Uint8Array = new Uint8Array();
  return (_, heap, at, length, from) => {
    if (from < start || from >= start + window.length) {
      start = from;
      window = exchange({ position: from });
    }
    const bytes = window.subarray(from - start, from - start + length);
    heap.set(bytes, at);
    return bytes.length;
  };
}

function connect(sevenZip: SevenZipModule, { args, archiveBytes }: Job) {
  const files = sevenZip.FS as unknown as EmscriptenFiles;
  files.getStream(0).stream_ops = { read: archiveBytes === null ? windowedReader() : () => 0 };
  files.getStream(1).stream_ops = { write: writerTo(args.includes('-so') ? 'data' : 'messages') };
  files.getStream(2).stream_ops = { write: writerTo('messages') };
  if (archiveBytes === null) return;
  const archive = files.create(ARCHIVE_FILE);
  archive.usedBytes = archiveBytes;
  archive.stream_ops = { ...archive.stream_ops, read: windowedReader() };
}

// Each job gets a fresh instance, in a few milliseconds: 7-Zip's main is not made to run twice.
port.on('message', async (job: Job) => {
  const sevenZip = await SevenZip({
    instantiateWasm: (imports: object, done: (instance: object) => void) =>
      done(new WebAssembly.Instance(compiled, imports)),
    printErr: () => {},
  } as Partial<SevenZipModuleOptions>);
  connect(sevenZip, job);
  let status: unknown;
  try {
    status = sevenZip.callMain(job.args);
  } catch {
    // This build cannot catch its own C++ exceptions, which some damaged archives raise.
  }
  report({ succeeded: status === 0 });
});

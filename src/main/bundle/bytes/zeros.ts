// Some files are nearly all zeros. lastlog has a slot for every user id up to the highest that has
// logged in, and a log that was emptied under its writer (copytruncate) starts with as many zeros as
// it once had bytes.
import { asBuffer, type Bytes } from './byte-reader.ts';
import { CHUNK_BYTES, giveBack } from './chunk-pool.ts';
import { LIMITS, PAST_LIMIT } from '../limits.ts';
import { readRange, type DiskFile } from './seekable.ts';

const ZEROS = Buffer.alloc(CHUNK_BYTES);

const PASSED_OVER =
  'It is a huge sparse file. Its start and its end were read, and what lies between was passed over.';

export const isZeros = (chunk: Uint8Array) =>
  chunk[0] === 0 && asBuffer(chunk).subarray(1).equals(chunk.subarray(0, -1));

export function* zeros(length: number): Iterable<Buffer> {
  for (let left = length; left > 0; left -= ZEROS.length) yield ZEROS.subarray(0, left);
}

/** Past a file's allowance of zeros, each run of them is cut to one chunk. */
export async function* withShortRuns(bytes: Bytes, mostLeftOut = Infinity): Bytes {
  let [kept, leftOut, isInRun] = [0, 0, false];
  for await (const chunk of bytes) {
    const isEmpty = isZeros(chunk);
    if (isEmpty && isInRun && kept >= LIMITS.zerosKept) {
      leftOut += chunk.length;
      if (leftOut > mostLeftOut) throw new Error(PAST_LIMIT.holesRead());
      giveBack(chunk);
      continue;
    }
    // UTF-16 must not slip by a byte.
    if (leftOut % 2 === 1) {
      leftOut -= 1;
      yield* zeros(1);
    }
    if (isEmpty) kept += chunk.length;
    isInRun = isEmpty;
    yield chunk;
  }
}

/** Where the data that a file ends with begins, or `least` if it begins before that. */
async function startOfLastData(file: DiskFile, least: number): Promise<number> {
  let start = file.size;
  while (start > least) {
    start = Math.max(least, start - CHUNK_BYTES);
    if (isZeros(await file.read(start, CHUNK_BYTES))) break;
  }
  return start;
}

/** Node cannot ask where a sparse file's holes are, and reading a terabyte of them takes minutes. */
export async function* readAroundHoles(file: DiskFile): Bytes {
  if (file.unallocatedBytes <= LIMITS.holesRead) return yield* readRange(file);
  let [position, zeroBytes] = [0, 0];
  for await (const chunk of readRange(file)) {
    position += chunk.length;
    if (isZeros(chunk)) zeroBytes += chunk.length;
    yield chunk;
    if (zeroBytes >= LIMITS.zerosKept) break;
  }
  const resumeAt = await startOfLastData(file, position);
  yield* zeros((resumeAt - position) % 2);
  yield* readRange(file, resumeAt);
  if (resumeAt > position) throw new Error(PASSED_OVER);
}

import { realpathSync, statSync } from 'node:fs';
import { UserError } from '../../shared/errors.ts';
import { Budget } from './budget.ts';
import { NOT_A_FILE, reasonOf } from './damage.ts';
import { toRawPath, walkFolder, type DiskItem, type RawPath } from './folder.ts';
import { LIMITS, PAST_LIMIT } from './limits.ts';
import { DiskFile } from './bytes/seekable.ts';
import { withVolumes, type Volumes } from './volumes.ts';
import { isDeflateOrStored, isPlain, isZip, listZip, type ZipItem } from './zip/zip-directory.ts';

/** A share of an input that one thread unpacks. `bytes` is its size on disk. */
export type Part = { bytes: number } & (
  | { kind: 'files'; folder: string | null; items: DiskItem[] }
  | { kind: 'zip'; diskPath: string; name: string; items: ZipItem[] }
);

const RUN_BYTES = 32 * 1024 * 1024;
const RUN_FILES = 500;

/** Each run that needs zip.js reads the zip's directory again, so such runs are kept few. */
const LIBRARY_RUNS = 8;

/** Splits a folder, archive or file into parts that different threads can unpack at once. */
export async function planInput(diskPath: string, name: string): Promise<Part[]> {
  try {
    const realPath = realpathSync.native(diskPath);
    const stats = statSync(realPath);
    if (stats.isDirectory()) return await planFolder(realPath, name);
    if (!stats.isFile()) throw new Error(NOT_A_FILE);
    return await planFile(realPath, name);
  } catch (error) {
    throw new UserError(`Cannot read ${diskPath}. ${reasonOf(error)}`);
  }
}

async function planFolder(folder: string, name: string): Promise<Part[]> {
  const found: DiskItem[] = [];
  const volumes = new Map<RawPath, Volumes>();
  for await (const item of walkFolder(folder, name)) {
    if (found.push(withVolumes(item, volumes)) > LIMITS.members)
      throw new Error(PAST_LIMIT.members());
  }
  return runsOf(found, (item) => item.bytes, RUN_FILES).map((items) => {
    const bytes = items.reduce((sum, item) => sum + item.bytes, 0);
    return { kind: 'files', folder, items, bytes };
  });
}

async function planFile(diskPath: string, name: string): Promise<Part[]> {
  const file = new DiskFile(diskPath);
  try {
    const bytes = file.size;
    const item = withVolumes({ kind: 'file', path: name, location: toRawPath(diskPath), bytes });
    // A zip that is split, or needs salvage or 7-Zip, is one part.
    const isWholeZip = item.kind === 'file' && !item.volumes && isZip(await file.read(0, 8));
    const items = isWholeZip && (await listZip(file, name).catch(() => null));
    if (items && items.length > 0 && items.every(isDeflateOrStored)) {
      return planZip(diskPath, name, bytes, items);
    }
    return [{ kind: 'files', folder: null, items: [item], bytes: item.bytes }];
  } finally {
    file.close();
  }
}

function planZip(diskPath: string, name: string, size: number, items: ZipItem[]): Part[] {
  refusePastLimits(items);
  const fewRuns = Math.max(RUN_FILES, items.length / LIBRARY_RUNS);
  const runs = runsOf(
    items,
    (item) => item.unpackedBytes,
    items.every(isPlain) ? RUN_FILES : fewRuns,
  );
  let start = 0;
  return runs.map((run, index) => {
    const end = Math.min(runs[index + 1]?.[0]?.offset ?? size, size);
    const bytes = end - start;
    start = end;
    return { kind: 'zip', diskPath, name, items: run, bytes };
  });
}

/** Each part has a budget of its own, so the zip as a whole is weighed here. */
function refusePastLimits(items: ZipItem[]) {
  const budget = new Budget();
  for (const item of items) {
    item.refusal ??= budget.refusal(item.unpackedBytes, item.packedBytes);
    if (item.refusal) continue;
    budget.credit(item.packedBytes);
    budget.charge(item.unpackedBytes);
  }
}

function runsOf<Item>(items: Item[], bytesOf: (item: Item) => number, maxFiles: number): Item[][] {
  const runs: Item[][] = [];
  let bytes = 0;
  for (const item of items) {
    const run = runs.at(-1);
    bytes += bytesOf(item);
    if (run && run.length < maxFiles && bytes <= RUN_BYTES) {
      run.push(item);
    } else {
      runs.push([item]);
      bytes = bytesOf(item);
    }
  }
  return runs;
}

import { randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ByteReader, Bytes } from './byte-reader.ts';
import { reasonOf } from '../damage.ts';
import { DiskFile, inMemory, type Seekable } from './seekable.ts';

const IN_MEMORY_BYTES = 4 * 1024 * 1024;

/**
 * Makes a stream seekable for the length of `work`. Returns why the stream ended early, or null.
 * A failure to write, such as a full disk, is not the bundle's fault and is thrown.
 */
export async function withSpooled(
  reader: ByteReader,
  spoolDir: string,
  work: (source: Seekable) => Promise<void>,
): Promise<string | null> {
  let damage: string | null = null;
  async function* untilDamage(): Bytes {
    try {
      yield* reader;
    } catch (error) {
      damage = reasonOf(error);
    }
  }

  if ((await reader.peek(IN_MEMORY_BYTES)).length < IN_MEMORY_BYTES) {
    await work(inMemory(Buffer.concat(await Array.fromAsync(untilDamage()))));
    return damage;
  }

  await mkdir(spoolDir, { recursive: true });
  const path = join(spoolDir, `${randomUUID()}.spool`);
  let file: DiskFile | undefined;
  try {
    await writeFile(path, untilDamage(), { mode: 0o600 });
    file = new DiskFile(path);
    await work(file);
  } finally {
    file?.close();
    // A virus scanner opens each new archive. Node retries only where `recursive` is set.
    await rm(path, { force: true, recursive: true, maxRetries: 10 });
  }
  return damage;
}

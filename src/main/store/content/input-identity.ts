import { createHash } from 'node:crypto';
import { createReadStream, existsSync, statSync, type Stats } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { StoredInput } from './content.ts';

export const FOLDER = 'folder';

export const fingerprintOf = (stats: Stats) =>
  stats.isDirectory() ? FOLDER : `${stats.size} bytes, modified ${stats.mtimeMs}`;

async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** The input whose bytes a file holds, wherever it has been moved or copied since. */
export async function inputCopiedTo(
  path: string,
  inputs: StoredInput[],
): Promise<StoredInput | undefined> {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  if (!stats.isFile() || stats.size === 0) return undefined;
  const alike = inputs.filter(({ fingerprint }) => fingerprint.startsWith(`${stats.size} bytes,`));
  if (alike.length === 0) return undefined;
  const sha256 = await sha256Of(path);
  return alike.find((input) => input.sha256 === sha256);
}

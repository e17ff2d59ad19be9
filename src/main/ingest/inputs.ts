import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { numbered } from '../../shared/paths.ts';
import type { StoredInput } from '../store/content/content.ts';
import { FOLDER, fingerprintOf, inputCopiedTo } from '../store/content/input-identity.ts';
import type { UnpackOrder } from './unpack-task.ts';

export type InputRequest = { diskPath: string } | { name: string; text: string };

export interface PlannedInput {
  input: StoredInput;
  sources: UnpackOrder['source'][];
  resuming: boolean;
}

export const needsHash = ({ sha256, fingerprint }: StoredInput) =>
  sha256 === null && fingerprint !== FOLDER;

function fingerprintAt(diskPath: string): string {
  const stats = statSync(diskPath, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${diskPath} does not exist.`);
  return fingerprintOf(stats);
}

/** Fails before a case is made for an input that is not there. */
export const requireInput = (diskPath: string) => void fingerprintAt(resolve(diskPath));

/** On Windows, `relative` ignores letter case. */
const isSamePlace = (one: string | null, other: string | null) =>
  one === null || other === null ? one === other : relative(one, other) === '';

function freeName(wanted: string, known: StoredInput[]): string {
  const safe = wanted.replace(/[\p{Cc}/\\]/gu, '_').trim() || 'input';
  for (let copy = 1; ; copy++) {
    const name = numbered(safe, copy);
    if (!known.some((input) => input.name === name)) return name;
  }
}

/**
 * An input that the case has seen keeps its name, so that adding it again doubles nothing. One of
 * the `broken` is also known by its bytes, as it may have been fetched anew to repair the case.
 */
export async function planRequest(
  request: InputRequest,
  known: StoredInput[],
  broken: StoredInput[],
): Promise<PlannedInput> {
  const pasted = 'text' in request;
  const diskPath = pasted ? null : resolve(request.diskPath);
  const sha256 = pasted ? createHash('sha256').update(request.text).digest('hex') : null;
  const fingerprint = sha256 ?? fingerprintAt(diskPath!);
  const earlier =
    known.find((one) => one.fingerprint === fingerprint && isSamePlace(one.diskPath, diskPath)) ??
    (diskPath === null ? undefined : await inputCopiedTo(diskPath, broken));
  const name = earlier?.name ?? freeName(pasted ? request.name : basename(diskPath!), known);
  const input: StoredInput = { sha256, ...earlier, name, diskPath, fingerprint, finished: 0 };
  if (pasted) return { input, sources: [{ text: request.text }], resuming: false };

  const { planInput } = await import('../bundle/unpack.ts');
  // The smallest part first, for early rows; then the largest, so that the threads end together.
  const parts = (await planInput(diskPath!, name)).sort((a, b) => b.bytes - a.bytes);
  const sources = [...parts.splice(-1), ...parts].map((part) => ({ part }));
  // A folder's files may have changed under the same names, so they are compared again.
  return { input, sources, resuming: earlier !== undefined && fingerprint !== FOLDER };
}

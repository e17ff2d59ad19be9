import { basename, dirname, join } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { isCaseFile } from './case-folder.ts';
import type { StoredInput } from './content/content.ts';
import { isWithin, realPath, withParents } from './disk-paths.ts';
import { FOLDER, inputCopiedTo } from './content/input-identity.ts';

declare const checked: unique symbol;

/** A path that an export may take. Only `exportPath` makes it, and writers accept nothing else. */
export type ExportPath = string & { readonly [checked]: true };

/** Where an export is written until it is whole. */
export const draftOf = (out: string) => `${out}.partial`;

async function objectionTo(path: string, inputs: StoredInput[]): Promise<string | undefined> {
  // Where the path is a link, both the link's own place and what it leads to count.
  const folder = realPath(dirname(path));
  const places = [join(folder, basename(path)), realPath(path)];
  if (places.flatMap(withParents).some(isCaseFile)) return 'a case keeps its own files there';
  const holdsIt = ({ diskPath }: StoredInput) =>
    diskPath !== null && (isWithin(folder, diskPath) || isWithin(path, diskPath));
  const input = inputs.find(holdsIt) ?? (await inputCopiedTo(path, inputs));
  if (!input) return undefined;
  return input.fingerprint === FOLDER
    ? `it lies in the input folder ${input.diskPath}`
    : `it would replace the input ${input.name}`;
}

/** Refuses a path that is an input, lies in one, or is among any case's own files. */
export async function exportPath(out: string, inputs: StoredInput[]): Promise<ExportPath> {
  for (const path of [out, draftOf(out)]) {
    const objection = await objectionTo(path, inputs);
    if (objection) throw new UserError(`${out} was not written: ${objection}. Save it elsewhere.`);
  }
  return out as ExportPath;
}

import type { Pool } from '../../threads/task.ts';
import { withoutKinds } from '../blocks/placed-block.ts';
import type { Catalog } from '../catalog.ts';
import { runOnBlocks, runsOfBlocks } from '../saved-work.ts';
import { MAX_SIGNATURES, findExamplesTask } from './find-examples.ts';
import type { SignatureExample } from './merge-signatures.ts';
import type { MergedSignatures } from './patterns.ts';

const RECORDS_A_TASK = 600_000;

/** The same examples, however many threads look for them. */
async function examplesOf(catalog: Catalog, pool: Pool, signal: AbortSignal) {
  // A message with no letter merges with none.
  const worded = catalog.blocks.filter(({ lettered, wide }) => lettered || wide);
  // Logs come before text with no times, in case there are more signatures than are looked at.
  const blocks = worded.sort((a, b) => +(a.from === Infinity) - +(b.from === Infinity));
  const found = await Promise.all(
    runsOfBlocks(blocks.map(withoutKinds), (block) => block, RECORDS_A_TASK).map((run) =>
      runOnBlocks(
        { caseDir: catalog.caseDir, files: catalog.files, pool },
        findExamplesTask,
        run,
        run,
        signal,
      ),
    ),
  );
  const firsts = new Map<number, SignatureExample>();
  for (const example of found.flat()) {
    if (firsts.size < MAX_SIGNATURES && !firsts.has(example.signature))
      firsts.set(example.signature, example);
  }
  return [...firsts.values()];
}

/** Finds the signatures of a case that differ only in a name. */
export async function mergedSignaturesOf(
  catalog: Catalog,
  pool: Pool,
  signal: AbortSignal,
): Promise<MergedSignatures[]> {
  // Loaded here, since it brings a dictionary that opening a case has no need of.
  const [examples, { mergeSignatures }] = await Promise.all([
    examplesOf(catalog, pool, signal),
    import('./merge-signatures.ts'),
  ]);
  signal.throwIfAborted();
  const spellings = catalog.survey.hosts.flatMap(({ name, aliases }) => [name, ...aliases]);
  return mergeSignatures(examples, new Set(spellings.map((name) => name.toLowerCase())));
}

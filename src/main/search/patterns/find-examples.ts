import { MAX_PATTERN_CHARS } from '../../../shared/pattern.ts';
import type { Task } from '../../threads/task.ts';
import { BlockReader } from '../blocks/block-reader.ts';
import type { PlacedBlock } from '../blocks/placed-block.ts';
import type { SignatureExample } from './merge-signatures.ts';

/** Only listings and prose have more, and nearly a signature a line. The rest stay as they are. */
export const MAX_SIGNATURES = 30_000;

/** Signatures by their low bits. Nearly every record is found here, much sooner than in a map. */
const RECENT = 1 << 15;

/** The first record of each signature. A block's text is unpacked only if it has a new one. */
function examplesIn(caseDir: string, blocks: PlacedBlock[]): SignatureExample[] {
  const examples = new Map<number, SignatureExample>();
  const recent = new Float64Array(RECENT).fill(-1);
  for (const block of blocks) {
    const reader = new BlockReader(caseDir, block);
    const { pattern: signatures, event } = reader.columns;
    for (let row = 0; row < block.count; row++) {
      const signature = signatures[row]!;
      if (recent[signature & (RECENT - 1)] === signature) continue;
      recent[signature & (RECENT - 1)] = signature;
      if (examples.has(signature)) continue;
      // A copy, since a slice would keep the whole block's text in memory.
      const message = structuredClone(reader.messageOf(row).slice(0, MAX_PATTERN_CHARS));
      examples.set(signature, { signature, message, event: event[row]! });
      if (examples.size === MAX_SIGNATURES) return [...examples.values()];
    }
    reader.close();
  }
  return [...examples.values()];
}

export const findExamplesTask: Task<PlacedBlock[], SignatureExample[]> = {
  name: 'find-examples',
  run: (blocks, { caseDir }) => examplesIn(caseDir, blocks),
};

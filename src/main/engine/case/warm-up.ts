import { setImmediate } from 'node:timers/promises';
import { packQueriesOf } from '../../evidence/pack-queries.ts';
import type { Knowledge } from '../../packs/knowledge.ts';

/**
 * Loads what a diagnosis needs while this thread only waits for the reading threads. It goes in
 * short steps, so that their messages are answered in between.
 */
export async function warmUp(knowledge: Knowledge): Promise<void> {
  for (const pack of knowledge.packs) {
    await setImmediate();
    void [pack.rules, pack.checklists];
  }
  await setImmediate();
  void packQueriesOf(knowledge).expected;
  await import('../../search/patterns/merge-signatures.ts');
  await import('../../diagnose/examine.ts');
}

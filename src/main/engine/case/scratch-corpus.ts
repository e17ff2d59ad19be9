import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { WithCorpus } from '../../diagnose/run-examples.ts';
import type { Knowledge } from '../../packs/knowledge.ts';
import { Case } from './case.ts';

/** Reads example files by the whole way of a bundle, in a folder under `parent` that is removed. */
export const scratchCorpusIn =
  (parent: string, knowledge?: Knowledge): WithCorpus =>
  async (files, work) => {
    const dir = mkdtempSync(join(parent, '.bundlescope-example-'));
    try {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(dir, 'bundle', path)), { recursive: true });
        writeFileSync(join(dir, 'bundle', path), text);
      }
      const scratch = new Case(join(dir, 'case'), { create: true, threads: 0, knowledge });
      try {
        await scratch.add([{ diskPath: join(dir, 'bundle') }]);
        return await work(scratch.corpus);
      } finally {
        await scratch.close();
      }
    } finally {
      rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
    }
  };

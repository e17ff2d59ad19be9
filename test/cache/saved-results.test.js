import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { Case } from '../../src/main/engine/case/case.ts';
import { bundleOf, scratchDir } from '../support/cases.js';

/** As a thread of another release would inherit it. */
function becomeAnotherRelease(cache) {
  const key = `bundlescope:${cache}-version`;
  const own = getEnvironmentData(key);
  setEnvironmentData(key, 'abcdef0');
  onTestFinished(() => setEnvironmentData(key, own));
}

test.each(['index', 'results'])('a saved result ends with the version of the %s', async (cache) => {
  const dir = scratchDir();
  const inputs = [{ diskPath: bundleOf({ 'a.log': '2024-05-14T09:00:00Z started\n' }) }];

  async function resultAfterOpening(computed, added = []) {
    const openCase = new Case(dir, { create: true, threads: 0 });
    try {
      await openCase.repairing(() => openCase.add(added));
      return await openCase.derived('result', '', async () => computed);
    } finally {
      await openCase.close();
    }
  }

  expect(await resultAfterOpening('first', inputs)).toBe('first');
  expect(await resultAfterOpening('second')).toBe('first');
  becomeAnotherRelease(cache);
  expect(await resultAfterOpening('third')).toBe('third');
});

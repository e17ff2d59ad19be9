import { expect, test } from 'vitest';
import { Learning } from '../../src/main/redact/learn/learned.ts';
import { Replacer } from '../../src/main/redact/replacer.ts';
import { planFor } from '../support/redactors.js';

test('jobs that are too many to list are still hidden wherever they are named', () => {
  const learning = new Learning();
  for (let job = 0; job < 100_000; job++) learning.add('job', `run_${job}`);
  for (const name of ['run_700001', 'Test 2.5 (final)', 'backup']) learning.add('job', name);
  const merged = new Learning();
  merged.merge(learning.result());
  const learned = merged.result();
  expect(learned.values.job.slice(99_999)).toEqual(['run_99999', 'backup']);

  const plan = { ...planFor({}), learned: { ...learned, values: {} } };
  const { text, left } = new Replacer(plan, true).replace(
    'started RUN_700001 and test 12.75 (final), but run 3 failed',
  );
  expect(text).toBe('started [hidden] and [hidden], but run 3 failed');
  expect(left).toEqual([]);
});

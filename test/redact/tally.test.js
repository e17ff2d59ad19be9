import { expect, test } from 'vitest';
import { Tally } from '../../src/main/redact/review/tally.ts';
import { describeDistinct } from '../../src/shared/redaction.ts';

const count = (tally, kind, value) => tally.rowOf(kind, value, false, () => ({ value })).count++;

test("a thread's counts add up over its batches", () => {
  const [thread, all] = [new Tally(), new Tally()];
  for (const batch of ['aab', 'bc', 'a']) {
    for (const name of batch) count(thread, 'user', name);
    all.merge(structuredClone(thread.handOver()));
  }
  expect(all.values().map((row) => row.value + row.count)).toEqual(['a3', 'b2', 'c1']);
});

test('past the most values that a class lists, the count says so, and other classes are whole', () => {
  const [thread, all] = [new Tally(), new Tally()];
  for (let number = 0; number < 200_005; number++) count(thread, 'address', String(number));
  count(thread, 'secret', 'x');
  count(all, 'address', 'in a name');
  all.merge(thread.handOver());
  const counts = all.counts().map((one) => [one.class, describeDistinct(one), one.occurrences]);
  expect(counts.sort()).toEqual([
    ['address', 'over 200000', 200_006],
    ['secret', '1', 1],
  ]);
});

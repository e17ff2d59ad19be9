import { expect, test } from 'vitest';
import { processForest, processRows } from '../../src/renderer/views/files/trees/process-rows.ts';

const listed = (pid, ppid) => ({ source: 'ps', pid, fields: [{ name: 'ppid', value: `${ppid}` }] });
const stackOf = (pid) => ({ source: 'kernel-stack', pid, fields: [] });

function outline(...records) {
  const forest = processForest(records.map((record, index) => ({ ...record, line: index + 1 })));
  return processRows(forest, new Map()).map(
    ({ depth, process }) =>
      ' '.repeat(depth) + process.record.pid + '*'.repeat(process.stacks.length),
  );
}

test('a child stands under its parent, also where it is listed first', () => {
  expect(outline(listed(7, 90), listed(1, 0), listed(90, 1))).toEqual(['1', ' 90', '  7']);
});

test('each listing is a tree of its own, with the stacks that follow it', () => {
  const listing = [listed(1, 0), listed(2, 1)];
  expect(outline(...listing, ...listing, stackOf(2))).toEqual(['1', ' 2', '1', ' 2*']);
});

test('processes that name each other as parent are still shown', () => {
  expect(outline(listed(5, 6), listed(6, 5), listed(0, 0))).toEqual(['6', ' 5', '0']);
});

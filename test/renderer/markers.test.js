import { expect, test } from 'vitest';
import { fromFindings } from '../../src/renderer/views/timeline/markers/markers.ts';

const finding = (hosts) => ({
  id: 'drained',
  title: 'A node is drained',
  severity: 'critical',
  verdict: null,
  span: { from: 0, to: 1000 },
  evidence: [],
  hosts,
});

test('a finding is marked on its hosts’ lanes, or else on the lane of logs with no host', () => {
  const marks = fromFindings([finding(['cn01', 'cn02']), finding([])]);
  expect(marks.map(({ hosts }) => hosts)).toEqual([['cn01', 'cn02'], [null]]);
});

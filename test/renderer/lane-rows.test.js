import { expect, test } from 'vitest';
import { hostName, laneRows } from '../../src/renderer/views/timeline/lane-rows.ts';
import { TIMELINE_DEFAULTS } from '../../src/renderer/views/timeline/timeline-location.ts';

function lanesOf(hosts, params) {
  const logs = hosts.map((host) => ({
    host,
    log: `${host}.log`,
    records: 1,
    errors: 0,
    copies: { records: 0, errors: 0 },
  }));
  return laneRows(logs, { ...TIMELINE_DEFAULTS, ...params }).map(({ host, log }) => log ?? host);
}

test('hosts start open only where all their logs fit', () => {
  expect(lanesOf(['a', 'b'])).toEqual(['a', 'a.log', 'b', 'b.log']);
  expect(lanesOf(['a', 'b', 'c', 'd', 'e'])).toEqual(['a', 'b', 'c', 'd', 'e']);
});

test('the host that was asked for opens alone, until the engineer closes it', () => {
  expect(lanesOf(['a', 'b'], { host: 'b' })).toEqual(['a', 'b', 'b.log']);
  expect(lanesOf(['a', 'b'], { host: 'b', opened: [] })).toEqual(['a', 'b']);
});

test('the lack of a host is told only beside logs that have one', () => {
  expect([hostName(null, true), hostName(null, false)]).toEqual(['No host', 'All logs']);
});

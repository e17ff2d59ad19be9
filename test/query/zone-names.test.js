import { expect, test } from 'vitest';
import { readZoneName, zoneCalled } from '../../src/shared/query/zone-names.ts';

test.each([
  ['america/new york', 'America/New_York'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['Chicago', 'America/Chicago'],
  ['Central Time', 'America/Chicago'],
  ['pacific daylight time', 'America/Los_Angeles'],
  ['W. Europe Standard Time', 'Europe/Berlin'],
  // Almaty and Chihuahua have left the offsets of these two Windows zones.
  ['Central Asia Standard Time', 'Asia/Bishkek'],
  ['Mountain Standard Time (Mexico)', 'America/Mazatlan'],
  ['China time', 'Asia/Shanghai'],
  ['(UTC-06:00) Central Time (US & Canada)', 'America/Chicago'],
  ['(UTC+01:00) Amsterdam, Berlin, Bern', 'Europe/Amsterdam'],
  ['CET', 'Europe/Berlin'],
  ['BST', 'UTC+1'],
  ['cst', 'UTC-6'],
  ['+0800 (CST)', 'UTC+8'],
  ['CST (UTC+8)', 'UTC+8'],
  ['GMT −6', 'UTC-6'],
  ['UTC+5.5', 'UTC+5:30'],
  ['utc', 'UTC'],
  ['GMT', 'UTC'],
])('%s is the zone %s', (typed, name) => {
  expect(readZoneName(typed)).toBe(name);
});

test("an abbreviation means what one of the case's zones makes it", () => {
  expect(readZoneName('CST', ['Asia/Shanghai'], Date.UTC(2024, 0))).toBe('UTC+8');
});

test.each(['', 'local', 'Mars/Olympus', 'UTC+25', 'constructor', 'time'])(
  '“%s” is no zone',
  (typed) => {
    expect(zoneCalled(typed)).toBeUndefined();
  },
);

import { expect, test } from 'vitest';
import { timeTicks } from '../../src/renderer/text/time-ticks.ts';
import {
  describeZone,
  formatDuration,
  formatRange,
  formatRoughDuration,
} from '../../src/renderer/text/times.ts';

const at = Date.parse;

test.each([
  [0, '0 ms'],
  [1795, '1.795 s'],
  [-2_256_000, '37 min 36 s'],
  [183_600_000, '2 d 3 h'],
])('%d ms reads as %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text);
});

test('a zone is named with the offset that held at the time', () => {
  expect(describeZone('America/Chicago', at('2021-03-11T20:00Z'))).toBe('America/Chicago (UTC-6)');
  expect(describeZone('America/Chicago', at('2021-03-15T20:00Z'))).toBe('America/Chicago (UTC-5)');
});

test('a range repeats the date only where it changes in the display zone', () => {
  const range = { from: at('2021-03-11T23:00Z'), to: at('2021-03-12T01:00Z') };
  expect(formatRange(range, 'UTC-6')).toBe('2021-03-11 17:00:00 – 19:00:00');
  expect(formatRange(range, 'UTC')).toBe('2021-03-11 23:00:00 – 2021-03-12 01:00:00');
});

test('ticks fall on round hours of a zone with half an hour of offset', () => {
  const ticks = timeTicks(at('2021-03-11T17:00Z'), at('2021-03-11T20:00Z'), 'Asia/Kolkata', 3);
  expect(ticks.map(({ label }) => label)).toEqual(['23:00', 'Mar 12', '01:00']);
});

test('daily ticks stay on midnight when the clocks change', () => {
  const ticks = timeTicks(at('2021-03-13T12:00Z'), at('2021-03-15T12:00Z'), 'America/Chicago', 2);
  expect(ticks.map(({ time }) => time)).toEqual([at('2021-03-14T06:00Z'), at('2021-03-15T05:00Z')]);
});

test('the ticks of half a year fall on the first of a month', () => {
  const ticks = timeTicks(at('2022-06-01T01:00Z'), at('2022-12-16T00:00Z'), 'UTC+8', 4);
  expect(ticks).toEqual([
    { time: at('2022-06-30T16:00Z'), label: '2022-07' },
    { time: at('2022-09-30T16:00Z'), label: '2022-10' },
  ]);
});

test('a short range shows milliseconds only where the log gave some', () => {
  const from = at('2021-03-11T23:00Z');
  expect(formatRange({ from, to: from + 6000 }, 'UTC')).toBe('2021-03-11 23:00:00 – 23:00:06');
  expect(formatRange({ from, to: from + 250 }, 'UTC')).toMatch(/00\.000 – 23:00:00\.250$/);
});

test('a rough length has one unit', () => {
  const lengths = [200, 90_000, 148_000, 44_000_000].map(formatRoughDuration);
  expect(lengths).toEqual(['1 s', '90 s', '2 min', '12 h']);
});

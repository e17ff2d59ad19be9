import { DateTime } from 'luxon';
import { DAY, HOUR, MINUTE, SECOND, type TimeRange } from '../../shared/time.ts';

const PATTERNS = {
  day: 'yyyy-MM-dd',
  minute: 'yyyy-MM-dd HH:mm',
  second: 'yyyy-MM-dd HH:mm:ss',
  millisecond: 'yyyy-MM-dd HH:mm:ss.SSS',
};
export type Precision = keyof typeof PATTERNS;

export const inZone = (time: number, zone: string) =>
  DateTime.fromMillis(Math.floor(time), { zone, locale: 'en-US' });

export const formatTime = (time: number, zone: string, precision: Precision = 'second') =>
  inZone(time, zone).toFormat(PATTERNS[precision]);

/** `UTC`, or `America/Chicago (UTC-6)` with the offset that held at that time. */
export function describeZone(zone: string, time: number) {
  return zone.startsWith('UTC') ? zone : `${zone} (UTC${inZone(time, zone).toFormat('Z')})`;
}

/** The end leaves out a date that it shares with the start. */
export function formatRange({ from, to }: TimeRange, zone: string) {
  if (from === to) return formatTime(from, zone);
  const hasFractions = from % SECOND !== 0 || to % SECOND !== 0;
  const precision = hasFractions && to - from < 10 * SECOND ? 'millisecond' : 'second';
  const day = `${formatTime(from, zone, 'day')} `;
  return `${formatTime(from, zone, precision)} – ${formatTime(to, zone, precision).replace(day, '')}`;
}

const UNITS = [
  [DAY, 'd'],
  [HOUR, 'h'],
  [MINUTE, 'min'],
  [SECOND, 's'],
] as const;

/** `250 ms`, `1.795 s`, `37 min 36 s`, `2 d 3 h`. The sign is left out. */
export function formatDuration(ms: number) {
  const length = Math.abs(ms);
  if (length < SECOND) return `${Number(length.toFixed(3))} ms`;
  if (length < MINUTE) return `${Math.floor(length) / SECOND} s`;
  let rest = length;
  const parts = UNITS.flatMap(([size, name]) => {
    const amount = Math.floor(rest / size);
    rest -= amount * size;
    return amount > 0 ? [`${amount} ${name}`] : [];
  });
  return parts.slice(0, 3).join(' ');
}

/** `12 h`, `2 min`: the largest unit alone, for a list in which lengths are compared at a glance. */
export function formatRoughDuration(ms: number) {
  const [size, name] = UNITS.find(([unit]) => ms >= 2 * unit) ?? [SECOND, 's'];
  return `${Math.max(1, Math.round(ms / size))} ${name}`;
}

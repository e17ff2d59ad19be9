import { DAY, HOUR, MINUTE, SECOND } from '../../shared/time.ts';
import { inZone } from './times.ts';

const STEPS = [
  ...[1, 10, 100].flatMap((ms) => [ms, 5 * ms]),
  ...[1, 2, 5, 10, 15, 30].flatMap((amount) => [amount * SECOND, amount * MINUTE]),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 7, 14].map((days) => days * DAY),
].sort((one, other) => one - other);

const MONTH = 30 * DAY;

/** On the first of a month, a quarter, a half or a year. */
function monthTicks(from: number, to: number, zone: string, least: number) {
  const months =
    [1, 3, 6].find((count) => count * MONTH >= least) ?? 12 * Math.ceil(least / (12 * MONTH));
  const ticks = [];
  for (let day = inZone(from, zone).startOf('year'); +day <= to; day = day.plus({ months })) {
    if (+day >= from) ticks.push({ time: +day, label: day.toFormat('yyyy-MM') });
  }
  return ticks;
}

function patternFor(step: number) {
  if (step >= DAY) return 'yyyy-MM-dd';
  if (step >= MINUTE) return 'HH:mm';
  return step >= SECOND ? 'HH:mm:ss' : 'HH:mm:ss.SSS';
}

/** About `most` labels for a time axis, on round times of the zone's clock. */
export function timeTicks(from: number, to: number, zone: string, most: number) {
  const least = (to - from) / Math.max(1, most);
  const step = STEPS.find((size) => size >= least);
  if (step === undefined) return monthTicks(from, to, zone, least);
  const offsetAt = (time: number) => inZone(time, zone).offset * MINUTE;
  const shift = offsetAt(from);
  const ticks = [];
  for (let wall = Math.ceil((from + shift) / step) * step; wall <= to + shift; wall += step) {
    // Short steps run evenly through a change of the clocks. Long ones stay on round hours.
    const time = wall - (step > HOUR ? offsetAt(wall - shift) : shift);
    const local = inZone(time, zone);
    const isMidnight = step < DAY && +local.startOf('day') === time;
    ticks.push({ time, label: local.toFormat(isMidnight ? 'MMM d' : patternFor(step)) });
  }
  return ticks;
}

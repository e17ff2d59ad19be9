import { Info } from 'luxon';
import { DAY, MINUTE } from '../../shared/time.ts';
import { Clock, STAND_IN_YEAR } from '../formats/record-head.ts';
import { REPEATED_HOUR } from '../store/stamps/stamps.ts';
import { STAND_IN_YEAR_MS } from '../store/stamps/yearless-stamps.ts';

/** How one file's stamps become UTC. Changing it rewrites no block. */
export interface ClockMapping {
  /** For zoneless stamps: an IANA name, or a fixed offset such as `UTC-6` or `UTC+5:30`. */
  zone: string;
  /** The year of the first yearless stamp. Null leaves those records without a time. */
  firstYear: number | null;
  /** The instant from which uptime stamps count. Null leaves those records without a time. */
  boot: number | null;
}

const STAND_IN_START = Date.UTC(STAND_IN_YEAR, 0, 1);
const MARCH_FIRST = 60 * DAY;

let lastYear = { year: Number.NaN, january: 0, march: 0 };

/** Never falls as `written` rises: in a year with no 29 February, that day has no length. */
export function wallOfYearless(written: number, firstYear: number): number {
  const years = Math.floor((written - STAND_IN_START) / STAND_IN_YEAR_MS);
  const intoYear = written - STAND_IN_START - years * STAND_IN_YEAR_MS;
  const year = firstYear + years;
  if (year !== lastYear.year) {
    lastYear = { year, january: Date.UTC(year, 0, 1), march: Date.UTC(year, 2, 1) };
  }
  const { january, march } = lastYear;
  return intoYear < MARCH_FIRST
    ? Math.min(january + intoYear, march)
    : march + intoYear - MARCH_FIRST;
}

/** Zones change their offset on a quarter hour. */
const STEP = 15 * MINUTE;

type Offsets = readonly [first: number, repeated: number];
const offsetsByZone = new Map<string, Map<number, Offsets>>();

/** The zone's offset in milliseconds at a wall time, for its first and its second occurrence. */
function offsetsAt(zoneName: string, step: number): Offsets {
  let known = offsetsByZone.get(zoneName);
  if (!known) offsetsByZone.set(zoneName, (known = new Map()));
  let offsets = known.get(step);
  if (!offsets) {
    const zone = Info.normalizeZone(zoneName);
    const wall = step * STEP;
    const near = [wall - DAY, wall + DAY].map((time) => zone.offset(time) * MINUTE);
    const fitting = near.filter((offset) => zone.offset(wall - offset) * MINUTE === offset);
    offsets = [fitting[0] ?? near[0]!, fitting.at(-1) ?? near[0]!];
    known.set(step, offsets);
  }
  return offsets;
}

/** Gives the UTC time of a stamp, or Infinity where it has none, so that it sorts last. */
type ToUtc = (written: number, clock: number) => number;

export function toUtcFor({ zone, firstYear, boot }: ClockMapping): ToUtc {
  let step = Number.NaN;
  let offsets: Offsets = [0, 0];
  return (written, clock) => {
    if (clock === Clock.utc) return written;
    if (clock === Clock.none) return Infinity;
    if (clock === Clock.uptime) return boot === null ? Infinity : boot + written;
    let wall = written;
    if (clock % REPEATED_HOUR === Clock.yearless) {
      if (firstYear === null) return Infinity;
      wall = wallOfYearless(written, firstYear);
    }
    if (Math.floor(wall / STEP) !== step) {
      step = Math.floor(wall / STEP);
      offsets = offsetsAt(zone, step);
    }
    return wall - offsets[clock >= REPEATED_HOUR ? 1 : 0];
  };
}

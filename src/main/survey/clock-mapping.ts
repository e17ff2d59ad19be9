import { Info, type Zone } from 'luxon';
import { DAY, MINUTE } from '../../shared/time.ts';
import { Clock, STAND_IN_YEAR } from '../formats/record-head.ts';
import { REPEATED_HOUR, type WrittenSpan } from '../store/stamps/stamps.ts';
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

/** A zone's offset in milliseconds at a wall time, for its first and its second occurrence. */
type Offsets = readonly [first: number, repeated: number];

/** Asking a zone for its offset takes microseconds, so it is asked once for each midnight. */
class ZoneOffsets {
  readonly #zone: Zone;
  readonly #atMidnight = new Map<number, number>();

  constructor(name: string) {
    this.#zone = Info.normalizeZone(name);
  }

  /** They hold for the wall times from `from` up to `to`: all day, unless a change is near. */
  around(wall: number): { from: number; to: number; offsets: Offsets } {
    const day = Math.floor(wall / DAY);
    const [before, after] = [this.#onDay(day - 1), this.#onDay(day + 2)];
    if (before === after)
      return { from: day * DAY, to: (day + 1) * DAY, offsets: [before, before] };
    const from = Math.floor(wall / STEP) * STEP;
    const fitting = [before, after].filter((offset) => this.#at(from - offset) === offset);
    // A wall time that was skipped fits neither, and is read as the clock stood before.
    return { from, to: from + STEP, offsets: [fitting[0] ?? before, fitting.at(-1) ?? before] };
  }

  #at(time: number): number {
    return this.#zone.offset(time) * MINUTE;
  }

  #onDay(day: number): number {
    if (!this.#atMidnight.has(day)) this.#atMidnight.set(day, this.#at(day * DAY));
    return this.#atMidnight.get(day)!;
  }
}

const zones = new Map<string, ZoneOffsets>();

function offsetsOf(zone: string): ZoneOffsets {
  if (!zones.has(zone)) zones.set(zone, new ZoneOffsets(zone));
  return zones.get(zone)!;
}

/** Gives the UTC time of a stamp, or Infinity where it has none, so that it sorts last. */
type ToUtc = (written: number, clock: number) => number;

export function toUtcFor({ zone, firstYear, boot }: ClockMapping): ToUtc {
  let known = { from: 0, to: 0, offsets: [0, 0] as Offsets };
  return (written, clock) => {
    if (clock === Clock.utc) return written;
    if (clock === Clock.none) return Infinity;
    if (clock === Clock.uptime) return boot === null ? Infinity : boot + written;
    let wall = written;
    if (clock % REPEATED_HOUR === Clock.yearless) {
      if (firstYear === null) return Infinity;
      wall = wallOfYearless(written, firstYear);
    }
    if (!(wall >= known.from && wall < known.to)) known = offsetsOf(zone).around(wall);
    return wall - known.offsets[clock >= REPEATED_HOUR ? 1 : 0];
  };
}

/** No zone changes its offset, and changes it back, within so long. */
const STEADY = 7 * DAY;

/** What `toUtc` adds to every stamp of a span, or null where that is not the same for all. */
export function shiftOver({ min, max }: WrittenSpan, clock: number, toUtc: ToUtc): number | null {
  if (clock !== Clock.utc && max - min > STEADY) return null;
  const [first, last] = [Math.floor(min), Math.ceil(max)];
  const shift = toUtc(first, clock) - first;
  return shift === toUtc(last, clock) - last ? shift : null;
}

import { DAY, HOUR, MINUTE } from '../../../shared/time.ts';
import type { Fact } from '../../formats/format.ts';
import { Clock, type RecordHead } from '../../formats/record-head.ts';
import { Run, looksUnset, straysAmong } from './stamp-runs.ts';
import { YearlessStamps } from './yearless-stamps.ts';

/** An earlier date is an unset value. */
export const EARLIEST = Date.UTC(1995, 0, 1);

/** Added to a record's clock after the stamps stepped back: its hour may be a repeated one. */
export const REPEATED_HOUR = 8;

/** The least and the greatest stamp of one kind, as written. */
export interface WrittenSpan {
  min: number;
  max: number;
}

export type WrittenSpans = Partial<Record<Clock, WrittenSpan>>;

export function widen(spans: WrittenSpans, clock: Clock, min: number, max: number): void {
  const span = (spans[clock] ??= { min, max });
  if (min < span.min) span.min = min;
  if (max > span.max) span.max = max;
}

export function widenBy(spans: WrittenSpans, more: WrittenSpans): void {
  for (const clock of Object.values(Clock)) {
    const span = more[clock];
    if (span) widen(spans, clock, span.min, span.max);
  }
}

/** Stamps of one kind that lie near each other. */
export interface Period extends WrittenSpan {
  clock: Clock;
  count: number;
  /** The rest of the file shows that these are of a wrong clock. */
  isStray: boolean;
}

/** Full dates that lie further apart belong to different runs. */
export const APART = 180 * DAY;
const MAX_RUNS = 64;

class DatedStamps {
  readonly #runs: Run[] = [];
  #run: Run | undefined;
  #position = 0;

  follow(stamp: number): void {
    let run = this.#run;
    if (!run || stamp > run.max + APART || stamp < run.min - APART) run = this.#runFor(stamp);
    (this.#run = run).add(stamp, this.#position++);
  }

  periods(clock: Clock): Period[] {
    const isBrief = ({ min, max }: Run) => max - min < DAY;
    const isUnset = (run: Run) => run.max < EARLIEST || (looksUnset(run.min) && isBrief(run));
    const strays = straysAmong(this.#runs, isUnset);
    // A log that wraps around, or a list, has its older part amid the newer.
    const isSlight = (run: Run) => isUnset(run) || isBrief(run) || run.count * 10 < this.#position;
    return this.#runs.map((run) => {
      const { min, max, count } = run;
      return { clock, min, max, count, isStray: strays.has(run) && isSlight(run) };
    });
  }

  #runFor(stamp: number): Run {
    const near = this.#runs.find(({ min, max }) => stamp >= min - APART && stamp <= max + APART);
    if (!near && this.#runs.length < MAX_RUNS) this.#runs.push(new Run(stamp, this.#position));
    return near ?? this.#runs.at(-1)!;
  }
}

/** What a sequence's stamps without a zone began and ended with. */
export interface LocalEnds {
  first: number;
  last: number;
  /** Stamps before this lie in a repeated hour. */
  repeatedUntil: number;
}

export const repeatsHour = (before: number, next: number) =>
  before - next > 5 * MINUTE && before - next <= HOUR;

/** Follows one file's stamps, for what only their order tells: New Year, a repeated hour, a wrong clock. */
export class StampSequence {
  /** What to store for the last stamp that was followed. */
  written = 0;
  clock = 0;
  readonly yearless: YearlessStamps;
  readonly #utc = new DatedStamps();
  readonly #wall = new DatedStamps();
  #firstLocal: number | undefined;
  #lastLocal = Number.NaN;
  #repeatedUntil = -Infinity;
  readonly #offsets = new Map<number, WrittenSpan>();
  readonly #zoneWords = new Set<string>();

  constructor(knownYears?: readonly number[]) {
    this.yearless = new YearlessStamps(knownYears);
  }

  follow({ clock, written, offset, host, zoneWord }: RecordHead): void {
    this.clock = Number.isFinite(written) ? clock : Clock.none;
    this.written = this.clock === Clock.none ? 0 : written;
    if (this.clock === Clock.utc) {
      this.#utc.follow(written);
      if (offset !== null) this.#followOffset(offset);
    } else if (this.clock === Clock.wall || this.clock === Clock.yearless) {
      if (this.clock === Clock.wall) this.#wall.follow(written);
      else this.written = this.yearless.follow(written, host);
      if (zoneWord !== '') this.#zoneWords.add(zoneWord);
      this.#followHour();
    }
  }

  periods(): Period[] {
    const dated = [...this.#utc.periods(Clock.utc), ...this.#wall.periods(Clock.wall)];
    return [...dated, ...this.yearless.periods()];
  }

  localEnds(): LocalEnds | null {
    const [first, last] = [this.#firstLocal, this.#lastLocal];
    return first === undefined ? null : { first, last, repeatedUntil: this.#repeatedUntil };
  }

  /** When each offset was first and last seen, and the zones that stamps name. */
  zoneFacts(): Fact[] {
    const offsets = [...this.#offsets].flatMap(([minutes, { min, max }]): Fact[] => [
      { kind: 'offset', minutes, at: min },
      { kind: 'offset', minutes, at: max },
    ]);
    return [...offsets, ...[...this.#zoneWords].map((word): Fact => ({ kind: 'zoneWord', word }))];
  }

  #followHour(): void {
    this.#firstLocal ??= this.written;
    if (repeatsHour(this.#lastLocal, this.written)) this.#repeatedUntil = this.#lastLocal + HOUR;
    if (this.written < this.#repeatedUntil) this.clock += REPEATED_HOUR;
    this.#lastLocal = this.written;
  }

  #followOffset(minutes: number): void {
    const seen = this.#offsets.get(minutes);
    if (!seen) this.#offsets.set(minutes, { min: this.written, max: this.written });
    else if (this.written > seen.max) seen.max = this.written;
    else if (this.written < seen.min) seen.min = this.written;
  }
}

import { SECOND, utcMs, type WallMs } from '../../../shared/time.ts';
import type { Directive } from '../../packs/syntax/line-pattern.ts';
import { digitsAt, wallTime } from '../calendar.ts';
import { monthNamed } from '../generic/stamps/months.ts';
import { offsetNamed } from '../generic/stamps/printed-date.ts';
import { STAND_IN_YEAR, type RecordHead } from '../record-head.ts';

export type StampPart = Directive | 'bias';

const NONE = -1;
const TENS = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
const FURTHEST_ZONE = 14 * 60;

/** POSIX reads `69` as 1969 and `68` as 2068. */
const CENTURY_TURN = 69;

function numberIn(text: string): number {
  const start = text.charCodeAt(0) === 32 ? 1 : 0;
  return digitsAt(text, start, text.length - start);
}

/** Gathers one stamp from the parts that a pattern captured, in whatever order they stand. */
export class StampParts {
  #year = NONE;
  #month = NONE;
  #day = NONE;
  #hour = NONE;
  #minute = 0;
  #seconds = 0;
  #half = '';
  #epoch = NONE;
  #zone = '';
  #offset: number | null = null;
  #lastZone: { text: string; offset: number | null } = { text: '', offset: null };

  clear(): void {
    this.#year = this.#month = this.#day = this.#hour = this.#epoch = NONE;
    this.#minute = this.#seconds = 0;
    this.#half = '';
    this.#zone = '';
    this.#offset = null;
  }

  /** The stamp has a time of day, and no date to go with it. */
  get lacksDate(): boolean {
    return this.#hour !== NONE && (this.#month === NONE || this.#day === NONE);
  }

  take(part: StampPart, text: string): void {
    switch (part) {
      case 'F':
        this.#year = digitsAt(text, 0, 4);
        this.#month = digitsAt(text, 5, 2);
        this.#day = digitsAt(text, 8, 2);
        break;
      case 'T':
        this.#takeTime(text);
        break;
      case 'f':
        this.#seconds += numberIn(text) / TENS[text.length]!;
        break;
      case 'm':
        this.#month = numberIn(text);
        break;
      case 'b':
        this.#month = monthNamed(text) ?? Number.NaN;
        break;
      case 'd':
        this.#day = numberIn(text);
        break;
      case 'Y':
        this.#year = numberIn(text);
        break;
      case 'y':
        this.#year = numberIn(text) + (numberIn(text) < CENTURY_TURN ? 2000 : 1900);
        break;
      case 'H':
        this.#hour = numberIn(text);
        break;
      case 'M':
        this.#minute = numberIn(text);
        break;
      case 'S':
        this.#seconds += numberIn(text);
        break;
      case 'L':
        this.#seconds += numberIn(text) / SECOND;
        break;
      case 'p':
        this.#half = text.toUpperCase();
        break;
      case 's':
        this.#epoch = numberIn(text);
        break;
      case 'bias':
        this.#takeBias(text);
        break;
      case 'z':
      case 'Z':
        this.#takeZone(text);
    }
  }

  /** False for a date or time that does not exist. With no date, the record has no time. */
  writeTo(head: RecordHead, isUtcByRule: boolean): boolean {
    if (this.#epoch !== NONE) {
      head.atUtc(utcMs(this.#epoch * SECOND + Math.round(this.#seconds * 1e6) / SECOND));
      return true;
    }
    if (this.#month === NONE || this.#day === NONE) return true;
    const year = this.#year === NONE ? STAND_IN_YEAR : this.#year;
    const time = wallTime(
      year,
      this.#month,
      this.#day,
      this.#hourOfDay(),
      this.#minute,
      this.#seconds,
    );
    if (Number.isNaN(time)) return false;
    this.#place(time, head, this.#zone === '' && isUtcByRule ? 'UTC' : this.#zone);
    return true;
  }

  /** A zone that gives no instant, as `CST` or any with no year, is left to the survey. */
  #place(time: WallMs, head: RecordHead, zone: string): void {
    if (this.#year === NONE) head.atYearless(time);
    else if (this.#offset !== null) return head.atOffset(time, this.#offset);
    else if (zone === 'UTC') return head.atUtc(utcMs(time));
    else head.atWall(time);
    head.zoneWord = zone;
  }

  #hourOfDay(): number {
    if (this.#half === '') return Math.max(this.#hour, 0);
    return (this.#hour % 12) + (this.#half === 'PM' ? 12 : 0);
  }

  #takeTime(text: string): void {
    const hourEnd = text.length - 6;
    const hourStart = text.charCodeAt(0) === 32 ? 1 : 0;
    this.#hour = digitsAt(text, hourStart, hourEnd - hourStart);
    this.#minute = digitsAt(text, hourEnd + 1, 2);
    this.#seconds += digitsAt(text, hourEnd + 4, 2);
  }

  /** Minutes to add to the stamp for UTC, as Windows counts them. */
  #takeBias(text: string): void {
    const minutes = 0 - Number(text);
    if (Math.abs(minutes) <= FURTHEST_ZONE) this.#offset = minutes;
  }

  /** A program that writes `Z` may do so in any zone, so that tells nothing of its host's. */
  #takeZone(text: string): void {
    this.#zone = text === 'Z' ? 'UTC' : text;
    if (this.#zone === 'UTC') return;
    if (text !== this.#lastZone.text) this.#lastZone = { text, offset: offsetNamed(text) };
    this.#offset = this.#lastZone.offset;
  }
}

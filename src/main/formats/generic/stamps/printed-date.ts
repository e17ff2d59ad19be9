import { soleOffsetOf } from '../../../../shared/query/zone-names.ts';
import { MINUTE } from '../../../../shared/time.ts';
import type { FileNotes } from '../../format.ts';
import { writtenStampAt } from './written-stamp.ts';

/** A date as a command prints it for people. */
interface PrintedDate {
  wall: number;
  /** Minutes east of UTC. An abbreviation such as CST, for Chicago and Shanghai, gives none. */
  offset: number | null;
  /** As it is written. */
  zone: string | undefined;
  /** The characters that the date takes up. */
  length: number;
}

/** Minutes east of UTC, for `+05:30`, `-06`, `UTC+8` or an abbreviation with one meaning. */
export function offsetNamed(zone: string | undefined): number | null {
  const match = /^(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?$/.exec(zone ?? '');
  if (!match) return soleOffsetOf(zone ?? '');
  const minutes = Number(match[2]) * 60 + Number(match[3] ?? 0);
  return match[1] === '-' ? 0 - minutes : minutes;
}

/** Only a date that has its year and can be read in one way. */
export function printedDateAt(text: string, at = 0): PrintedDate | null {
  const stamp = writtenStampAt(text, at);
  if (!stamp?.hasYear || !stamp.hasSeconds || typeof stamp.date !== 'number') return null;
  const { date, sinceMidnight, zone, end } = stamp;
  return { wall: date + sinceMidnight, offset: offsetNamed(zone), zone, length: end - at };
}

/** Notes a date that the machine printed in its own zone. */
export function noteLocalDate(text: string, notes: FileNotes): void {
  const date = printedDateAt(text);
  if (!date) return;
  const at = date.wall - (date.offset ?? 0) * MINUTE;
  notes.fact({ kind: 'date', at });
  if (date.offset !== null) notes.fact({ kind: 'offset', minutes: date.offset, at });
  else if (date.zone) notes.fact({ kind: 'zoneWord', word: date.zone });
}

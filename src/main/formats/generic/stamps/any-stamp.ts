import { utcMs, wallMs } from '../../../../shared/time.ts';
import { wallTime } from '../../calendar.ts';
import { STAND_IN_YEAR, type RecordHead } from '../../record-head.ts';
import type { OrderOf } from './date-order.ts';
import { offsetNamed } from './printed-date.ts';
import { readEpochStamp, readIsoStamp, type StampReader } from './stamps.ts';
import { writtenStampAt } from './written-stamp.ts';

/** Google's logging library: `I0210 09:51:16.123456`, with the level first, and perhaps the year. */
const GLOG = /([IWEF])(20\d\d)?(\d\d?)(\d\d) (\d\d):(\d\d):(\d\d\.\d{6,9})/y;
const GLOG_LEVELS = { I: 'info', W: 'warning', E: 'error', F: 'critical' } as const;

const readGlog: StampReader = (line, at, head) => {
  GLOG.lastIndex = at;
  const match = GLOG.exec(line);
  if (!match) return -1;
  const part = (group: number) => Number(match[group] ?? STAND_IN_YEAR);
  const time = wallTime(part(2), part(3), part(4), part(5), part(6), part(7));
  if (Number.isNaN(time)) return -1;
  if (match[2]) head.atWall(time);
  else head.atYearless(time);
  head.level = GLOG_LEVELS[match[1] as keyof typeof GLOG_LEVELS];
  return GLOG.lastIndex;
};

/** Seconds since 1970, or thousandths, millionths or billionths of them. */
const EPOCH = /([1-4]\d{9})((?:\d{3}){0,3})(?:\.(\d+))?(?!\w)/y;

/** For a number that is known to be a time. */
export const readEpochNumber: StampReader = (line, at, head) => {
  EPOCH.lastIndex = at;
  const epoch = EPOCH.exec(line);
  if (!epoch) return -1;
  const fraction = `${epoch[2]}${epoch[3] ?? ''}`.padEnd(6, '0');
  head.atUtc(utcMs(Number(`${epoch[1]}${fraction.slice(0, 3)}.${fraction.slice(3, 6)}`)));
  return EPOCH.lastIndex;
};

function readWritten(line: string, at: number, head: RecordHead, orderOf: OrderOf): number {
  const stamp = writtenStampAt(line, at);
  if (!stamp) return -1;
  const { date, zone } = stamp;
  const time = wallMs(
    (typeof date === 'number' ? date : date[orderOf(date)]) + stamp.sinceMidnight,
  );
  const offset = zone !== undefined && stamp.hasYear ? offsetNamed(zone) : null;
  if (zone === 'Z' && offset !== null) head.atUtc(utcMs(time));
  else if (offset !== null) head.atOffset(time, offset);
  else if (stamp.hasYear) head.atWall(time);
  else head.atYearless(time);
  if (offset === null) head.zoneWord = zone ?? '';
  return stamp.end;
}

/** What the quick reader of ISO stamps leaves: `:120`, ` PM`, ` PDT`, ` MESZ`, `+03`, ` UTC+8`. */
const GOES_ON = /:\d| ?[AaPp]\.?[Mm]\b| \(?[A-Z]{2,3}[TZK]\b| ?(?:UTC|GMT)?[+-]\d/y;

/** Any stamp in common use, as a `StampReader` reads it. */
export function readAnyStamp(line: string, at: number, head: RecordHead, orderOf: OrderOf): number {
  const isoEnd = readIsoStamp(line, at, head);
  GOES_ON.lastIndex = isoEnd;
  if (isoEnd >= 0 && !GOES_ON.test(line)) return isoEnd;
  const end = Math.max(isoEnd, readWritten(line, at, head, orderOf));
  if (end >= 0) return end;
  return Math.max(readGlog(line, at, head), readEpochStamp(line, at, head));
}

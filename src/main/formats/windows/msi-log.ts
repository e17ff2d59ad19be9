import type { Level } from '../../../shared/model.ts';
import { DAY, HOUR, MINUTE, SECOND, wallMs } from '../../../shared/time.ts';
import type { FileNotes, LineFormat, SourceFile } from '../format.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { readingsOf } from './locale-stamp.ts';

/** `=== Verbose logging started: 3/14/2024  9:05:01  Build type: …`, in any language. */
const BANNER = /^=== [^\d=]{1,60}(\d[\d./ -]{5,12}?) +(\d\d?):(\d\d):(\d\d)/;
/** `MSI (s) (A4:B8) [09:05:01:021]: text` */
const ENGINE = /^MSI \([a-zA-Z]\) \([\dA-F]{2}[:!][\dA-F]{2}\) \[(\d\d):(\d\d):(\d\d):(\d{3})\]: ?/;
/** `Action ended 9:05:02: InstallFiles. Return value 1.`, in any language. */
const ACTION = /^\p{L}[\p{L} '’]{1,30} (\d\d?):(\d\d):(\d\d) ?: /u;

const FAILURE =
  /Return value 3\b|(?:^|-- )Error \d{3,4}\.|-- (?:Installation|Configuration|Removal)[\w ]{0,12} failed|returned actual error code/;

const levelOf = (line: string): Level => (FAILURE.test(line) ? 'error' : 'info');

function sinceMidnight([hour, minute, second, ms]: string[]): number {
  return Number(hour) * HOUR + Number(minute) * MINUTE + Number(second) * SECOND + Number(ms ?? 0);
}

/** An installation takes hours at most, so the file was last written about when it began. */
function dayOf(date: string, file: SourceFile, notes: FileNotes): number | undefined {
  const readings = readingsOf(`${date} 0:00`, file.override.dateOrder);
  const chosen = file.override.dateOrder;
  if (chosen) notes.fact({ kind: 'dateOrder', used: chosen, rivals: [] });
  if (readings.length < 2) return readings[0];
  const near = readings.find((day) => Math.abs((file.modified ?? Infinity) - day) < 2 * DAY);
  notes.assume({
    about: 'date-order',
    value: near === readings[1] ? 'day-first' : 'month-first',
    reason:
      near === undefined
        ? `${date} can be read day first or month first, and the file does not say which.`
        : `Read this way, ${date} is the day on which the file was last written.`,
    open: near === undefined,
  });
  return near ?? readings[0];
}

/** Only the banners have a date. A line with no time of its own takes that of the line before. */
export const msiLog: LineFormat = {
  kind: 'lines',
  id: 'msi-log',
  title: 'Windows Installer log',

  detect(probe) {
    const hasStamps = probe.lines.some((line) => ENGINE.test(line) || ACTION.test(line));
    if (hasStamps && BANNER.test(probe.lines[0]!)) return 1;
    return scoreLog(probe, (line) => ENGINE.test(line));
  },

  open(file, notes) {
    const days = new Map<string, number | undefined>();
    let day: number | undefined;
    let time = 0;

    return (line, head) => {
      const banner = BANNER.exec(line);
      const stamp = ENGINE.exec(line) ?? ACTION.exec(line);
      if (banner) {
        const date = banner[1]!;
        if (!days.has(date)) days.set(date, dayOf(date, file, notes));
        day = days.get(date);
        time = sinceMidnight(banner.slice(2));
      } else if (stamp) {
        const next = sinceMidnight(stamp.slice(1));
        if (day !== undefined && next < time - 12 * HOUR) day += DAY;
        // An action's time has no milliseconds, and must not sort before the line above it.
        if (next > time || next <= time - SECOND) time = next;
        if (line.startsWith('MSI (')) head.messageStart = stamp[0].length;
      }
      if (day !== undefined) head.atWall(wallMs(day + time));
      head.level = levelOf(line);
      head.source = 'MsiInstaller';
      const host = /^Property\([CS]\): ComputerName = (\S+)/.exec(line)?.[1];
      if (host) notes.fact({ kind: 'host', name: host });
      return true;
    };
  },
};

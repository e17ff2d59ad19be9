import { IANAZone } from 'luxon';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/time.ts';
import type { DocumentFormat, FileNotes, Probe, SourceFile } from '../format.ts';
import { noteClockPair } from '../generic/stamps/clock-pair.ts';
import { noteHost } from '../generic/parts/host-names.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import { noteLocalDate, printedDateAt } from '../generic/stamps/printed-date.ts';
import { firstOutputLine } from '../generic/parts/prompt.ts';

/** A small file that tells of its machine's name, clock or software. */
interface InfoFile {
  /** The file's name, where the content alone would not do. */
  name?: RegExp;
  /** One of the first lines. */
  sign: RegExp;
  /** Patterns for its lines, and what follows from a match. */
  tells: Telling[];
}

type Telling = [RegExp, (match: RegExpExecArray, notes: FileNotes, file: SourceFile) => void];

const host = (pattern: RegExp): Telling => [pattern, (match, notes) => noteHost(match[1], notes)];

const localDate = (pattern: RegExp): Telling => [
  pattern,
  (match, notes) => noteLocalDate(match[1]!, notes),
];

const version = (product: string, pattern: RegExp): Telling => [
  pattern,
  (match, notes) => notes.fact({ kind: 'version', product, version: match[1]! }),
];

const epoch = (kind: 'date' | 'boot', pattern: RegExp): Telling => [
  pattern,
  (match, notes) => notes.fact({ kind, at: Number(match[1]) * SECOND }),
];

const zone = (pattern: RegExp): Telling => [
  pattern,
  ([, name = ''], notes) => {
    if (IANAZone.isValidZone(name)) notes.fact({ kind: 'zone', zone: name });
  },
];

/** `date --utc` says UTC wherever the machine stands. */
const IN_UTC = /utc|[_ ]-u\b/i;

/** What `date` printed into the files at or below a folder. */
function datesBelow(folder: string, file: SourceFile, inUtc: boolean) {
  const isDate = ({ name, size }: SourceFile) =>
    name.startsWith('date') && size < 200 && IN_UTC.test(name) === inUtc;
  const files = ['date', 'sos_commands/date/'].flatMap((start) => file.companions(folder + start));
  return files.filter(isDate).flatMap((other) => printedDateAt([...other.lines()][0] ?? '') ?? []);
}

const folderOf = (file: SourceFile) => file.path.slice(0, file.path.length - file.name.length);

function noteDate([line]: RegExpExecArray, notes: FileNotes, file: SourceFile): void {
  const date = printedDateAt(line);
  if (!date) return;
  if (IN_UTC.test(file.name)) return notes.fact({ kind: 'date', at: date.wall });
  const [utc] = date.offset === null ? datesBelow(folderOf(file), file, true) : [];
  if (utc) noteClockPair(date.wall, utc.wall, notes);
  else noteLocalDate(line, notes);
}

/** ` 09:51:36 up 3 days, 11:18,  1 user, …`. It gives the boot to the minute, and no day. */
const UPTIME = /^ *(\d\d):(\d\d):(\d\d) +up +(?:(\d+) days?,? +)?(?:(\d+):(\d\d)|(\d+) min)/;

function noteUptime(match: RegExpExecArray, notes: FileNotes, file: SourceFile): void {
  const part = (group: number) => Number(match[group] ?? 0);
  const folder = folderOf(file).replace(/sos_commands\/host\/$/, '');
  const [date] = datesBelow(folder, file, false);
  // The kernel's own count is exact, so it is not contradicted.
  if (!date || file.companions(`${folder}proc/stat`).length > 0) return;
  const timeOfDay = part(1) * HOUR + part(2) * MINUTE + part(3) * SECOND;
  const now = Math.round((date.wall - timeOfDay) / DAY) * DAY + timeOfDay;
  const up = part(4) * DAY + part(5) * HOUR + (part(6) + part(7)) * MINUTE;
  notes.fact({ kind: 'boot', at: now - up, wall: true });
}

const BARE_NAME = /^([A-Za-z\d][\w.-]*)\s*$/;
const UNAME = /^Linux (\S+) (\d+\.\d+\S*) #/;
const STATIC_NAME = /^ *Static hostname: ([\w.-]+)\s*$/;
/** `systemctl --version`. */
const SYSTEMD = /^systemd (\d{3})(?: \(|$)/;
const ZONE_LINE = /^ *Time ?zone: (\S+) \(/;
const ZONE_NAME = /^([A-Z][\w/+-]+)\s*$/;
const REPORT_PERIOD = /^(?:LOG_START|LOG_END|FROM_TIME|TO_TIME)="?([12]\d{9})\b/;
const WITH_TIME = /^.{0,40}\d\d:\d\d:\d\d.{0,24}$/;
const MANIFEST_START = /^ {0,4}"start_time": "(\d{4}-[^"]*)"/;

const INFO_FILES: InfoFile[] = [
  { name: /^hostname(?:_-+\w+|\.txt|\.out)?$/i, sign: BARE_NAME, tells: [host(BARE_NAME)] },
  { sign: STATIC_NAME, tells: [host(STATIC_NAME), version('linux', /^ *Kernel: Linux (\S+)/)] },
  { sign: UNAME, tells: [host(UNAME), version('linux', /^Linux \S+ (\d\S*) #/)] },
  { sign: SYSTEMD, tells: [version('systemd', SYSTEMD)] },
  { sign: /^ *Local time: /, tells: [zone(ZONE_LINE), localDate(/^ *Local time: (.*)/)] },
  { name: /^timezone$/, sign: ZONE_NAME, tells: [zone(ZONE_NAME)] },
  { name: /^date(?![a-z])/, sign: WITH_TIME, tells: [[WITH_TIME, noteDate]] },
  { name: /^uptime/, sign: UPTIME, tells: [[UPTIME, noteUptime]] },
  { name: /stat(?:\.txt)?$/, sign: /^cpu +\d+ \d+/, tells: [epoch('boot', /^btime (\d+)/)] },
  { name: /^manifest\.json$/, sign: MANIFEST_START, tells: [localDate(MANIFEST_START)] },
  { name: /^description\.txt$/, sign: /^Date: /, tells: [localDate(/^Date: (.*)/)] },
  { name: /^time\.txt$/, sign: WITH_TIME, tells: [localDate(/^(?:Time: )?([A-Z].*)/)] },
  { name: /^\.env$/, sign: REPORT_PERIOD, tells: [epoch('date', REPORT_PERIOD)] },
  {
    name: /^sysinfo\.txt$/,
    sign: /^(?:Corosync Cluster Engine|Platform: |CRM Version: |Pacemaker \d)/,
    tells: [
      version('corosync', /^Corosync Cluster Engine, version '(\d[\d.]*)/),
      version('pacemaker', /^(?:CRM Version:|Pacemaker) (\d[\d.]*\d)/),
      version('linux', /^Kernel release: (\S+)/),
    ],
  },
];

/** Without a telling name, the sign must open the file: a report may quote it further down. */
function infoFileFor(fileName: string, lines: string[]): InfoFile | undefined {
  return INFO_FILES.find(({ name, sign }) =>
    name
      ? name.test(fileName) && lines.slice(0, 40).some((line) => sign.test(line))
      : sign.test(firstOutputLine(lines)),
  );
}

/** A container's or a template's `hostname` is not the machine's. */
const isForeign = ({ path }: Probe) => /\/(?:containers|overlay2|rootfs|templates?)\//.test(path);

export const hostInfo: DocumentFormat = {
  kind: 'document',
  id: 'host-info',
  title: 'Host and clock information',
  usesCompanions: true,
  mayHoldTables: true,
  detect: (probe) => (infoFileFor(probe.name, probe.lines) && !isForeign(probe) ? 0.46 : 0),

  read(file, sink) {
    const [opening = ''] = file.text();
    const firstLines = opening.split(/\r?\n/, 200).filter((line) => line.trim() !== '');
    const tells = infoFileFor(file.name, firstLines)?.tells ?? [];
    for (const [line, number] of numberedLines(file.lines())) {
      if (line.trim() === '') continue;
      sink.add(number, line);
      for (const [pattern, tell] of tells) {
        const match = pattern.exec(line);
        if (match) tell(match, sink, file);
      }
    }
  },
};

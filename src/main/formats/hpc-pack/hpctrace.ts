import type { Level } from '../../../shared/model.ts';
import { SECOND, utcMs } from '../../../shared/time.ts';
import { digitsAt, wallTime } from '../calendar.ts';
import { shareOfLines, type LineFormat } from '../format.ts';
import { RecordHead } from '../record-head.ts';

const LEVELS: Record<string, Level | undefined> = {
  c: 'critical',
  a: 'critical',
  x: 'critical',
  e: 'error',
  w: 'warning',
  i: 'info',
  s: 'info',
  d: 'debug',
  v: 'debug',
};

/** Several times as fast as `startsWith`, which goes through slices a character at a time. */
const standsAt = (line: string, text: string, at: number) =>
  line.slice(at, at + text.length) === text;

/** Line after line has the same minute. */
let lastMinute = { text: '?', time: Number.NaN };

/** `10/15/2024 17:45` */
function minuteAt(line: string, at: number): number {
  if (standsAt(line, lastMinute.text, at)) return lastMinute.time;
  const time = wallTime(
    digitsAt(line, at + 6, 4),
    digitsAt(line, at, 2),
    digitsAt(line, at + 3, 2),
    digitsAt(line, at + 11, 2),
    digitsAt(line, at + 14, 2),
    0,
  );
  if (!Number.isNaN(time)) lastMinute = { text: line.slice(at, at + 16), time };
  return time;
}

/** `10/15/2024 17:45:05.120`, always UTC. */
function readStamp(line: string, at: number, head: RecordHead): boolean {
  const seconds = digitsAt(line, at + 17, 2);
  const time = minuteAt(line, at) + seconds * SECOND;
  if (Number.isNaN(time) || seconds > 60) return false;
  head.atUtc(utcMs(time + (digitsAt(line, at + 20, 3) || 0)));
  return true;
}

const SOURCE = ' SrcFile="';
const PID = ' Pid="';
const MESSAGE = ' String1="';
const QUOTE = 34;

/** The part of a line from its source to its process id, and what that says. */
interface Origin {
  at: number;
  text: string;
  source: string;
  pid: number;
}

function originOf(line: string): Origin | null {
  const at = line.indexOf(SOURCE, 21);
  if (at < 0) return null;
  const source = line.slice(at + SOURCE.length, line.indexOf('"', at + SOURCE.length));
  const pidAt = line.indexOf(PID, at) + PID.length;
  const end = pidAt < PID.length ? -1 : line.indexOf('"', pidAt);
  if (end < 0) return { at, text: '', source, pid: -1 };
  return {
    at,
    text: line.slice(at, end + 1),
    source,
    pid: digitsAt(line, pidAt, end - pidAt) || -1,
  };
}

/** One process writes a file, so most lines have the origin of the line before. */
let lastOrigin: Origin | null = null;

/** `i,03/11/2021 19:28:07.496, SrcFile="HpcScheduler" … Pid="3544" … String1="[RC] Job 514"` */
function readKeyed(line: string, head: RecordHead): boolean {
  const level = LEVELS[line[0]!];
  if (level === undefined) return false;
  const repeated = lastOrigin?.text && standsAt(line, lastOrigin.text, lastOrigin.at);
  const origin = repeated ? lastOrigin : (lastOrigin = originOf(line));
  if (!origin || !readStamp(line, 2, head)) return false;
  head.level = level;
  head.source = origin.source;
  head.pid = origin.pid;
  const message = origin.text ? line.indexOf(MESSAGE, origin.at + origin.text.length) : -1;
  if (message < 0) return true;
  head.messageStart = message + MESSAGE.length;
  // Quotes inside the value are not escaped, so only the line's last one closes it.
  const end = line.charCodeAt(line.length - 1) === QUOTE ? line.length : line.trimEnd().length;
  head.messageTrim = line.charCodeAt(end - 1) === QUOTE ? line.length - end + 1 : 0;
  return true;
}

/** `10/15/2024 17:45:05.120 e HpcScheduler 8428 5548 The…`, with tabs, or spaces once pasted. */
const COLUMNS = /^\d\d\/\d\d\/\d{4}\s\d\d:\d\d:\d\d\.\d{3}\s+([a-z])\s+([^\t]+?)\s+(\d+)\s+\d+\s*/;

function readColumns(line: string, head: RecordHead): boolean {
  const match = COLUMNS.exec(line);
  if (!match || !readStamp(line, 0, head)) return false;
  head.level = LEVELS[match[1]!] ?? 'info';
  head.source = match[2]!;
  head.pid = Number(match[3]);
  head.messageStart = match[0].length;
  head.messageTrim = line.length - line.trimEnd().length;
  return true;
}

const readLine = (line: string, head: RecordHead) =>
  line[1] === ',' ? readKeyed(line, head) : readColumns(line, head);

/** Only one service writes each of these files, and only on a node with that role. */
const ROLES: [RegExp, string][] = [
  [/^Hpc(Scheduler|Sdm|MonitoringServer)(?![a-z])/i, 'hpc-head-node'],
  [/^HpcNodeManager/i, 'hpc-compute-node'],
  [/^HpcBroker/i, 'hpc-broker-node'],
];

export const hpctrace: LineFormat = {
  kind: 'lines',
  id: 'hpctrace',
  title: 'HPC Pack trace',

  detect(probe) {
    const head = new RecordHead();
    const share = shareOfLines(probe, (line) => readLine(line, head));
    return share === 0 ? 0 : 0.5 + share / 2;
  },

  mayBeginAt: () => true,

  open(file, notes) {
    const role = ROLES.find(([name]) => name.test(file.name))?.[1];
    if (role) notes.fact({ kind: 'role', role });
    return readLine;
  },

  // The logger writes each CR and LF as a full stop: `state.....Server` is a stop and two breaks.
  unfold: (message) =>
    message
      .replace(/\.{4}(?=Server stack trace:|Exception rethrown at)/g, '\n\n')
      .replace(/\.\.(?= +at \S| *--- End of )/g, '\n')
      .replace(/\.(?=Current stack:|Exception detail:)/g, '\n')
      .replace(/(?<=\))\.\.\s*$/, ''),

  logName: (fileName) => fileName.replace(/(_[A-Z]{2})?_\d{6}(\.\w+)*$/i, ''),
};

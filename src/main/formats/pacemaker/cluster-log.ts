import { digitsAt } from '../calendar.ts';
import type { FileNotes, LineFormat, LineReader, Probe } from '../format.ts';
import { namesOneHost } from '../generic/parts/host-names.ts';
import { levelAt } from '../generic/parts/levels.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { recurring } from '../generic/parts/recurring.ts';
import { readDaemonStamp, readIsoStamp, skipBlanks, skipZeros } from '../generic/stamps/stamps.ts';
import type { RecordHead } from '../record-head.ts';
import { openCorosyncMessages, openPacemakerMessages } from './cluster-messages.ts';

type Writer = 'pacemaker' | 'corosync' | 'agent';

/** Each pattern starts where the stamp ends. The numbers are its groups. */
interface Layout {
  writer: Writer;
  pattern: RegExp;
  host?: number;
  source: number;
  pid?: number;
}

const LAYOUTS: Layout[] = [
  // 2.x: `ha1 pacemaker-controld  [1745] (do_state_transition) <TAB>notice: text`
  {
    writer: 'pacemaker',
    pattern: / (\S+) ([^\s[]+) *\[(\d+)\] \([^\s)]*\)\s+/y,
    host: 1,
    source: 2,
    pid: 3,
  },
  // 1.1: `[3054] ha1       crmd:   notice: do_state_transition:<TAB>text`
  {
    writer: 'pacemaker',
    pattern: / \[(\d+)\] (\S+) +([\w.-]+): +(?:\([^)]{0,80}\) +)?(?=[a-z]+:)/y,
    pid: 1,
    host: 2,
    source: 3,
  },
  // `[1502] ha1 corosync notice  [TOTEM ] text`; some builds leave out the blank before the level.
  { writer: 'corosync', pattern: / ?\[(\d+)\] (\S+) (corosync) */y, pid: 1, host: 2, source: 3 },
  // 1.x: `corosync [TOTEM ] text`
  { writer: 'corosync', pattern: / (corosync) (?=\[[\w ]{6}\])/y, source: 1 },
  // `IPaddr2(vip)[5710]:    ERROR: text`
  { writer: 'agent', pattern: / +([\w.-]+\([^\s)]*\))\[(\d+)\]:\s+/y, source: 1, pid: 2 },
];

function readHeader(line: string, at: number, head: RecordHead): Writer | undefined {
  for (const { writer, pattern, host, source, pid } of LAYOUTS) {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (!match) continue;
    if (host && namesOneHost(match[host]!)) head.host = match[host]!;
    if (pid) head.pid = digitsAt(match[pid]!, 0, match[pid]!.length);
    head.source = recurring(match[source]!);
    head.messageStart = pattern.lastIndex;
    return writer;
  }
  return undefined;
}

/** Older resource agents write `IPaddr2(vip)[5710]:<TAB>2021/04/26_11:36:15 INFO: text`. */
const AGENT_FIRST = /^([\w.-]+(?:\([^\s)]*\))?)\[(\d+)\]:\s+/;

function readAgentFirst(line: string, head: RecordHead): Writer | undefined {
  const match = AGENT_FIRST.exec(line);
  const end = match ? readIsoStamp(line, match[0].length, head) : -1;
  if (!match || end < 0) return undefined;
  head.source = match[1]!;
  head.pid = Number(match[2]);
  head.messageStart = skipBlanks(line, end);
  return 'agent';
}

/** Corosync's stamps can be switched off. A stamped line of no known layout is `unknown`. */
function readLayout(line: string, head: RecordHead): Writer | 'unknown' | undefined {
  const end = readDaemonStamp(line, skipZeros(line), head);
  if (end < 0) return line[0] === '[' ? readHeader(line, 0, head) : readAgentFirst(line, head);
  head.messageStart = skipBlanks(line, end);
  return readHeader(line, end, head) ?? 'unknown';
}

/** Pacemaker, Corosync and the resource agents may all write to one file. */
function openClusterLog(notes: FileNotes): LineReader {
  const readPacemaker = openPacemakerMessages(notes);
  const readCorosync = openCorosyncMessages(notes);
  return (line, head) => {
    const writer = readLayout(line, head);
    if (writer === undefined) return false;
    if (writer === 'pacemaker') readPacemaker(line, head);
    else if (writer === 'corosync') readCorosync(line, head);
    else head.level = levelAt(line, head.messageStart) ?? 'info';
    return true;
  };
}

const scoreWriters = (probe: Probe, writers: Writer[]) =>
  scoreLog(probe, (line, head) => writers.includes(readLayout(line, head) as Writer));

export const pacemakerLog: LineFormat = {
  kind: 'lines',
  id: 'pacemaker',
  title: 'Pacemaker log',
  detect: (probe) => scoreWriters(probe, ['pacemaker', 'agent']),
  mayBeginAt: () => true,
  open: (_file, notes) => openClusterLog(notes),
};

export const corosyncLog: LineFormat = {
  ...pacemakerLog,
  id: 'corosync',
  title: 'Corosync log',
  detect: (probe) => scoreWriters(probe, ['corosync']),
};

import { SECOND, wallMs } from '../../../shared/time.ts';
import type { LineFormat } from '../format.ts';
import { levelNamed, levelOfPriority } from '../generic/parts/levels.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { printedDateAt } from '../generic/stamps/printed-date.ts';
import { readIsoStamp, skipBlanks } from '../generic/stamps/stamps.ts';
import type { RecordHead } from '../record-head.ts';
import { openKernelMessages } from './kernel-messages.ts';

/** The priority of `-r`, or the facility and level of `-x`. */
const OPENING = /^(?:<(\d{1,3})>|[a-z\d]+ *:([a-z]+) *: )?/;
/** Ten digits are seconds since 1970, in another program's log. */
const UPTIME = /\[ *(\d{1,9}\.\d{6})\](?:\[ *[TC]\d+\])?(?: kernel:)?/y;
const ISO = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d,\d{6}[+-]/y;

function readStamp(line: string, at: number, head: RecordHead): number {
  UPTIME.lastIndex = ISO.lastIndex = at;
  const seconds = UPTIME.exec(line)?.[1];
  if (seconds !== undefined) {
    head.atUptime(Math.round(Number(seconds) * 1e6) / SECOND);
    return UPTIME.lastIndex;
  }
  if (ISO.test(line)) return readIsoStamp(line, at, head);
  // `-T`: `[Fri Feb 11 18:58:20 2022]`
  const opensWithDay = line[at] === '[' && !/\d/.test(line[at + 1] ?? '');
  const date = opensWithDay ? printedDateAt(line, at + 1) : null;
  if (!date || line[at + 1 + date.length] !== ']') return -1;
  head.atWall(wallMs(date.wall));
  return at + date.length + 2;
}

function readLine(line: string, head: RecordHead): boolean {
  const [opening, priority, level] = OPENING.exec(line)!;
  const end = readStamp(line, opening.length, head);
  if (end < 0) return false;
  head.level = priority ? levelOfPriority(Number(priority)) : (levelNamed(level ?? '') ?? 'info');
  head.source = 'kernel';
  head.messageStart = skipBlanks(line, end);
  return true;
}

/** Web servers and others stamp their lines as `dmesg -T` does. */
const KERNEL_WORDS =
  /\] (?:Linux version|audit:|usb \d|pci \d|ACPI|EXT4-fs|XFS \(|IPv6:|NVRM|mlx\d|Call Trace|nfs:|Lustre|Out of memory|systemd\[1\])/;

export const dmesg: LineFormat = {
  kind: 'lines',
  id: 'dmesg',
  title: 'Kernel messages',

  detect(probe) {
    const score = scoreLog(probe, readLine);
    if (score === 0 || /dmesg|kern/i.test(probe.name)) return score;
    const isKernels = (line: string) =>
      /\d\.\d{6}\]|,\d{6}[+-]/.test(line.slice(0, 50)) || KERNEL_WORDS.test(line);
    return probe.lines.some(isKernels) ? score : 0;
  },

  open(_file, notes) {
    const readMessage = openKernelMessages(notes);
    return (line, head) => {
      if (!readLine(line, head)) return false;
      readMessage(line, head);
      return true;
    };
  },
};

import { SECOND } from '../../../shared/time.ts';
import type { LineFormat, Probe, SourceFile } from '../format.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { readDaemonStamp, skipBlanks, skipZeros } from '../generic/stamps/stamps.ts';
import type { RecordHead } from '../record-head.ts';
import { openSlurmMessages, type Daemon } from './slurm-messages.ts';

/** `LogTimeFormat=thread_id` adds the process, the thread's name and its id. */
const THREAD = / +(\d+) [^\]]{0,40}0x[\da-f]+ *\]/y;

/** That format does not pad its microseconds: `05:30:27.4500` is 4.5 ms into the second. */
function countMicroseconds(line: string, end: number, head: RecordHead): void {
  const digits = /\.(\d{1,5})$/.exec(line.slice(0, end))?.[1];
  if (digits) head.written = Math.floor(head.written / SECOND) * SECOND + Number(digits) / 1000;
}

/** `[2026-12-25T05:30:22.459] …`, `[Dec 25 05:30:27] …`, with an offset in the RFC forms. */
function readStamped(line: string, head: RecordHead): boolean {
  const start = skipZeros(line);
  let end = line[start] === '[' ? readDaemonStamp(line, start + 1, head) : -1;
  if (end < 0) return false;
  if (line[end] === ']') {
    end += 1;
  } else {
    THREAD.lastIndex = end;
    const pid = THREAD.exec(line)?.[1];
    if (pid === undefined) {
      head.clear();
      return false;
    }
    head.pid = Number(pid);
    countMicroseconds(line, end, head);
    end = THREAD.lastIndex;
  }
  head.messageStart = skipBlanks(line, end);
  return true;
}

/** `LogTimeFormat=clock` counts processor ticks, which are no time of day. */
const TICKS = /^\[\d+\] /;

/** What only one of the daemons says. The first that fits wins. */
const SIGNS: [Daemon, RegExp][] = [
  ['slurmctld', /slurmctld version|_slurm_rpc_|sched(?:\/\w+)?: |_job_complete|primary controller/],
  ['slurmdbd', /slurmdbd version|accounting_storage\/as_mysql|mysql_real_connect|DBD_[A-Z]+/],
  [
    'slurmd',
    /slurmd (?:version|started)|Launching batch job|launch task|\[\d+\.(?:batch|extern)\]/,
  ],
];
const NAME = /slurm(?:ctld|dbd|stepd|d)(?![a-z])/i;
const VOCABULARY = /slurm|munge|JobId=|\bNodes? \S+ (?:not|now) responding/i;

const daemonSaying = (text: string) => SIGNS.find(([, sign]) => sign.test(text))?.[0];

function daemonOf(file: SourceFile, opening: string): Daemon | undefined {
  const named = NAME.exec(file.name)?.[0].toLowerCase() as Daemon | undefined;
  const banner = /\b(slurm(?:ctld|dbd|d)) version \d/.exec(opening)?.[1] as Daemon | undefined;
  return banner ?? named ?? daemonSaying(opening);
}

/** Many programs put a stamp in brackets. Only Slurm's default one stands so by itself. */
const DEFAULT_STAMP = /^\[\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}\] (?!\[?[A-Z]{4,8}\b)/;

/** `LogTimeFormat=omit`, or a daemon run in the foreground. */
const UNSTAMPED = /^(?:slurm(?:ctld|dbd|stepd|d): |slurm(?:ctld|dbd|d) version \d\S* started)/;

/** Other programs put the seconds since 1970 there. */
const EPOCH = /^\[1\d{9}\]/;

function detect(probe: Probe): number {
  const hasTicks = (line: string) =>
    TICKS.test(line) && (NAME.test(probe.name) || !EPOCH.test(line));
  const score = scoreLog(probe, (line, head) => readStamped(line, head) || hasTicks(line));
  const first = probe.lines[0] ?? '';
  if (score === 0) {
    const isNamedLog = NAME.test(probe.name) && /\.log/.test(probe.name);
    return UNSTAMPED.test(first) || (isNamedLog && /^(?:error|debug\d?): /.test(first)) ? 0.45 : 0;
  }
  const text = probe.lines.join('\n');
  const isSlurm = /slurm/i.test(probe.name) || VOCABULARY.test(text) || daemonSaying(text);
  return isSlurm || DEFAULT_STAMP.test(first) ? score : 0;
}

export const slurmLog: LineFormat = {
  kind: 'lines',
  id: 'slurm',
  title: 'Slurm daemon log',
  detect,
  mayBeginAt: () => true,

  open(file, notes) {
    const [opening = ''] = file.text();
    const daemon = daemonOf(file, opening);
    const readMessage = openSlurmMessages(daemon, notes);
    let hasStamps = false;
    return (line, head) => {
      if (readStamped(line, head)) hasStamps = true;
      else if (hasStamps) return false;
      else head.messageStart = TICKS.exec(line)?.[0].length ?? 0;
      head.source = daemon ?? 'slurm';
      readMessage(line, head);
      return true;
    };
  },
};

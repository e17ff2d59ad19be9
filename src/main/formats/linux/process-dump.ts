import { SECOND, utcMs, type UtcMs } from '../../../shared/time.ts';
import { wallTime } from '../calendar.ts';
import type { FileNotes, LineFormat, LineReader, Probe, SourceFile } from '../format.ts';
import { noteClockPair } from '../generic/stamps/clock-pair.ts';
import { fieldsOf } from '../generic/parts/json-object.ts';
import { firstOutputLine } from '../generic/parts/prompt.ts';
import { valueNamed } from '../generic/parts/table.ts';
import type { RecordHead } from '../record-head.ts';
import { isProcessHeader, processesUnder } from './process-table.ts';

const STARTED = /^Started: ([12]\d{9}(?:\.\d+)?)\s*$/;
const USER_FRAME = /^#\d+ +(?:0x[\da-f]+ |[\w:~<>]+ \(|<signal)/;
const KERNEL_FRAME = /^\[<[\da-f]+>\] /;
const ANNOUNCED = /^Getting (user|kernel) stack for pid (\d+)(?: (.+))?/;

/** `Thread 9 (Thread 0x7f0e5bfff6c0 (LWP 15124) "sstate"):`, or `Thread 1 (process 15102):`. */
const THREAD = /^Thread \d+ \(.{0,80}?(?:LWP|process) (\d+)\)?(?: "([^"]*)")?/;
const INFERIOR =
  /(?:^\[Inferior \d+ \(process|^Attaching to (?:program: .{1,300}, )?process) (\d+)/m;
const NAME_STAMP = /(\d{4})-?(\d\d)-?(\d\d)[_T-]?(\d\d)[:-]?(\d\d)[:-]?(\d\d)/;

/** A dump is named after its local time, and starts with the same moment as an epoch time. */
function noteStart(file: SourceFile, at: number, notes: FileNotes): void {
  const parts = NAME_STAMP.exec(file.name)?.slice(1).map(Number);
  const wall = parts ? wallTime(...(parts as Parameters<typeof wallTime>)) : Number.NaN;
  noteClockPair(wall, at, notes);
}

/** The process that a file of bare stacks is about, as gdb or the path in /proc tells. */
function processOf(file: SourceFile): string | undefined {
  const [opening = ''] = file.text();
  return /proc\/(\d+)\/(?:task\/\d+\/)?stack$/.exec(file.path)?.[1] ?? INFERIOR.exec(opening)?.[1];
}

function describeStack(kind: string, known: Record<string, string | undefined>, head: RecordHead) {
  head.source = `${kind}-stack`;
  head.pid = Number(known.pid ?? known.thread ?? -1);
  head.fields = fieldsOf(Object.entries(known).filter(([, value]) => value !== undefined));
}

/** Says whether a line starts a stack, continues one, or is no part of one. */
function openStacks(file: SourceFile) {
  let pid = processOf(file);
  let inStack = false;
  let hasFrames = false;
  return (line: string, head: RecordHead): 'starts' | 'continues' | undefined => {
    const announced = ANNOUNCED.exec(line);
    const thread = THREAD.exec(line);
    const kind = USER_FRAME.test(line) ? 'user' : KERNEL_FRAME.test(line) ? 'kernel' : undefined;
    const restarts = hasFrames && line.startsWith('#0 ');
    if (inStack && !restarts && (kind || /^\s|^\.{3}|^No (?:locals|symbol)/.test(line))) {
      hasFrames = true;
      return 'continues';
    }
    pid = announced?.[2] ?? pid;
    if (announced) describeStack(announced[1]!, { pid, command: announced[3] }, head);
    else if (thread) describeStack('user', { pid, thread: thread[1], command: thread[2] }, head);
    else if (kind) describeStack(kind, { pid }, head);
    inStack = Boolean(announced ?? thread ?? kind);
    hasFrames = kind !== undefined;
    return inStack ? 'starts' : undefined;
  };
}

function open(file: SourceFile, notes: FileNotes): LineReader {
  const readStack = openStacks(file);
  let readProcess: ReturnType<typeof processesUnder> | undefined;
  let started: UtcMs | undefined;
  let isFirstDump = true;
  return (line, head) => {
    const inStack = readStack(line, head);
    if (inStack === 'continues') return false;
    const epoch = STARTED.exec(line)?.[1];
    if (epoch) {
      const at = utcMs(Math.floor(Number(epoch) * SECOND));
      if (isFirstDump) noteStart(file, at, notes);
      [started, isFirstDump] = [at, false];
    }
    if (started !== undefined) head.atUtc(started);
    if (line.startsWith('Finished: ')) [started, readProcess] = [undefined, undefined];
    if (inStack) return true;
    if (isProcessHeader(line)) readProcess = processesUnder(line);
    head.fields = readProcess?.(line) ?? null;
    if (head.fields) {
      head.source = 'ps';
      head.pid = Number(valueNamed(head.fields, 'pid'));
    }
    return true;
  };
}

const listsProcesses = ({ lines }: Probe) => lines.slice(0, 6).some(isProcessHeader);

const isStackLine = (line: string) =>
  [USER_FRAME, KERNEL_FRAME, THREAD, ANNOUNCED].some((sign) => sign.test(line));

/** gdb greets and lists every thread before the first stack. */
function holdsStacks({ lines }: Probe): boolean {
  const fromGdb = /^(?:\[New LWP|GNU gdb|Attaching to|\[Thread debugging)/.test(
    firstOutputLine(lines),
  );
  return (fromGdb ? lines : lines.slice(0, 3)).some(isStackLine);
}

export const processList: LineFormat = {
  kind: 'lines',
  id: 'ps',
  title: 'Process list',
  detect: (probe) => (listsProcesses(probe) ? 0.6 : 0),
  open,
};

export const stacks: LineFormat = {
  ...processList,
  id: 'stacks',
  title: 'Stack traces',
  detect: (probe) => (holdsStacks(probe) ? 0.6 : 0),
};

export const processDump: LineFormat = {
  ...processList,
  id: 'process-dump',
  title: 'Processes and their stacks',

  detect(probe) {
    const isStarted = probe.lines.slice(0, 100).some((line) => STARTED.test(line));
    if (isStarted) return probe.lines.some(isProcessHeader) ? 0.7 : 0;
    return listsProcesses(probe) && probe.lines.some(isStackLine) ? 0.7 : 0;
  },
};

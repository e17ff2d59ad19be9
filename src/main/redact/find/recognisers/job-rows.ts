import { markRange } from '../field-values.ts';
import type { FieldKind } from '../../knowledge.ts';
import { lineBefore, matchAt, detect, type Recogniser, type Cursor } from '../detection.ts';
import { isDictionaryWord, isPlaceholder, isStockName } from '../../words.ts';

const LONG_STATES =
  'RUNNING|PENDING|COMPLETED|COMPLETING|CONFIGURING|CANCELLED|FAILED|TIMEOUT|SUSPENDED|PREEMPTED|REQUEUED|DEADLINE|COMPLETI|CANCELLE|NODE_FAIL|BOOT_FAIL|OUT_OF_ME\\w*';
const STATE = `(?:${LONG_STATES}|R|PD|CG|CD|CF|CA|TO|NF|OOM|S|F)`;
const STATE_WORD = new RegExp(`^(?:${STATE}|NODE|BOOT|OUT)$`);
const HOLDS_STATE = new RegExp(`\\b${STATE}\\b`);
const STATE_CELL = new RegExp(`^${STATE}(?:\\+| by \\d+)?$`);
const LONG_STATE_CELL = new RegExp(`^(?:${LONG_STATES})\\+?$`);

/** `4411`, `4411_7`, `4411_[1-9%2]`, `4411+0` or `4411.batch`, and the mark that parts the cells. */
const JOB_ID = /^ {0,30}\d{1,9}(?:[_+]\d+|_\[[\d,%-]*\]?)?(?:\.[a-z\d]+\+?)?([ \t|,;]|[^\0-\x7f])/;
const LONGEST_ROW = 2000;
const LINE = /([^\r\n]{1,2000})(?:\r?\n|$)/y;

/** What squeue, `squeue -l` and sacct print unless they are told otherwise. */
const DEFAULT_LAYOUTS = [
  ` +\\S+ +(?<job>\\S.{0,100}?) +(?<user>\\S+) +${STATE} +[\\d:-]+:\\d\\d +(?:\\S+ +)?\\d+(?: +(?<host>[^\\s(]+)| +\\(.*)? *`,
  ` +(?<job>\\S.{0,100}?)\\+? +\\S+ +(?<user>\\S+?)\\+? +\\d+ +${STATE}\\+? +\\d+:\\d+ *`,
  `\\|(?<job>[^|]*)\\|[^|]*\\|(?<user>[^|]*)\\|\\d+\\|${STATE}(?: by \\d+)?\\|\\d+:\\d+\\|?`,
].map((layout) => new RegExp(`^ *\\d\\S*?${layout.replaceAll(' +', ' {1,80}')}$`, 'd'));

/** Counts, sizes, times, paths, resources such as `gpu:2`, and reasons such as `QOSMaxJobsPerUserLimit`. */
const NO_NAME =
  /^[\d.:-]+(?:T[\d:]+|[KMGTP][nc]?)?$|[=/:(]|^(?:UNLIMITED|INVALID|(?:Req|Assoc|QOS|Job|Partition|Dependency|Begin|Node|NonZero|Time|Bad|OutOf|Raised)[A-Z_][A-Za-z]+)$/;
const NODE_LIST = /^[a-z][a-z\d.-]*(?:\[\d|(?<=[a-z-])0\d+(?:$|,)|-[a-z]+\d+$)/;
const TERMINAL = /^(?:\?|pts\/\d+|tty\w*)$/;
const TITLES = /job_?id|^[ -]{20,}$/i;

interface Row {
  start: number;
  line: string;
  cells: RegExpExecArray[];
  /** False for a line that might be a sentence: `12 checks of wexford FAILED`. */
  isCertain: boolean;
}

function rowOf(line: string, start: number): Row | undefined {
  const mark = JOB_ID.exec(line)?.[1];
  if (mark === undefined) return undefined;
  const cells = [...line.matchAll(mark === ' ' ? /\S+/g : cellPattern(mark))].slice(1);
  // `ps ax` too prints a number, a state and a time.
  if (cells.some(([cell]) => TERMINAL.test(cell))) return undefined;
  const isCertain = mark !== ' ' || cells.some(([cell]) => /^[\d:-]*\d:\d+$/.test(cell));
  const state = isCertain ? STATE_CELL : LONG_STATE_CELL;
  return cells.some(([cell]) => state.test(cell)) ? { start, line, cells, isCertain } : undefined;
}

/** A range of nodes may hold the comma that parts the cells. */
const cellPattern = (mark: string) => new RegExp(`(?:\\[[\\d,-]+\\]|[^${mark}])+`, 'g');

function markDefaultLayout(cursor: Cursor, { start, line }: Row): boolean {
  const match = DEFAULT_LAYOUTS.values()
    .map((layout) => layout.exec(line))
    .find(Boolean);
  for (const [kind, range] of Object.entries(match?.indices!.groups ?? {})) {
    if (range) markRange(cursor, kind as FieldKind, [start + range[0], start + range[1]]);
  }
  return Boolean(match);
}

/** Which column is which cannot be told, but every word in a job's row is of the site's choosing. */
function markEveryName(cursor: Cursor, { start, cells, isCertain }: Row): void {
  for (const { 0: cell, index } of cells) {
    const name = cell.replace(/[+*\s]+$/, '');
    if (NO_NAME.test(name) || STATE_CELL.test(cell) || isPlaceholder(name) || isStockName(name))
      continue;
    if (name.length < 3 || (!isCertain && isDictionaryWord(name.toLowerCase()))) continue;
    const range: [number, number] = [start + index, start + index + name.length];
    if (NODE_LIST.test(name)) markRange(cursor, 'host', range);
    else detect(cursor, 'custom', ...range);
  }
}

/** Slurm's lists of jobs, which `squeue -h` and `sacct -n` print with no titles. */
export const jobRows: Recogniser = {
  atWord: (_, word) => STATE_WORD.test(word),

  look(cursor) {
    const { text } = cursor;
    const before = lineBefore(text, cursor.start, LONGEST_ROW);
    if (!JOB_ID.test(before) || before.length === LONGEST_ROW || HOLDS_STATE.test(before)) return;
    let at = cursor.start - before.length;
    const above = at === 0 ? '' : lineBefore(text, at - 1, LONGEST_ROW).trimEnd();
    // The first row speaks for all: it alone can tell whether titles say what the columns hold.
    if (rowOf(above, 0)) return;
    for (let match, row; (match = matchAt(LINE, text, at)); at += match[0].length) {
      if (!(row = rowOf(match[1]!, at))) return;
      if (!markDefaultLayout(cursor, row) && !TITLES.test(above)) markEveryName(cursor, row);
    }
  },
};

import { markValue } from '../field-values.ts';
import { kindOfField, mayEndFieldName } from '../fields.ts';
import {
  isDigit,
  isLetter,
  lineBefore,
  matchAt,
  type Recogniser,
  type Cursor,
} from '../detection.ts';

const LINE_FEED = 10;
const EQUALS = 61;
const LONGEST_HEADER = 2000;
/** A cell may hold the separator or a line break, and the table goes on after it. */
const MOST_MISFITS = 5;
const REST_OF_LINE = /[^\r\n]{0,2000}/y;
const NEXT_ROW = /\r?\n([^\r\n]{1,8192})/y;
const TITLE = /^"?[A-Za-z%#][\w%#()/:. -]{0,40}"?$/;

type Cell = RegExpExecArray;

const LAYOUTS = [
  { mark: '|', cell: /(?<=^|\|)[^|]*/g },
  { mark: '\t', cell: /(?<=^|\t)[^\t]*/g },
  { mark: ',', cell: /(?<=^|,)(?:"(?:[^"]|"")*"|[^,]*)/g },
  { mark: ';', cell: /(?<=^|;)(?:"(?:[^"]|"")*"|[^;]*)/g },
  { mark: ' ', cell: /\S+/g },
];

/** A sentence has small words in lower case and spaces after its commas. A header has neither. */
function isHeader(cells: Cell[], mark: string): boolean {
  const titles = cells.map(([title]) => title);
  if (titles.length < (mark === ',' || mark === '|' ? 2 : 3)) return false;
  if (!titles.every((title) => title === '' || TITLE.test(title.trim()))) return false;
  if (/\s/.test(mark)) return titles.every((title) => /^[A-Z%#].*(?<![:.])$/.test(title));
  return titles.every((title) => title.split(' ').length < 4 && !title.startsWith(' '));
}

/** A bare `Name` is a job's in the lists of squeue and of HPC Pack. */
function kindOfColumn(title: string, header: string) {
  if (!/^"?name"?$/i.test(title)) return kindOfField(title);
  if (/^\W*(?:job_?id\b|id\b.*\bowner\b)/i.test(header)) return 'job';
  return /^\W*node_?id\b/i.test(header) ? 'host' : undefined;
}

const overlaps = (cell: Cell, title: Cell) =>
  cell.index < title.index + title[0].length && title.index < cell.index + cell[0].length;

/** Where spaces part the columns, an empty cell or one with a space shifts those after it. */
function cellUnder(titles: Cell[], column: number, cells: Cell[]): Cell | undefined {
  const cell = cells[column];
  if (!cell || cells.length < titles.length || /^\(|=/.test(cell[0])) return undefined;
  const isInPlace = column === 0 || cells.length === titles.length;
  return isInPlace || overlaps(cell, titles[column]!) ? cell : undefined;
}

/** The lines from the end of one line on, up to a blank one. */
function* rowsAfter(text: string, lineEnd: number) {
  for (let at = lineEnd, row; (row = matchAt(NEXT_ROW, text, at)); at += row[0].length) {
    yield { start: at + row[0].length - row[1]!.length, line: row[1]! };
  }
}

/** `Running  fdPHost  Function Discovery Provider Host` reads as titles, but starts as its neighbours do. */
function isRow(text: string, start: number, end: number, firstCell: string): boolean {
  const above = lineBefore(text, Math.max(0, start - 1), LONGEST_HEADER);
  const below = matchAt(NEXT_ROW, text, end)?.[1] ?? '';
  return [above, below].some((line) => line.trimStart().startsWith(`${firstCell} `));
}

function markColumn(cursor: Cursor, header: string, titleAt: number, headerEnd: number): void {
  const layout = LAYOUTS.find(({ mark }) => header.includes(mark));
  if (!layout) return;
  const titles = [...header.matchAll(layout.cell)];
  const column = titles.findLastIndex(({ index }) => index <= titleAt);
  const kind = kindOfColumn(titles[column]![0], header);
  if (!kind || kind === 'key' || !isHeader(titles, layout.mark)) return;
  // Two words with a comma between are a header only at the top.
  if (titles.length < 3 && headerEnd > header.length) return;
  const sure = layout.mark !== ' ';
  if (!sure && isRow(cursor.text, headerEnd - header.length, headerEnd, titles[0]![0])) return;
  let misfits = 0;
  for (const { start, line } of rowsAfter(cursor.text, headerEnd)) {
    const cells = [...line.matchAll(layout.cell)];
    misfits = sure && cells.length !== titles.length ? misfits + 1 : 0;
    if (misfits > MOST_MISFITS) return;
    if (misfits > 0) continue;
    const cell = cellUnder(titles, column, cells);
    if (!cell) continue;
    // A repeated header marks its own rows.
    if (kindOfColumn(cell[0], line) === kind && isHeader(cells, layout.mark)) return;
    const quote = cell[0].startsWith('"') ? 1 : 0;
    const value = cell[0].slice(quote, cell[0].length - quote);
    markValue(cursor, kind, { start: start + cell.index + quote, value, sure });
  }
}

/** A header holds no number, and most lines of a log have one close before any word. */
function leadsWithTitles(text: string, start: number): boolean {
  for (let at = start - 1; at >= 0 && at > start - LONGEST_HEADER; at--) {
    const code = text.charCodeAt(at);
    if (code === LINE_FEED) return true;
    if (code === EQUALS || (isDigit(code) && !isLetter(text.charCodeAt(at - 1)))) return false;
  }
  return start < LONGEST_HEADER;
}

/** Columns whose title tells their kind, as in the output of ps, squeue and sacct, or in CSV. */
export const tables: Recogniser = {
  atWord: mayEndFieldName,
  onlyBefore: ' \t|,;"(\r\n',

  look(cursor) {
    const { text, start } = cursor;
    if (!leadsWithTitles(text, start)) return;
    const before = lineBefore(text, start, LONGEST_HEADER);
    const rest = matchAt(REST_OF_LINE, text, start)![0];
    markColumn(cursor, before + rest, before.length, start + rest.length);
  },
};

import { escapeRegex } from '../../packs/syntax/captures.ts';
import type { TableForm } from '../../packs/schema/tables.ts';
import { csvRows } from '../events/exports/csv-rows.ts';
import { PHRASE, WORD, alignedCells, spansOf, withWrapped, wordCells } from './columns.ts';
import type { Span } from './columns.ts';
import { MOST_LINES, hasAll, isBlank, isRuler } from './section.ts';
import type { LineCursor, Opener, RowSchema, Section } from './section.ts';

const DELIMITERS = ['|', '\t', ',', ';'];
const LONGEST_HEADER = 20_000;

/** Null where the next line is no row. */
type CellReader = (lines: LineCursor) => { cells: string[]; lines: number } | null;

interface Header {
  headings: string[];
  readCells: CellReader;
}

function delimitedCells(text: string, delimiter: string): string[] {
  const isQuoted = delimiter !== '|' && text.includes('"');
  const [row] = isQuoted ? csvRows(text.split('\n'), delimiter) : [];
  return (row?.cells ?? text.split(delimiter)).map((cell) => cell.trim());
}

const opensQuote = (text: string) => text.split('"').length % 2 === 0;

/** A quoted cell may hold line ends. A quote that is never closed is only a character. */
function quotedRow(lines: LineCursor): string[] {
  const row = [lines.peek()!];
  let isOpen = opensQuote(row[0]!);
  while (isOpen) {
    const next = lines.peek(row.length);
    if (next === undefined || row.length === MOST_LINES) return row.slice(0, 1);
    row.push(next);
    isOpen = !opensQuote(next);
  }
  return row;
}

function delimitedHeader(line: string, delimiter: string): Header {
  const headings = delimitedCells(line, delimiter);
  const readCells: CellReader = (lines) => {
    const row = delimiter === '|' ? [lines.peek()!] : quotedRow(lines);
    const cells = delimitedCells(row.join('\n'), delimiter);
    return cells.length === headings.length ? { cells, lines: row.length } : null;
  };
  return { headings, readCells };
}

/** `df` gives a long device a line of its own, and goes on below it. */
function wordReader(count: number, wraps: boolean): CellReader {
  return (lines) => {
    const line = lines.peek()!;
    const isWrapped = wraps && /^\S+\s*$/.test(line) && /^\s+\S/.test(lines.peek(1) ?? '');
    const cells = wordCells(isWrapped ? line + lines.peek(1) : line, count);
    return cells.length === count ? { cells, lines: isWrapped ? 2 : 1 } : null;
  };
}

function alignedReader(headings: Span[], { cells: style, wraps }: TableForm): CellReader {
  const goesOn = (line = '') => !isBlank(line) && isBlank(line.slice(0, headings[0]!.end));
  return (lines) => {
    let cells = alignedCells(lines.peek()!, headings, style === 'spaced' ? PHRASE : WORD);
    if (cells.filter(Boolean).length < Math.min(2, headings.length)) return null;
    let count = 1;
    while (wraps && count < MOST_LINES && goesOn(lines.peek(count))) {
      cells = withWrapped(cells, lines.peek(count++)!, headings);
    }
    return { cells, lines: count };
  };
}

function alignedHeader(line: string, heading: RegExp, form: TableForm): Header {
  const spans = spansOf(line, heading);
  const readCells =
    form.cells === 'words' ? wordReader(spans.length, form.wraps) : alignedReader(spans, form);
  return { headings: spans.map(({ text }) => text), readCells };
}

/** A heading is one word, unless the layout knows it as several. */
function headingPattern(form: TableForm, schema: RowSchema): RegExp {
  if (form.cells === 'spaced') return PHRASE;
  const phrases = [...form.has.flat(), ...form.columns, ...schema.spellings]
    .filter((name) => name.includes(' '))
    .sort((a, b) => b.length - a.length)
    .map((name) => `${escapeRegex(name)}(?!\\S)`);
  return new RegExp([...phrases, WORD.source].join('|'), 'g');
}

function rowsUnder(names: string[], readCells: CellReader, schema: RowSchema): Section {
  return (lines) => {
    const line = lines.peek()!;
    if (isBlank(line)) return 'over';
    const row = isRuler(line) ? null : readCells(lines);
    if (!row) return 'stray';
    const fields = names
      .map((name, column) => ({ name, value: row.cells[column]! }))
      .filter(({ name, value }) => name !== '' || value !== '');
    if (!schema.fits(fields)) return 'stray';
    return { lines: row.lines, fields, isDoubtful: !/\d\d|\b\d\b/.test(line) };
  };
}

/** Rows under a header, which is known by the names that it holds: the columns are the user's choice. */
export function headedTable(form: TableForm, schema: RowSchema): Opener {
  const heading = headingPattern(form, schema);
  const signs = form.has[0]!.flatMap((name) => schema.spellingsOf(name));
  return (lines) => {
    const line = lines.peek()!;
    if (line.length > LONGEST_HEADER || !signs.some((sign) => line.includes(sign))) return;
    const headers = DELIMITERS.filter((delimiter) => line.includes(delimiter)).map((delimiter) =>
      delimitedHeader(line, delimiter),
    );
    for (const { headings, readCells } of [...headers, alignedHeader(line, heading, form)]) {
      const names = headings.map((printed) => schema.nameOf(printed));
      if (hasAll(form.has, names)) {
        return { step: { lines: 1 }, section: rowsUnder(names, readCells, schema) };
      }
    }
    return undefined;
  };
}

import type { Field } from '../../../shared/model.ts';
import type { Layout } from '../../packs/schema/tables.ts';
import { isConsolePrompt } from '../generic/parts/prompt.ts';
import { headedTable } from './headed-table.ts';
import { matchedLines } from './matched-lines.ts';
import {
  LineCursor,
  RowSchema,
  isBlank,
  spellingsOf,
  type Opener,
  type Section,
} from './section.ts';
import { valueBlocks } from './value-blocks.ts';

/** A row of a layout, or one line of other text. */
export interface Part {
  line: number;
  text: string;
  row?: { layout: Layout; fields: Field[] };
}

interface Reader {
  layout: Layout;
  open: Opener;
  /** How many names it asks for. Where two layouts fit, the more exacting one is right. */
  demands: number;
}

const readersByLayout = new WeakMap<Layout, Reader[]>();

function readersOf(layout: Layout): Reader[] {
  if (!readersByLayout.has(layout)) {
    const { table, blocks, lines } = layout;
    const schema = new RowSchema(layout);
    const readers = [
      table && { layout, open: headedTable(table, schema), demands: table.has.length },
      blocks && { layout, open: valueBlocks(blocks, schema), demands: blocks.has.length },
      lines && { layout, open: matchedLines(lines, schema), demands: 0 },
    ];
    readersByLayout.set(
      layout,
      readers.filter((reader) => reader !== undefined),
    );
  }
  return readersByLayout.get(layout)!;
}

/** Whether a text has the names that a layout asks for. Most have not, and need not be tried line by line. */
export function mayHoldRows(text: string, layout: Layout): boolean {
  const { table, blocks, lines } = layout;
  const isThere = (name: string) => spellingsOf(layout, name).some((one) => text.includes(one));
  const hasNames = (form?: { has: string[][] }) => form?.has.every((any) => any.some(isThere));
  // A block's first line may give names that it does not print, and a fold may cut one.
  return (
    Boolean(lines ?? blocks?.starts ?? blocks?.folds) || !!hasNames(table) || !!hasNames(blocks)
  );
}

function openedAt(lines: LineCursor, previous: string, readers: Reader[]) {
  for (const { layout, open } of readers) {
    const opened = open(lines, previous);
    if (opened) return { layout, ...opened };
  }
  return undefined;
}

/** Parts a text into the rows of the layouts and all its other lines, blank ones too. */
export function* textParts(text: Iterable<string>, layouts: readonly Layout[]): Generator<Part> {
  const readers = layouts.flatMap(readersOf).sort((a, b) => b.demands - a.demands);
  const lines = new LineCursor(text);
  let current: { layout: Layout; section: Section } | undefined;
  let previous = '';
  for (let first = lines.peek(); first !== undefined; first = lines.peek()) {
    const isPrompt = isConsolePrompt(first);
    const answer = isPrompt ? 'over' : (current?.section(lines) ?? 'over');
    if (answer === 'over') current = undefined;
    let step = typeof answer === 'string' ? undefined : answer;
    if ((!step || step.isDoubtful) && !isPrompt && !isBlank(first)) {
      const opened = openedAt(lines, previous, readers);
      if (opened) [current, step] = [opened, opened.step];
    }
    previous = step || isPrompt ? '' : first;
    const row = step?.fields && { layout: current!.layout, fields: step.fields };
    yield { line: lines.number, text: lines.take(step?.lines ?? 1), row };
  }
}

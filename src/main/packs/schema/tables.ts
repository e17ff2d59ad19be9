import * as z from 'zod';
import { SUBJECT_KINDS } from '../../../shared/history.ts';
import { Regex, Text, WholeValue, listOf } from './clause.ts';

/** The names that must all be there. Of a list among them, one is enough. */
const Has = z.array(listOf(Text)).min(1);

const Table = z.strictObject({
  has: Has,
  columns: listOf(Text).default([]),
  cells: z.enum(['aligned', 'spaced', 'words']).default('aligned'),
  wraps: z.boolean().default(false),
});
export type TableForm = z.infer<typeof Table>;

const Blocks = z.strictObject({
  has: Has,
  separator: z.enum([':', '=']).default(':'),
  inline: z.boolean().default(false),
  starts: Regex.optional(),
  folds: Regex.optional(),
});
export type BlocksForm = z.infer<typeof Blocks>;

const Lines = z.strictObject({
  opens: Regex.optional(),
  ends: Regex.optional(),
  context: listOf(Regex).default([]),
  row: listOf(Regex),
  continues: Regex.optional(),
  values: listOf(Regex).default([]),
});
export type LinesForm = z.infer<typeof Lines>;

const Json = z.strictObject({ has: Has, rows: z.string().default('') });

/** How one command prints its rows. */
const Layout = z
  .strictObject({
    id: z.string().regex(/^[A-Za-z][\w.-]*$/, 'Use letters, digits and dashes'),
    title: Text,
    subject: z.strictObject({ kind: z.enum(SUBJECT_KINDS), field: Text.optional() }).optional(),
    file: Regex.optional(),
    table: Table.optional(),
    blocks: Blocks.optional(),
    lines: Lines.optional(),
    json: Json.optional(),
    names: z.record(z.string(), listOf(Text)).default({}),
    fits: z.record(z.string(), WholeValue).default({}),
    errors: z.record(z.string(), WholeValue).default({}),
    time: listOf(Text).default([]),
    dates: listOf(Text).default([]),
    /** Checked only when they are run: see example-schema.ts. */
    examples: z.unknown().optional(),
  })
  .refine(
    ({ table, blocks, lines, json }) => table ?? blocks ?? lines ?? json,
    'A layout needs one of: table, blocks, lines, json',
  );

/** Unless it is built in, its regexes run against the clock. */
export type Layout = z.infer<typeof Layout> & { isBuiltIn?: boolean };

export const TablesFile = z.strictObject({ version: z.literal(1), layouts: z.array(Layout) });

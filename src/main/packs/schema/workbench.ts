import * as z from 'zod';
import { Regex, Text } from './clause.ts';

/** A user chooses a command's columns, so any of several may hold a value. The first that is there counts. */
const Columns = z.array(Text).min(1);

/** How rows that each tell of a job give its outcome. */
const JobColumns = z.strictObject({
  /** What to ask the customer for, where a case has no such rows. */
  collect: Text,
  state: Columns,
  /** For the whole state. A job in any other state has no outcome yet, or was cancelled. */
  failed: Regex,
  succeeded: Regex,
  exitCode: Columns.optional(),
  /** When it ended, as `2025-01-15T10:00:01`. Without it, the row's own time counts. */
  time: Columns.optional(),
  /** Found in the job id of a row that tells only of a part of a job. */
  part: Regex.optional(),
});
export type JobColumns = z.infer<typeof JobColumns>;

/** The named values in the records of one source, such as the rows of a table. */
const SourceColumns = z
  .strictObject({
    source: Text,
    /** For ids that the pack's `fields` name, the columns that hold them. */
    ids: z.record(z.string(), Columns),
    jobs: JobColumns.optional(),
  })
  .refine(
    ({ ids, jobs }) => !jobs || 'job' in ids,
    'With `jobs`, `ids` must give the columns of `job`.',
  );
export type SourceColumns = z.infer<typeof SourceColumns>;

/** Timed rows in which each numeric field is a counter. */
const CounterRows = z.strictObject({
  find: Text,
  /** What to ask the customer for, where a case has no such rows. */
  collect: Text,
  /** The columns that say what a row is of, such as a disk. */
  of: z.array(Text).default([]),
  /** Expressions for the whole names of the counters to show first, in order. */
  first: z.array(Regex).default([]),
});
export type CounterRows = z.infer<typeof CounterRows>;

/** workbench.yaml */
export const WorkbenchFile = z.strictObject({
  version: z.literal(1),
  /** Expressions for the `key\name` of settings that differ between any two machines. */
  identity: z.array(Regex).default([]),
  columns: z.array(SourceColumns).default([]),
  counters: z.array(CounterRows).default([]),
  /** The files that history.yaml reads states from, in words, for a case that has none. */
  statesFrom: Text.optional(),
});
export type WorkbenchFile = z.infer<typeof WorkbenchFile>;

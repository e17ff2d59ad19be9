import * as z from 'zod';
import { LEVELS } from '../../../shared/model.ts';
import { Duration, Text, listOf } from './clause.ts';

const Scalar = z.union([z.string(), z.number()]);

const ExampleEvent = z.strictObject({
  provider: Text,
  id: z.int().min(0),
  time: z.iso.datetime({ offset: true }).optional(),
  level: z.enum(LEVELS).default('error'),
  values: z.union([z.array(Scalar), z.record(z.string(), Scalar)]).default([]),
  repeat: z.int().min(1).max(1000).default(1),
  every: Duration.prefault('1m'),
});
export type ExampleEvent = z.infer<typeof ExampleEvent>;

const RegistryKeys = z.record(z.string(), z.record(z.string(), Scalar));
export type RegistryKeys = z.infer<typeof RegistryKeys>;

const ExampleFile = z.preprocess(
  (file) => (typeof file === 'string' ? { text: file } : file),
  z
    .strictObject({
      text: z.string().optional(),
      events: z.array(ExampleEvent).optional(),
      registry: RegistryKeys.optional(),
    })
    .refine((file) => Object.keys(file).length === 1, 'Give text, `events` or `registry`'),
);

/** Examples are written to disk, so no part of a path may lead out of their folder. */
const isPlainPath = (path: string) => path.split('/').every((part) => /^\w[\w .%@+-]*$/.test(part));

/** By path. The first folder is the host. */
export const ExampleFiles = z
  .record(z.string(), ExampleFile)
  .refine((files) => Object.keys(files).length > 0, 'Give at least one file')
  .refine((files) => Object.keys(files).every(isPlainPath), 'Use paths such as hn01/app.log');
export type ExampleFiles = z.infer<typeof ExampleFiles>;

const Example = z.strictObject({
  expect: z.enum(['found', 'not-found', 'cannot-tell']),
  shows: listOf(z.coerce.string()).default([]),
  files: ExampleFiles,
});
export type Example = z.infer<typeof Example>;

/** `rows` has an entry for each row that the files give, with some of its values. */
export const LayoutExamples = z
  .array(z.strictObject({ files: ExampleFiles, rows: z.array(z.record(z.string(), Scalar)) }))
  .refine((all) => all.some(({ rows }) => rows.length > 0), 'Add an example that has rows');

/** `records` has an entry for each record that the text gives, with some of its values. */
const FormatExample = z.strictObject({
  file: Text.default('example.log'),
  text: z.string(),
  records: z.array(z.record(z.string(), Scalar.nullable())),
  tells: listOf(z.coerce.string()).default([]),
});
export type FormatExample = z.infer<typeof FormatExample>;

export const FormatExamples = z
  .array(FormatExample)
  .refine((all) => all.some(({ records }) => records.length > 0), 'Add an example with records');

export const Examples = z
  .array(Example)
  .refine((all) => all.some(({ expect }) => expect === 'found'), 'Add an example that is `found`')
  .refine((all) => all.some(({ expect }) => expect !== 'found'), 'Add a near miss');

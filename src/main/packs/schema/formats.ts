import * as z from 'zod';
import { messageOf } from '../../../shared/errors.ts';
import { LEVELS } from '../../../shared/model.ts';
import { Id, Regex, Text, WholeValue, listOf } from './clause.ts';
import { linePattern } from '../syntax/line-pattern.ts';

const NO_LINE = '(?!)';

const Pattern = z
  .string()
  .min(1)
  .superRefine((written, context) => {
    try {
      linePattern(written);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
    }
  });

/** A pattern, and what holds for the records that it matches. A pattern alone is short for `match`. */
const Match = z.preprocess(
  (match) => (typeof match === 'string' ? { match } : match),
  z
    .strictObject({
      match: Pattern,
      level: z.enum(LEVELS).optional(),
      source: Text.optional(),
      product: Text.optional(),
      zone: z.enum(['local', 'utc']).optional(),
    })
    .refine(
      ({ match, product }) => product === undefined || match.includes('(?<version>'),
      'With a `product`, capture its `version`',
    ),
);
export type Match = z.infer<typeof Match>;

/** How one program writes its log. */
export const DeclaredFormat = z.strictObject({
  id: Id,
  title: Text,
  file: Regex.optional(),
  has: Regex.optional(),
  line: listOf(Match).refine((all) => all.length > 0, 'Give at least one pattern'),
  also: listOf(Match).default([]),
  starts: Regex.optional(),
  continues: z.preprocess((lines) => (lines === false ? NO_LINE : lines), Regex.optional()),
  zone: z.enum(['local', 'utc']).default('local'),
  source: Text.optional(),
  role: Text.optional(),
  levels: z.partialRecord(z.enum(LEVELS), WholeValue).default({}),
  escapes: z.literal('json').optional(),
  rotated: z.record(z.string(), Regex).default({}),
  /** Checked only when they are run: see example-schema.ts. */
  examples: z.unknown().optional(),
});
export type DeclaredFormat = z.infer<typeof DeclaredFormat>;

/** As the readers get it. A team's regexes run against the clock. */
export type PackFormat = DeclaredFormat & { isBuiltIn: boolean };

export const FormatsFile = z.strictObject({
  version: z.literal(1),
  formats: z.array(DeclaredFormat),
});

import * as z from 'zod';
import { DECLARED_CHANGES } from '../../../shared/changes.ts';
import { SUBJECT_KINDS } from '../../../shared/history.ts';
import { Regex, Text, ValueName, Where, listOf } from './clause.ts';

/** Which records tell that something was updated, installed or set, and how to say so. */
const ChangePattern = z.strictObject({
  kind: z.enum(DECLARED_CHANGES),
  find: Text,
  capture: Regex.optional(),
  where: Where.optional(),
  say: Text,
  several: Text.optional(),
  reach: z.enum(['host', 'cluster']).default('host'),
  subject: z.enum(SUBJECT_KINDS).optional(),
  differs: ValueName.optional(),
  fallback: z.boolean().default(false),
  /** Checked only when it is run: see example-schema.ts. */
  example: z.unknown().optional(),
  shows: listOf(Text).default([]),
});
export type ChangePattern = z.infer<typeof ChangePattern>;

/** changes.yaml */
export const ChangesFile = z.strictObject({
  version: z.literal(1),
  changes: z.array(ChangePattern).default([]),
});

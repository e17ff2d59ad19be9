import * as z from 'zod';
import { Id, Regex, Text, listOf } from './clause.ts';

const OBJECT_KINDS = [
  'path',
  'address',
  'url',
  'name',
  'library',
  'account',
  'command',
  'source',
] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];

/** A class of the reasons that programs give for failing, such as being denied or finding nothing. */
export const Reason = z.strictObject({
  id: Id,
  /** Also tried on the names of the error codes in a message. */
  words: listOf(Regex),
  /** What such a failure is about, the likeliest first. */
  objects: listOf(z.enum(OBJECT_KINDS)).default([]),
  /** What follows the program's name in the title: with an object, and with none. */
  says: Text.optional(),
  bare: Text,
  follows: listOf(Id).default([]),
  cause: Text,
  confirm: listOf(Text),
  fix: listOf(Text),
  collect: Text.optional(),
  /** Messages, each with the object that must be taken from it, or null. */
  examples: z.record(z.string(), z.string().nullable()).default({}),
});
export type Reason = z.infer<typeof Reason>;

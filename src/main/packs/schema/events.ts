import * as z from 'zod';
import { Text, listOf } from './clause.ts';

/** `{2}`, `{ServiceName}`, `{2:error}`. */
const BLANK = /\{(\w+(?::error)?)\}/g;

/** Text at even places, and between them blanks such as `2:error`. */
export type EventTemplate = string[];

const Template = z
  .string()
  .min(1)
  .refine((text) => !/[{}]/.test(text.replace(BLANK, '')), 'A blank is {name} or {name:error}')
  .transform((text): EventTemplate => text.split(BLANK));

const byNumber = <Value extends z.ZodType>(value: Value) =>
  z
    .record(z.string().regex(/^\d+$/), value, {
      error: ({ code }) => (code === 'invalid_key' ? 'Use a number from 0 up' : undefined),
    })
    .default({});

/** events.yaml */
export const EventsFile = z.strictObject({
  version: z.literal(1),
  providers: z.array(
    z.strictObject({
      names: listOf(Text).refine((names) => names.length > 0, 'Name the provider'),
      events: byNumber(listOf(Template)),
      wordings: byNumber(Template),
    }),
  ),
});
export type EventsFile = z.infer<typeof EventsFile>;

const CodeName = z.string().regex(/^[A-Z][A-Z0-9_]+$/, 'Use a name such as ERROR_ACCESS_DENIED');
const Codes = byNumber(z.tuple([CodeName, Text], 'Write [NAME, meaning]'));

/** codes.yaml */
export const CodesFile = z.strictObject({
  version: z.literal(1),
  win32: Codes,
  hresult: Codes,
  ntstatus: Codes,
  stop: Codes,
});
export type CodesFile = z.infer<typeof CodesFile>;

import * as z from 'zod';

const Words = z
  .string()
  .default('')
  .transform((text) => text.toLowerCase().split(/\s+/).filter(Boolean));

/** vocabulary.yaml: the product's own words, which redaction lets out. */
export const VocabularyFile = z.strictObject({
  version: z.literal(1),
  /** They stay anywhere, also in a path or in the name of a process. */
  names: Words,
  /** They stay in messages, but not where a name stands. */
  words: Words,
});
export type VocabularyFile = z.infer<typeof VocabularyFile>;

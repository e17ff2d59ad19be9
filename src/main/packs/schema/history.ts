import * as z from 'zod';
import { ABSENCES, BAD_STATES, SUBJECT_KINDS } from '../../../shared/history.ts';
import { Id, Regex, Text, Where, listOf } from './clause.ts';

/** Which records put which subject into which state. */
const Change = z
  .strictObject({
    find: Text,
    capture: Regex.optional(),
    where: Where.optional(),
    subject: z.enum(SUBJECT_KINDS),
    name: Text.optional(),
    state: z.enum(['up', 'started', ...BAD_STATES]),
    ends: listOf(z.enum(BAD_STATES)).optional(),
    requested: z.boolean().default(false),
    minor: z.boolean().default(false),
    hindsight: z.boolean().default(false),
    indirect: z.boolean().default(false),
    follows: listOf(Id).default([]),
    /** Checked only when it is run: see example-schema.ts. */
    example: z.unknown().optional(),
    shows: listOf(z.coerce.string()).default([]),
  })
  .refine(
    ({ requested, state }) => !requested || ABSENCES.some((absence) => absence === state),
    `Only these can be requested: ${ABSENCES.join(', ')}`,
  )
  .refine(({ ends, state }) => !ends || isRecovery(state), 'Only `up` and `started` take `ends`');
export type Change = z.infer<typeof Change>;

export const isRecovery = (state: string): state is 'up' | 'started' =>
  state === 'up' || state === 'started';

/** Records that tell of an earlier failure again. */
const Replay = z.strictObject({
  find: Text,
  capture: Regex.optional(),
  example: z.unknown().optional(),
});
export type Replay = z.infer<typeof Replay>;

export const HistoryFile = z.strictObject({
  changes: z.array(Change).default([]),
  replays: z.array(Replay).default([]),
});
export type HistoryFile = z.infer<typeof HistoryFile>;

import type { z } from 'zod';

/**
 * One part of the engineer's work, stored as JSON under its name. A later release must read what
 * an earlier one wrote: give new fields a default, or add a migration.
 */
export interface WorkSection<Value> {
  name: string;
  schema: z.ZodType<Value>;
  /** What the schema reads where nothing is stored yet. */
  empty: unknown;
}

export const workSection = <Value>(
  name: string,
  schema: z.ZodType<Value>,
  empty: unknown,
): WorkSection<Value> => ({ name, schema, empty });

export interface Work {
  get<Value>(section: WorkSection<Value>): Value;
  /** On disk when it returns. With a label such as `Pin record`, the change can be undone. */
  set<Value>(section: WorkSection<Value>, value: Value, undoLabel?: string): void;
}

import type { Field } from '../../../../shared/model.ts';

export type JsonObject = Record<string, unknown>;

/** Undefined for text that is no JSON, such as a line that was cut off. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function objectOnLine(line: string): JsonObject | undefined {
  const value = /^\s*\{/.test(line) && line.trimEnd().endsWith('}') ? parseJson(line) : undefined;
  return isObject(value) ? value : undefined;
}

export const textOf = (value: unknown) =>
  typeof value === 'string' ? value : JSON.stringify(value ?? null);

export const fieldsOf = (entries: [string, unknown][]): Field[] =>
  entries.map(([name, value]) => ({ name, value: textOf(value) }));

import type { Field } from '../../../shared/model.ts';
import type { Layout } from '../../packs/schema/tables.ts';
import { isObject, parseJson, textOf, type JsonObject } from '../generic/parts/json-object.ts';
import { RowSchema, hasAll } from './section.ts';
import type { Part } from './text-rows.ts';

/** A string, with its colon if it is a key, or a bracket. */
const TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*")(\s*:)?|[{}[\]]/g;

/** Each object as it closes, with the keys that lead to it. JSON.parse does not tell places. */
function* objectsIn(text: string) {
  const open: { start: number; path: string[] }[] = [];
  let key: string | undefined;
  for (const { 0: token, 1: quoted, 2: colon, index } of text.matchAll(TOKEN)) {
    if (token === '{' || token === '[') {
      const above = open.at(-1)?.path ?? [];
      const isKeyed = key !== undefined && text[open.at(-1)?.start ?? -1] === '{';
      open.push({ start: index, path: isKeyed ? [...above, key!] : above });
    } else if (quoted === undefined) {
      const closed = open.pop();
      if (closed && token === '}') yield { ...closed, end: index + 1 };
    }
    key = colon ? quoted!.slice(1, -1) : undefined;
  }
}

const keysOf = (path: string) => (path === '' ? [] : path.split('.'));

/** Arrays are passed through, so a path may lead to several values. */
function valuesAt(value: unknown, keys: string[]): unknown[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, keys));
  const [key, ...rest] = keys;
  if (key === undefined) return value === null || value === undefined ? [] : [value];
  if (!isObject(value)) return [];
  return valuesAt(key === '*' ? Object.values(value) : value[key], rest);
}

/** The values that the layout names by their paths, and the object's own plain ones. */
function fieldsIn(object: JsonObject, { names }: Layout): Field[] {
  const own = Object.keys(object).filter((key) => !Object.hasOwn(names, key));
  const wanted: [string, string[][]][] = [
    ...Object.entries(names).map(([name, paths]): [string, string[][]] => [
      name,
      [...paths.map(keysOf), [name]],
    ]),
    ...own.map((key): [string, string[][]] => [key, [[key]]]),
  ];
  return wanted.flatMap(([name, paths]) => {
    const values = paths
      .map((keys) => valuesAt(object, keys))
      .find((found) => found.length > 0 && !found.some(isObject));
    return values ? [{ name, value: values.map(textOf).join(',') }] : [];
  });
}

function rowReader(layout: Layout) {
  const { rows, has } = layout.json!;
  const keys = keysOf(rows);
  const schema = new RowSchema(layout);
  return {
    isAt: (path: string[]) =>
      path.length === keys.length && keys.every((key, at) => key === '*' || key === path[at]),
    read(object: JsonObject): Part['row'] {
      const fields = fieldsIn(object, layout);
      const names = [...fields.map(({ name }) => name), ...Object.keys(object)];
      return hasAll(has, names) && schema.fits(fields) ? { layout, fields } : undefined;
    },
  };
}

/** Parts a JSON text into the objects that are rows, and the lines between them. */
export function* jsonParts(text: string, layouts: readonly Layout[]): Generator<Part> {
  const readers = layouts
    .filter(({ json }) => json)
    .sort((a, b) => b.json!.has.length - a.json!.has.length)
    .map(rowReader);
  let [done, line] = [0, 1];

  function* linesUpTo(end: number): Generator<Part> {
    for (const [at, between] of text.slice(done, end).split('\n').entries()) {
      if (at > 0) line += 1;
      if (/[^\s,]/.test(between)) yield { line, text: between };
    }
  }

  for (const { start, end, path } of objectsIn(text)) {
    const candidates = start < done ? [] : readers.filter(({ isAt }) => isAt(path));
    if (candidates.length === 0) continue;
    const written = text.slice(start, end);
    const object = parseJson(written);
    const row = isObject(object) && candidates.map(({ read }) => read(object)).find(Boolean);
    if (!row) continue;
    yield* linesUpTo(start);
    yield { line, text: written, row };
    line += written.split('\n').length - 1;
    done = end;
  }
  yield* linesUpTo(text.length);
}

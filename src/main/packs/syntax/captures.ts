import { caselessRegex } from '../../caseless-regex.ts';
import type { Clause, RecordClause } from '../schema/clause.ts';

/** Escapes, classes and brackets: all that decides where a group starts and ends. */
const STRUCTURE = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?<(\w+)>|(\?))?|\)/gs;

export const escapeRegex = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

interface Group {
  /** Empty for a capture with no name. */
  name: string;
  start: number;
  end: number;
}

function groupsOf(source: string): Group[] {
  const groups: Group[] = [];
  const open: (Group | null)[] = [];
  for (const { 0: token, 1: name = '', 2: special, index } of source.matchAll(STRUCTURE)) {
    if (token.startsWith('(')) open.push(special ? null : { name, start: index, end: index });
    const closed = token === ')' ? open.pop() : null;
    if (closed) groups.push({ ...closed, end: index + 1 });
  }
  return groups;
}

const captureNames = (source: string) => groupsOf(source).flatMap(({ name }) => name || []);

/**
 * The expression with one capture fixed to a value: `task (\d+)` becomes `task 14605`. It matches
 * wherever the original captures that value, and gives the index a longer text to skip blocks by.
 * Null where that cannot be said: a repeated capture, or one that a back reference may need.
 */
export function withCapture(source: string, name: string | null, value: string): string | null {
  const groups = groupsOf(source).filter((group) => name === null || group.name === name);
  const [group] = groups;
  if (!group || groups.length > 1 || /\\[1-9k]|\)[*+{]/.test(source)) return null;
  const rest = source.slice(group.end);
  const literal = rest.startsWith('?') ? `(?:${escapeRegex(value)})` : escapeRegex(value);
  return source.slice(0, group.start) + literal + rest;
}

export const wholeValue = (source: string) => caselessRegex(`^(?:${source})$`, 's');

export const capturesOf = ({ capture = '', where = {} }: Pick<RecordClause, 'capture' | 'where'>) =>
  [capture, ...Object.values(where).map(({ is = '' }) => is)].flatMap(captureNames);

const GIVEN: Partial<Record<Clause['form'], string[]>> = {
  setting: ['value', 'name', 'key'],
  version: ['version'],
  silence: ['length'],
  differs: ['settings'],
  siblings: ['siblings'],
  blocked: ['command', 'child', 'frame'],
};

/** The names of the values that a clause brings, besides those that every record has. */
export function namesGivenBy(clause: Clause): string[] {
  const given = GIVEN[clause.form] ?? [];
  if (clause.form === 'setting') return [...given, ...captureNames(clause.is ?? '')];
  return clause.form === 'find' ? capturesOf(clause) : given;
}

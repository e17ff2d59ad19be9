/** `{task}`, `{crash.count}`, `{restarts|max}`. */
export interface Placeholder {
  clause?: string;
  name: string;
  filter?: string;
}

export interface Filled {
  text: string;
  /** It stands for several things, so a later `(s)` becomes `s`. */
  many: boolean;
}

export const FILTERS = [
  'count',
  'min',
  'max',
  'first',
  'last',
  'reason',
  'host',
  'tally',
  'status',
  'stop',
];

/** What every clause can say of the things that it found, taken together. */
export const TOTALS = ['count', 'first', 'last', 'period', 'gap'];

/** `{{print}}` is a brace in a command, and so are `${x}`, `%{x}` and `@{x}`. */
const TOKEN = /\{\{([a-z][\w.|]*)\}\}|(?<![$%@])\{(?:([a-z]\w*)\.)?([a-z]\w*)(?:\|(\w+))?\}|\(s\)/g;

export function placeholdersIn(template: string): Placeholder[] {
  return [...template.matchAll(TOKEN)].flatMap(([, , clause, name, filter]) =>
    name ? [{ clause, name, filter }] : [],
  );
}

export function fill(template: string, valueFor: (placeholder: Placeholder) => Filled): string {
  let many = true;
  return template.replace(TOKEN, (_, kept?: string, clause?: string, name?: string, filter?) => {
    if (kept) return `{${kept}}`;
    if (!name) return many ? 's' : '';
    const filled = valueFor({ clause, name, filter });
    many = filled.many;
    return filled.text;
  });
}

/** For reading with no case: `{host}` becomes `‹host›`. */
export const unfilled = (template: string) =>
  fill(template, ({ name }) => ({ text: `‹${name}›`, many: true }));

/** A template that gives this very text. */
export const literally = (text: string) =>
  text.replace(TOKEN, (token, _kept, _clause, name?: string) => (name ? `{${token}}` : token));

/** The reverse of `literally`. */
export const asTyped = (template: string) =>
  template.replace(TOKEN, (token, kept?: string) => (kept ? `{${kept}}` : token));

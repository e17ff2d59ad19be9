import { markRange } from '../field-values.ts';
import { kindOfField } from '../fields.ts';
import { isSecret, type FieldKind } from '../../knowledge.ts';
import { matchAt, type Cursor } from '../detection.ts';
import { isOrdinary } from '../../words.ts';

/** What may follow a field's name when its value is not one text on the same line. */
const OPENING = new RegExp(
  [
    /["']?:[ \t]{0,40}(?<block>[|>][+-]?)?(?=\r?\n)/,
    / {0,40}= {0,40}<<[-~]?(?<heredoc>\w{1,40})(?=\r?\n)/,
    /["']? {0,40}[:=] {0,40}(?<list>\[)(?=\s{0,80}u?["'])/,
    /" (?<variable>\{)/,
  ]
    .map((part) => part.source)
    .join('|'),
  'y',
);
const NEXT_LINE = /\r?\n(?<indent>[ \t]{0,200})(?<line>[^\r\n]{0,8192})/dy;
const NEXT_IN_LIST = /,?\s{0,80}u?(?:"((?:[^"\\\r\n]|\\.){0,8192})"|'([^'\r\n]{0,8192})')/dy;
const VARIABLE_DEFAULT = /(?<=variable "[\w-]{1,80}" \{)[^{}]{0,600}?default +=\s+"([^"\r\n]+)"/dy;
const YAML_ENTRY =
  /^(?<dash>- +)?(?:(?<name>[\w.-]+): +)?(?<quote>["']?)(?<value>\S.*?)\k<quote>(?: +#.*)?$/d;
const MOST_LINES = 2000;

interface Line {
  start: number;
  line: string;
  indent: number;
}

function* linesAfter(text: string, from: number): Generator<Line> {
  for (let at = from, count = 0, match; count < MOST_LINES; count++, at += match[0].length) {
    if (!(match = matchAt(NEXT_LINE, text, at))) return;
    const { indent, line } = match.groups!;
    if (line)
      yield {
        start: match.indices!.groups!.line![0],
        line: line.trimEnd(),
        indent: indent!.length,
      };
  }
}

const markLine = (cursor: Cursor, kind: FieldKind, { start, line }: Line) =>
  markRange(cursor, kind, [start, start + line.length]);

/** An item of a list is of the list's kind, and so is its `name`. Any setting of a secret may be one. */
function markYamlEntry(cursor: Cursor, kind: FieldKind, { start, line }: Line): void {
  const entry = line.length < 600 ? YAML_ENTRY.exec(line) : null;
  if (!entry) return;
  const { dash, name, value } = entry.groups!;
  const [from, to] = entry.indices!.groups!.value!;
  if (value!.endsWith(':') || (name === undefined && value!.includes(' ') && kind !== 'secret'))
    return;
  const range: [number, number] = [start + from, start + to];
  if (name === undefined) {
    if (dash) markRange(cursor, kind, range, isSecret(kind) || !isOrdinary(value!.toLowerCase()));
  } else if (kind === 'secret') {
    // apt lists versions below the package `passwd`.
    const isAboutSecret = /name|type/i.test(name) || /^(?:\d:)?\d+\.\d/.test(value!);
    if (!kindOfField(name) && !isAboutSecret) markRange(cursor, 'token', range);
  } else if (dash && name === 'name' && !isSecret(kind)) {
    markRange(cursor, kind, range);
  }
}

function markYamlBelow(
  cursor: Cursor,
  kind: FieldKind,
  from: number,
  depth: number,
  isText: boolean,
) {
  let ownIndent;
  for (const below of linesAfter(cursor.text, from)) {
    const isItem = !isText && below.indent === depth && below.line.startsWith('- ');
    if (below.indent <= depth && !isItem) return;
    ownIndent ??= below.indent;
    if (isText) markLine(cursor, kind, below);
    else if (below.indent === ownIndent) markYamlEntry(cursor, kind, below);
  }
}

function markHeredoc(cursor: Cursor, kind: FieldKind, from: number, closing: string): void {
  const lines: Line[] = [];
  for (const below of linesAfter(cursor.text, from)) {
    if (below.line === closing) return lines.forEach((line) => markLine(cursor, kind, line));
    // It was never closed, and another begins.
    if (/= *<</.test(below.line)) return;
    lines.push(below);
  }
}

function markList(cursor: Cursor, kind: FieldKind, from: number): void {
  for (let at = from, item; (item = matchAt(NEXT_IN_LIST, cursor.text, at)); at += item[0].length) {
    markRange(cursor, kind, item.indices![1] ?? item.indices![2]!);
  }
}

/**
 * Values below their field's name, as in YAML and HCL, and lists of secrets. `before` is the line
 * up to the name. False if the field has no such value.
 */
export function markNestedValues(cursor: Cursor, kind: FieldKind, before: string): boolean {
  const opening = matchAt(OPENING, cursor.text, cursor.end);
  if (!opening) return false;
  const { block, heredoc, list, variable } = opening.groups!;
  const from = cursor.end + opening[0].length;
  if (list) {
    if (isSecret(kind)) markList(cursor, kind, from);
    return isSecret(kind);
  }
  if (variable) {
    const range = matchAt(VARIABLE_DEFAULT, cursor.text, from)?.indices![1];
    if (range) markRange(cursor, kind, range);
  } else if (heredoc) {
    markHeredoc(cursor, kind, from, heredoc);
  } else if (/^[ -]*["']?$/.test(before)) {
    markYamlBelow(cursor, kind, from, before.replace(/["']$/, '').length, block !== undefined);
  }
  // JSON may have its value on the next line.
  return !opening[0].startsWith('":');
}

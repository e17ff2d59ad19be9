import type { Field } from '../../../shared/model.ts';
import type { BlocksForm } from '../../packs/schema/tables.ts';
import { isConsolePrompt } from '../generic/parts/prompt.ts';
import { MOST_LINES, capturedFields, hasAll, isBlank, isRuler } from './section.ts';
import type { LineCursor, Opener, RowSchema, Section, Step } from './section.ts';

/** `Name : value` and `Host Name . . . : value`. In `C:\Temp` and `10:30` the colon parts nothing. */
const PAIR = {
  ':': /^\s*([^\s:][^:]{0,80}):(?:\s+|$)(.*)/,
  '=': /^\s*([^\s=][^=]{0,80})=\s*(.*)/,
};

/** `State=DOWN Reason=Not responding`: a value runs up to the next name. */
const INLINE_NAME = /(?:^|\s)([A-Za-z][\w:/.-]{0,60})=/;

function pairsOn(line: string, { inline, separator }: BlocksForm): Field[] {
  if (!inline) {
    const [, name, value = ''] = PAIR[separator].exec(line) ?? [];
    return name ? [{ name: name.replace(/[\s.]+$/, ''), value: value.trim() }] : [];
  }
  const [before, ...parts] = line.split(INLINE_NAME);
  if (!isBlank(before!)) return [];
  return parts.flatMap((name, at) => (at % 2 ? [] : [{ name, value: parts[at + 1]!.trim() }]));
}

interface Marks {
  starts?: RegExp;
  folds?: RegExp;
}

const indentOf = (line: string) => line.search(/\S/);

/** The line at a place, joined with those into which its writer broke it at a fixed width. */
function unfoldedAt(lines: LineCursor, first: number, folds: RegExp | undefined) {
  let text = lines.peek(first)!;
  let last = first;
  while (folds && last + 1 < MOST_LINES && folds.test(lines.peek(last + 1) ?? '')) {
    text += lines.peek(++last)!.replace(folds, '');
  }
  return { text, last };
}

function blockAt(lines: LineCursor, form: BlocksForm, { starts, folds }: Marks) {
  const fields = capturedFields(starts?.exec(lines.peek()!) ?? null);
  let count = starts ? 1 : 0;
  let valueColumn = Infinity;
  for (let at = count; at < MOST_LINES; at++) {
    const line = lines.peek(at);
    if (line === undefined || isConsolePrompt(line) || starts?.test(line)) break;
    if (isBlank(line)) {
      if (starts && indentOf(lines.peek(at + 1) ?? '') > 0) continue;
      break;
    }
    if (starts && isRuler(line)) continue;
    const isWrapped = indentOf(line) >= valueColumn;
    const { text, last } = unfoldedAt(lines, at, folds);
    const pairs = isWrapped ? [] : pairsOn(text, form);
    if (!starts && at > 0 && pairs[0]?.name === fields[0]!.name) break;
    if (isWrapped) fields.at(-1)!.value = `${fields.at(-1)!.value} ${text.trim()}`.trim();
    else if (pairs.length > 0) valueColumn = line.indexOf(form.separator) + 1;
    else if (!starts || indentOf(line) === 0) break;
    if (form.inline) valueColumn = Infinity;
    fields.push(...pairs);
    at = last;
    count = at + 1;
  }
  return { fields, count };
}

/** Blocks of `Name : value` or `Name=value`, each of which is one row. */
export function valueBlocks(form: BlocksForm, schema: RowSchema): Opener {
  const starts = form.starts === undefined ? undefined : new RegExp(form.starts);
  const folds = form.folds === undefined ? undefined : new RegExp(`^(?:${form.folds})`);
  const isPair = (line: string) => line.includes(form.separator) && pairsOn(line, form).length > 0;

  function read(lines: LineCursor): Step | undefined {
    const line = lines.peek()!;
    if (starts ? !starts.test(line) : !isPair(line)) return undefined;
    const block = blockAt(lines, form, { starts, folds });
    const fields = schema.named(block.fields);
    const names = fields.map(({ name }) => name);
    return hasAll(form.has, names) && schema.fits(fields)
      ? { lines: block.count, fields }
      : undefined;
  }

  // Each block is recognised anew, since the next may fit another layout better.
  const section: Section = () => 'over';
  return (lines, previous) => {
    const step = starts || !isPair(previous) ? read(lines) : undefined;
    return step && { step, section };
  };
}

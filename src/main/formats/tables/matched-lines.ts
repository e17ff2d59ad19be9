import type { Field } from '../../../shared/model.ts';
import type { LinesForm } from '../../packs/schema/tables.ts';
import { valueNamed } from '../generic/parts/table.ts';
import { MOST_LINES, capturedFields } from './section.ts';
import type { LineCursor, Opener, RowSchema, Section } from './section.ts';

const compiled = (source: string | undefined) =>
  source === undefined ? undefined : new RegExp(source);

/** The captures `headings` and `cells` are paired word by word. Null where their counts differ. */
function withCells(fields: Field[]): Field[] | null {
  const [headings, cells] = ['headings', 'cells'].map((name) =>
    valueNamed(fields, name)?.split(/\s+/),
  );
  const others = fields.filter(({ name }) => name !== 'headings' && name !== 'cells');
  if (!cells) return others;
  if (headings?.length !== cells.length) return null;
  return [...others, ...headings.map((name, column) => ({ name, value: cells[column]! }))];
}

/** Lines that a regex reads, with values from the lines above them, such as a firewall's chain. */
export function matchedLines(form: LinesForm, schema: RowSchema): Opener {
  const [opens, ends, continues] = [form.opens, form.ends, form.continues].map(compiled);
  const contexts = form.context.map((source) => new RegExp(source));
  const rows = form.row.map((source) => new RegExp(source));
  const values = form.values.map((source) => new RegExp(source, 'm'));
  const signs = opens ? [opens] : [...contexts.slice(0, 1), ...rows];

  function rowAt(lines: LineCursor, row: RegExp, context: Field[]) {
    const text = [lines.peek()!];
    while (text.length < MOST_LINES) {
      const next = lines.peek(text.length);
      if (next === undefined || !continues?.test(next)) break;
      text.push(next);
    }
    const matches = [row.exec(text[0]!), ...values.map((value) => value.exec(text.join('\n')))];
    const own = matches.flatMap(capturedFields);
    const inherited = context.filter(({ name }) => !own.some((field) => field.name === name));
    const fields = withCells([...inherited, ...own]);
    return fields && { lines: text.length, fields: schema.named(fields) };
  }

  function newSection(): Section {
    let opening: Field[] = [];
    const context: Field[][] = [];
    return (lines) => {
      const line = lines.peek()!;
      const opened = opens?.exec(line);
      if (!opened && ends?.test(line)) return 'over';
      if (opened) [opening, context.length] = [capturedFields(opened), 0];
      const depth = contexts.findIndex((regex) => regex.test(line));
      const row = rows.find((regex) => regex.test(line));
      if (depth >= 0) {
        context.length = depth;
        context[depth] = capturedFields(contexts[depth]!.exec(line));
      }
      const step = row && rowAt(lines, row, [...opening, ...context.flat()]);
      if (step && schema.fits(step.fields)) return step;
      return opened || depth >= 0 ? { lines: 1 } : 'stray';
    };
  }

  return (lines) => {
    const line = lines.peek()!;
    if (!signs.some((sign) => sign.test(line))) return undefined;
    const section = newSection();
    const step = section(lines);
    return typeof step === 'string' ? undefined : { step, section };
  };
}

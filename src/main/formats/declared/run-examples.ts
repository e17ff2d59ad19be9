import type { SampleRecord } from '../../../shared/contract/formats.ts';
import { messageOf } from '../../../shared/errors.ts';
import { FormatExamples, type FormatExample } from '../../packs/schema/example.ts';
import type { DeclaredFormat } from '../../packs/schema/formats.ts';
import type { Knowledge } from '../../packs/knowledge.ts';
import { problemAt, schemaProblems, type Placed, type Problem } from '../../packs/pack.ts';
import { valueNamed } from '../generic/parts/table.ts';
import { formatsOf, type Formats } from '../list.ts';
import { probeOfSample, readSample } from './read-sample.ts';

function valueIn({ fields, ...own }: SampleRecord, name: string) {
  return Object.hasOwn(own, name) ? own[name as keyof typeof own] : valueNamed(fields, name);
}

function faultIn(example: FormatExample, id: string, formats: Formats): string | null {
  const sample = { path: `bundle/${example.file}`, text: example.text };
  const format = formats.detect(probeOfSample(sample));
  if (example.records.length === 0) return format?.id === id ? 'claims its near miss' : null;
  if (format?.id !== id) return `the example is read as ${format?.id}`;
  const { records, facts } = readSample(format, sample);
  if (records.length !== example.records.length) {
    return `gives ${records.length} records, not ${example.records.length}`;
  }
  for (const [at, record] of records.entries()) {
    for (const [name, wanted] of Object.entries(example.records[at]!)) {
      const value = valueIn(record, name) ?? null;
      if (String(value) === String(wanted)) continue;
      return `record ${at + 1} has the ${name} “${value}”, not “${wanted}”`;
    }
  }
  const told = facts.flatMap((fact) => Object.values(fact).map(String));
  const untold = example.tells.find((value) => !told.includes(value));
  return untold === undefined ? null : `does not tell “${untold}”`;
}

/** Each example must be claimed by its format, among all others, and read as it says. */
export function runFormatExamples(format: Placed<DeclaredFormat>, knowledge: Knowledge): Problem[] {
  const origin = { ...format.origin, path: [...format.origin.path, 'examples'] };
  const examples = FormatExamples.safeParse(format.examples ?? []);
  if (!examples.success) return schemaProblems(examples.error, origin);
  const formats = formatsOf(knowledge);
  return examples.data.flatMap((example, at) => {
    let fault: string | null;
    try {
      fault = faultIn(example, format.id, formats);
    } catch (error) {
      fault = messageOf(error);
    }
    fault = formats.runaways()[0] ?? fault;
    return fault === null ? [] : [problemAt(origin, [at], `${format.id}: ${fault}`)];
  });
}

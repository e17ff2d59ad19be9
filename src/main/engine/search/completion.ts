import { LEVELS } from '../../../shared/model.ts';
import { FIELDS } from '../../../shared/query/parse.ts';
import { fieldTerm } from '../../../shared/query/write.ts';
import type { OpenCase } from '../case/open-case.ts';
import { caseFields } from './searching.ts';

const MAX_COMPLETIONS = 12;
const MAX_FIELDS = 30;

function valuesOf({ corpus }: OpenCase, field: string): (string | number)[] {
  const withRecords = () => corpus.files.filter(({ records }) => records > 0);
  switch (field) {
    case 'host':
      return corpus.hosts.map(({ name }) => name);
    case 'level':
      return LEVELS.toReversed();
    case 'file':
      return withRecords().map(({ log }) => log);
    case 'format':
      return withRecords().map(({ format }) => format);
    case 'source':
    case 'event':
      return corpus.valuesOf(field);
    default:
      return [];
  }
}

/** Whole terms that could complete a part of one: first fields, and then their values. */
export function completions(openCase: OpenCase, term: string): string[] {
  const [, sign, name = '', operator, typed = ''] = /^([-(]*)([a-z]*)(>=|<=|[:<>])?"?(.*)$/is.exec(
    term,
  )!;
  const field = name.toLowerCase();
  if (!operator) {
    const fields = [...FIELDS, ...caseFields(openCase)];
    const fitting = typed === '' ? fields.filter((one) => one.toLowerCase().startsWith(field)) : [];
    return fitting.slice(0, MAX_FIELDS).map((one) => `${sign}${one}:`);
  }
  const position = (value: string) => value.toLowerCase().indexOf(typed.toLowerCase());
  return [...new Set(valuesOf(openCase, field).map(String))]
    .filter((value) => position(value) >= 0)
    .sort((a, b) => Math.sign(position(a)) - Math.sign(position(b)))
    .slice(0, MAX_COMPLETIONS)
    .map((value) => sign + fieldTerm(field, value).replace(':', operator));
}

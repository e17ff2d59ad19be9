import { setImmediate } from 'node:timers/promises';
import type { LogRecord } from '../../../shared/model.ts';
import { allOf, during, named, not, type Query } from '../../../shared/query/query.ts';
import type { TimeRange } from '../../../shared/time.ts';
import { valueNamed } from '../../formats/generic/parts/table.ts';
import type { CounterRows } from '../../packs/schema/workbench.ts';
import type { Corpus } from '../../search/corpus.ts';

/** Of one host's rows of one kind. A value takes 16 bytes. */
const MOST_VALUES = 2_000_000;
const PAGE = 500;

/** Some locales write a decimal comma. */
const NUMBER = /^-?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/;

/** One counter's samples, in time order. */
export interface Series {
  host: string | null;
  name: string;
  times: number[];
  values: number[];
}

export const onHost = (host: string | null): Query =>
  host === null ? not(named('host', '*')) : named('host', host);

function addSamples(all: Map<string, Series>, { of }: CounterRows, record: LogRecord): void {
  const { host, time, fields } = record;
  const instance = of.flatMap((column) => valueNamed(fields, column) ?? []).join(' ');
  for (const field of fields) {
    if (of.includes(field.name) || !NUMBER.test(field.value)) continue;
    const name = instance === '' ? field.name : `${field.name} (${instance})`;
    if (!all.has(name)) all.set(name, { host, name, times: [], values: [] });
    const { times, values } = all.get(name)!;
    times.push(time!);
    values.push(Number(field.value.replace(',', '.')));
  }
}

/** Each numeric field of the rows is a counter. Where they are too many, the latest are read. */
export async function readSeries(
  corpus: Corpus,
  kind: CounterRows,
  rows: Query,
  { from, to }: TimeRange,
) {
  const selection = await corpus.select(allOf(rows, during(from, to)));
  const width = selection.page(0, 1)[0]?.fields.length || 1;
  const first = Math.max(0, selection.count - Math.ceil(MOST_VALUES / width));
  const all = new Map<string, Series>();
  for (let offset = first; offset < selection.count; offset += PAGE) {
    for (const record of selection.page(offset, PAGE)) addSamples(all, kind, record);
    await setImmediate();
  }
  return { series: [...all.values()], isCut: first > 0 };
}

import { DateTime } from 'luxon';
import { DAY, SECOND } from '../../shared/time.ts';
import { byTime, type Hit } from '../evidence/hit.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { queryOf, recordHits } from '../evidence/record-hits.ts';
import { zoneOfRows } from '../evidence/row-zone.ts';
import { timeSlices } from '../evidence/slices.ts';
import { capturesOf } from '../packs/syntax/captures.ts';
import type { ChangePattern } from '../packs/schema/changes.ts';
import { clauseOf } from './signs.ts';

/** Of one pattern. A record has its own values, so more would crowd the memory. */
const MOST_RECORDS = 200_000;

/** One record's word that something changed. */
export interface ChangeRecord {
  pattern: ChangePattern;
  kind: ChangePattern['kind'];
  from: number;
  /** Later than `from` where only the day is known. */
  to: number;
  host: string | null;
  record: number;
  values: Hit['values'];
}

/** The capture `time`, in ISO 8601, dates a row that has no stamp. A listing gives a mere day as midnight. */
function periodOf(inquiry: Inquiry, { time, values, record }: Hit) {
  if (values.time === undefined) return { from: time, to: time };
  const { corpus } = inquiry;
  const path = corpus.fileOf(record!.id);
  const zone = inquiry.once(`zone ${path}`, () => zoneOfRows(corpus, corpus.fileAt(path)!));
  const from = DateTime.fromISO(values.time, { zone }).toMillis();
  return { from, to: values.time.endsWith('T00:00:00') ? from + DAY - SECOND : from };
}

/** Keeps the records whose value is not the one before, and gives them that one as `was`. */
function whereDifferent({ corpus }: Inquiry, hits: readonly Hit[], name: string): Hit[] {
  const last = new Map<string, string | undefined>();
  return hits.flatMap((hit) => {
    const { host, values, record } = hit;
    const key = `${host ?? corpus.fileOf(record!.id)}\n${values.name}`;
    const was = last.get(key);
    last.set(key, values[name]);
    const isChanged = was !== undefined && was !== values[name];
    return isChanged ? [{ ...hit, record, values: { ...values, was } }] : [];
  });
}

/** The records of one pattern that have a time, and how many others were too many to read. */
export async function readChangeRecords(inquiry: Inquiry, pattern: ChangePattern) {
  const clause = clauseOf(pattern);
  const query = queryOf(inquiry, clause);
  const all = await inquiry.select(query);
  let hits: Hit[] = [];
  let read = 0;
  for await (const { selection } of timeSlices(inquiry, query, all)) {
    if (read + selection.count > MOST_RECORDS) break;
    read += selection.count;
    hits = hits.concat(recordHits(inquiry, clause, selection));
  }
  inquiry.read(hits, capturesOf(clause));
  hits.sort(byTime);
  if (pattern.differs) hits = whereDifferent(inquiry, hits, pattern.differs);
  const records = hits.map((hit): ChangeRecord => {
    const { host, values, record } = hit;
    return {
      pattern,
      kind: pattern.kind,
      ...periodOf(inquiry, hit),
      host,
      values,
      record: record!.id,
    };
  });
  return {
    records: records.filter(({ from }) => Number.isFinite(from)),
    skipped: all.count - read,
  };
}

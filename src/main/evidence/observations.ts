import type { SubjectKind } from '../../shared/history.ts';
import type { LogRecord } from '../../shared/model.ts';
import { EVERYTHING, allOf, anyOf, named, type Query } from '../../shared/query/query.ts';
import { valueNamed } from '../formats/generic/parts/table.ts';
import type { Knowledge } from '../packs/knowledge.ts';
import type { Layout } from '../packs/schema/tables.ts';
import type { Corpus } from '../search/corpus.ts';

/** One row of a command's output. */
export interface Observation {
  layout: Layout;
  /** Its subject as the row spells it, which may be a list such as `cn[01-03]`. Else its host. */
  name: string | null;
  record: LogRecord;
}

interface Wanted {
  kind: SubjectKind;
  /** Only the layout with this id. */
  layout?: string;
  among?: Query;
}

/** The rows that tell of one kind of subject: lazily, in time order, and those with no time last. */
export async function observations(
  corpus: Corpus,
  knowledge: Pick<Knowledge, 'layouts'>,
  { kind, layout: id, among = EVERYTHING }: Wanted,
  signal?: AbortSignal,
): Promise<IteratorObject<Observation>> {
  const layouts = knowledge.layouts.filter(
    (layout) => layout.subject?.kind === kind && (id === undefined || layout.id === id),
  );
  const sources = anyOf(...layouts.map((layout) => named('source', layout.id)));
  const selection = await corpus.select(allOf(sources, among), signal);
  return Iterator.from(selection.records()).flatMap((record): Observation[] => {
    for (const layout of layouts) {
      if (layout.id !== record.source || record.fields.length === 0) continue;
      const { field } = layout.subject!;
      const name = field === undefined ? record.host : valueNamed(record.fields, field);
      if (name !== undefined) return [{ layout, name, record }];
    }
    return [];
  });
}

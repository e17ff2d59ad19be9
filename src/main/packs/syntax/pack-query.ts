import { parseQuery } from '../../../shared/query/parse.ts';
import type { Query } from '../../../shared/query/query.ts';
import type { Knowledge } from '../knowledge.ts';

/** The values that every record has, and that a rule may name without capturing them. */
export const RECORD_VALUES = ['source', 'event', 'pid', 'file', 'line', 'message'] as const;

export const parsePackQuery = (text: string, { fields, idColumns }: Knowledge): Query =>
  parseQuery(text, { fields, columns: idColumns, hasData: () => true });

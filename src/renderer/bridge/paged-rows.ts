import { useQuery } from '@tanstack/react-query';
import type { OperationName, Params, Result } from '../../shared/contract/contract.ts';
import { callQuery } from './queries.ts';

const PAGE_ROWS = 200;

/** Long enough that dragging a scroll bar does not ask for each page that it passes. */
const SETTLE_MS = 20;

type PagedOperation = {
  [Name in OperationName]: Params<Name> extends { offset: number; limit: number } ? Name : never;
}[OperationName];

/** One row of an operation that answers in pages. The rows of a page share one call. */
export function usePagedRow<Name extends PagedOperation>(
  name: Name,
  params: Omit<Params<Name>, 'offset' | 'limit'>,
  index: number | null,
) {
  const inPage = (index ?? 0) % PAGE_ROWS;
  const page = { ...params, offset: (index ?? 0) - inPage, limit: PAGE_ROWS } as Params<Name>;
  const enabled = index !== null;
  const { data, error } = useQuery(callQuery(name, page, { enabled, settleMs: SETTLE_MS }));
  const rows = data as Result<Name>[number][] | undefined;
  return { row: enabled ? rows?.[inPage] : undefined, error };
}

import type { SearchRequest } from '../../shared/contract/search.ts';
import { fieldTerm, quoteValue } from '../../shared/query/write.ts';
import type { UtcMs } from '../../shared/time.ts';
import { addFilter, negated } from '../text/query-terms.ts';
import { currentLocation, go, rangeHolding, revisit } from './navigation.ts';
import type { SearchParams } from './view-params.ts';

export const SEARCH_DEFAULTS: SearchParams = {
  query: '',
  literal: false,
  at: null,
  selection: null,
  countBy: null,
};

export const searchKey = ({ query, literal, range, hidden }: SearchRequest) =>
  JSON.stringify([query, literal, range?.from, range?.to, hidden]);

export function showSearch({ query, literal, range }: SearchRequest, at: UtcMs | null = null) {
  const countBy = currentLocation().params.search?.countBy;
  go('search', { query, literal, ...(countBy && { countBy }), ...(at !== null && { at }) }, range);
}

/** For a filter that is added or taken away: the list stays at the time that it was at. */
export function refineSearch(request: SearchRequest) {
  const { view, params } = currentLocation();
  showSearch(request, view === 'search' ? params.search?.at : null);
}

/** Keeps the query, and drops a range that the time lies outside of. */
export const searchAtTime = (at: UtcMs) =>
  revisit('search', { at, selection: null }, rangeHolding(at));

/** Narrows the search by a field's value or, with no field, by a text. */
export function filterSearch(field: string | null, value: string, mode: 'include' | 'exclude') {
  const { params, range } = currentLocation();
  const request = { ...SEARCH_DEFAULTS, ...params.search, range };
  const term = field === null ? quoteValue(value) : fieldTerm(field, value);
  refineSearch(addFilter(request, mode === 'include' ? term : negated(term)));
}

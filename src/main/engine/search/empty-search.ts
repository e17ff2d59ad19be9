import type { EmptyExplanation, SearchRequest } from '../../../shared/contract/search.ts';
import { allOf, leavesOf, type Query } from '../../../shared/query/query.ts';
import type { OpenCase } from '../case/open-case.ts';
import { queryOf, termsOf } from './searching.ts';

/** A term that says where and when to look, and not what for. */
const isScope = (term: Query) =>
  leavesOf(term).every(
    (leaf) => leaf.kind === 'name' || leaf.kind === 'after' || leaf.kind === 'before',
  );

/** The files and the period that a search looked at: what its absence is evidence of. */
export async function scopeOf(openCase: OpenCase, request: SearchRequest) {
  const query = queryOf(openCase, request);
  const terms = 'terms' in query ? query.terms : [query];
  const searched = await openCase.corpus.select(allOf(...terms.filter(isScope)));
  return { files: searched.files().map(({ path }) => path), period: searched.withCopies().span() };
}

export async function explainEmpty(
  openCase: OpenCase,
  request: SearchRequest,
): Promise<EmptyExplanation> {
  const { query, range } = request;
  const omissions = termsOf(openCase, request).map(({ start, end }) => {
    const before = query.slice(0, start).replace(/\s*(\bAND\s+)?$/, '');
    const rest = `${before}${query.slice(end)}`.replace(/^\s*AND\s/, '').trim();
    return { term: query.slice(start, end), without: { ...request, query: rest } };
  });
  if (range) omissions.push({ term: 'the time range', without: { ...request, range: null } });
  const culprits: EmptyExplanation['culprits'] = [];
  for (const omission of omissions) {
    const { count } = await openCase.corpus.select(queryOf(openCase, omission.without));
    if (count > 0) culprits.push({ ...omission, count });
  }
  return { culprits, ...(await scopeOf(openCase, request)) };
}

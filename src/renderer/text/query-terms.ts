import type { SearchRequest } from '../../shared/contract/search.ts';
import { QueryError, tokenize } from '../../shared/query/tokens.ts';
import { quoteValue } from '../../shared/query/write.ts';

interface Term {
  text: string;
  start: number;
  end: number;
}

/** Looser than the query's own tokens, since a phrase that is being typed is not closed yet. */
const HALF_TYPED = /(?:"[^"]*(?:"|$)|[^\s"])+/g;

/** The term that the caret stands in or behind, less the brackets and minus before it. */
export function termAt(query: string, caret: number): Term | null {
  for (const { 0: whole, index } of query.matchAll(HALF_TYPED)) {
    const end = index + whole.length;
    const text = whole.replace(/^[-(]+/, '');
    if (text !== '' && index < caret && caret <= end)
      return { text, start: end - text.length, end };
  }
  return null;
}

/** The terms and operators outside all brackets. A negated term takes its sign with it. */
function outerTerms(query: string): Term[] {
  const terms: Term[] = [];
  let depth = 0;
  let start: number | undefined;
  try {
    for (const token of tokenize(query, () => true)) {
      start ??= token.start;
      depth += Number(token.kind === 'open') - Number(token.kind === 'close');
      if (depth > 0 || token.kind === 'not') continue;
      terms.push({ text: query.slice(start, token.end), start, end: token.end });
      start = undefined;
    }
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
  }
  return terms;
}

const hasOperators = (query: string) =>
  outerTerms(query).some(({ text }) => text === 'OR' || text === 'AND');

/** Finds a term only where it narrows the whole query, and can be taken out of it. */
const findFilter = (query: string, wanted: string) =>
  hasOperators(query) ? undefined : outerTerms(query).find(({ text }) => text === wanted);

function without(query: string, wanted: string) {
  const term = findFilter(query, wanted);
  return term ? `${query.slice(0, term.start)}${query.slice(term.end).trimStart()}`.trim() : query;
}

/** The query as it would be typed with the literal switch off. */
export const asTyped = ({ query, literal }: Pick<SearchRequest, 'query' | 'literal'>) =>
  literal && query !== '' ? quoteValue(query) : query;

/** A minus before a digit or a sign would be read as part of the text. */
export const negated = (term: string) => (/^[a-z"]/i.test(term) ? `-${term}` : `NOT ${term}`);

export const hasRegex = (request: SearchRequest) => /(?:^|[\s(-])\/\S/.test(asTyped(request));

export const hasFilter = (request: SearchRequest, term: string) =>
  !request.literal && findFilter(request.query, term) !== undefined;

export const removeFilter = (request: SearchRequest, term: string): SearchRequest => ({
  ...request,
  query: without(request.query, term),
});

/** Narrows the whole query by a term, in place of that term's opposite. */
export function addFilter(request: SearchRequest, term: string): SearchRequest {
  if (hasFilter(request, term)) return request;
  const opposite = term.startsWith('-') ? term.slice(1) : `-${term}`;
  const rest = without(asTyped(request), opposite).trim();
  const query = `${hasOperators(rest) ? `(${rest})` : rest} ${term}`.trim();
  return { query, literal: false, range: request.range };
}

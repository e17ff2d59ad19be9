import { useCall } from '../../bridge/queries.ts';
import { termAt } from '../../text/query-terms.ts';

export interface Suggestion {
  kind: 'completion' | 'history';
  label: string;
  /** The whole query once it is taken, and where the caret then stands. */
  query: string;
  caret: number;
}

const MOST_COMPLETIONS = 10;
const MOST_IN_ALL = 14;

/** Completions of the term at the caret, then earlier queries that hold what is typed. */
export function useSuggestions(
  text: string,
  caret: number,
  literal: boolean,
  enabled: boolean,
): Suggestion[] {
  const term = literal ? null : termAt(text, caret);
  const completed = useCall(
    'search.complete',
    { term: term?.text ?? '' },
    { enabled: enabled && term !== null },
  );
  const history = useCall('search.saved').data?.history ?? [];
  if (!enabled) return [];

  const completions = term
    ? (completed.data ?? [])
        .filter((whole) => whole !== term.text)
        .slice(0, MOST_COMPLETIONS)
        .map((whole): Suggestion => {
          const head = text.slice(0, term.start) + whole;
          return {
            kind: 'completion',
            label: whole,
            query: head + text.slice(term.end),
            caret: head.length,
          };
        })
    : [];
  const earlier = history
    .filter((query) => query !== text && query.toLowerCase().includes(text.toLowerCase()))
    .map((query): Suggestion => ({ kind: 'history', label: query, query, caret: query.length }));
  return [...completions, ...earlier].slice(0, MOST_IN_ALL);
}

import { Search } from 'lucide-react';
import { flushSync } from 'react-dom';
import { counted } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Pane } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { perform } from '../../state/actions.ts';
import { revisit, useRange } from '../../state/navigation.ts';
import { usePreferences } from '../../state/preferences.ts';
import { SEARCH_DEFAULTS, searchKey } from '../../state/search.ts';
import type { SearchParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import type { View } from '../view.ts';
import { EmptyResult, WrongQuery } from './empty-result.tsx';
import { Facets } from './facets.tsx';
import { FirstMatches } from './first-matches.tsx';
import { Matches } from './matches.tsx';
import { QueryBar } from './query-bar.tsx';
import { QUERY_INPUT_ID } from './query-input.tsx';

/** Stands above every search for as long as a pattern is hidden. */
function HiddenPatterns({ patterns, records }: { patterns: number[]; records: number }) {
  const showAgain = (
    <Button variant="quiet" onPress={() => perform('search.hide', { patterns, isHidden: false })}>
      Show again
    </Button>
  );
  return (
    <Notice banner tone="info" action={showAgain}>
      {counted(patterns.length, 'pattern is', 'patterns are')} hidden, which leaves out{' '}
      <strong>{counted(records, 'match', 'matches')}</strong> of this search.
    </Notice>
  );
}

function SearchView({ params }: { params: SearchParams }) {
  const { data: hidden = [], isPending } = useCall('search.hidden');
  const request = { query: params.query, literal: params.literal, range: useRange(), hidden };
  const showFacets = usePreferences((preferences) => preferences.showFacets);
  const result = useCall('search.run', request, { enabled: !isPending });
  const mayMatch = result.isPending || (result.data?.ok === true && result.data.count > 0);
  return (
    <Pane>
      <QueryBar
        request={request}
        result={result.data}
        isMain={params.at === null && params.selection === null}
      />
      {hidden.length > 0 && result.data?.ok && (
        <HiddenPatterns patterns={hidden} records={result.data.hiddenCount} />
      )}
      <Split
        name="facets"
        side="left"
        initialSize={250}
        pane={
          showFacets &&
          mayMatch && (
            <Facets request={request} countBy={params.countBy} isSearching={result.isPending} />
          )
        }
      >
        {result.isPending ? (
          <FirstMatches request={request} params={params} />
        ) : (
          <Answer to={result}>
            {(found) => {
              if (!found.ok) return <WrongQuery query={request.query} problem={found.problem} />;
              if (found.count === 0)
                return <EmptyResult request={request} hiddenCount={found.hiddenCount} />;
              return (
                <Matches key={searchKey(request)} request={request} params={params} {...found} />
              );
            }}
          </Answer>
        )}
      </Split>
    </Pane>
  );
}

function editQuery() {
  flushSync(() => revisit('search'));
  const input = document.querySelector<HTMLInputElement>(`#${QUERY_INPUT_ID}`);
  input?.focus();
  input?.select();
}

export const searchView: View<SearchParams> = {
  title: 'Search',
  icon: Search,
  defaults: SEARCH_DEFAULTS,
  Component: SearchView,
  commands: [{ id: 'edit-query', title: 'Search the records', keys: 'Mod+F', run: editQuery }],
};

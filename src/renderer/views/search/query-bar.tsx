import { BookPlus, Download, PanelLeft, Quote } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { SearchRequest, SearchResult } from '../../../shared/contract/search.ts';
import { counted } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { callQuery, queryClient, refresh } from '../../bridge/queries.ts';
import { IconButton, IconToggle, Toggle } from '../../kit/controls/button.tsx';
import { WrapToggle } from '../../records/wrap-toggle.tsx';
import { attempt } from '../../state/actions.ts';
import { showDialog } from '../../state/dialogs.ts';
import { usePreferences } from '../../state/preferences.ts';
import { refineSearch, showSearch } from '../../state/search.ts';
import { useCase, useIsRead } from '../../state/session.ts';
import { asTyped } from '../../text/query-terms.ts';
import { NewRuleDialog } from '../known-issues/rule-dialog.tsx';
import { exportSearch } from '../report/export-search-dialog.tsx';
import styles from './query-bar.module.css';
import { QueryInput } from './query-input.tsx';
import { SavedSearches } from './saved-searches.tsx';

interface QueryBarProps {
  request: SearchRequest;
  result: SearchResult | undefined;
  /** The query takes the keys when the view opens, unless a row is waiting for them. */
  isMain: boolean;
}

/** Terms that are typed behind a query, or deleted from its end, are filters on it. */
const isRefinement = (one: string, other: string) =>
  one !== other && (one.startsWith(other) || other.startsWith(one));

async function submit(request: SearchRequest, before: string) {
  (isRefinement(request.query, before) ? refineSearch : showSearch)(request);
  // The view shows a search that fails.
  const result = await queryClient.fetchQuery(callQuery('search.run', request)).catch(() => null);
  if (request.query.trim() === '' || !result?.ok) return;
  await call('search.remember', { query: asTyped(request) });
  await refresh('search.saved');
}

function Reading({ request, result }: Omit<QueryBarProps, 'isMain'>) {
  const { records } = useCase();
  const isWholeCase = useIsRead() && request.query.trim() === '' && request.range === null;
  const hasCopies = isWholeCase && result?.ok && result.count + result.hiddenCount < records;
  return (
    <div className={styles.reading}>
      <output aria-label="Matches">{result?.ok && counted(result.count, 'record')}</output>
      {hasCopies && <p>A record that several logs hold is listed once.</p>}
      {result?.ok && result.reading.length > 0 && (
        <p title={result.reading.join('\n')}>
          read as
          {result.reading.map((phrase, index) => (
            <Fragment key={index}>
              {' '}
              <span>{phrase}</span>
            </Fragment>
          ))}
        </p>
      )}
    </div>
  );
}

export function QueryBar({ request, result, isMain }: QueryBarProps) {
  const { showFacets } = usePreferences();
  const [typed, setTyped] = useState({ over: request.query, text: request.query });
  // What is typed gives way when the query changes from outside, as by going back.
  if (typed.over !== request.query) setTyped({ over: request.query, text: request.query });
  const search = (changes: Partial<SearchRequest>) =>
    attempt(() => submit({ ...request, query: typed.text, ...changes }, request.query));

  return (
    <search className={styles.bar}>
      <div className={styles.controls}>
        <IconToggle
          icon={PanelLeft}
          label="Facets"
          isSelected={showFacets}
          onChange={(on) => usePreferences.setState({ showFacets: on })}
        />
        <QueryInput
          isMain={isMain}
          text={typed.text}
          literal={request.literal}
          isWrong={result?.ok === false && typed.text === request.query}
          onChange={(text) => setTyped({ over: request.query, text })}
          onSubmit={search}
        />
        <Toggle isSelected={request.literal} onChange={(literal) => search({ literal })}>
          <Quote aria-hidden /> Literal
        </Toggle>
        <SavedSearches request={request} />
        <IconButton
          icon={BookPlus}
          label="Save as a rule…"
          isDisabled={!result?.ok || request.query.trim() === ''}
          onPress={() => showDialog(<NewRuleDialog request={request} />)}
        />
        <IconButton
          icon={Download}
          label="Export the results…"
          keys="Mod+Shift+E"
          isDisabled={!result?.ok}
          onPress={exportSearch}
        />
        <WrapToggle />
      </div>
      <Reading request={request} result={result} />
    </search>
  );
}

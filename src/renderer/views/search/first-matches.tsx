import type { SearchRequest } from '../../../shared/contract/search.ts';
import { useCall } from '../../bridge/queries.ts';
import { Pane } from '../../kit/display/layout.tsx';
import { Loading } from '../../kit/display/states.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { RecordRow } from '../../records/record-row.tsx';
import { useWrapsLines } from '../../records/wrap-toggle.tsx';
import { amend } from '../../state/navigation.ts';
import { searchKey } from '../../state/search.ts';
import type { SearchParams } from '../../state/view-params.ts';
import { hasRegex } from '../../text/query-terms.ts';
import styles from './histogram-chart.module.css';

const ROWS = 60;

export const useFirstMatches = (request: SearchRequest, enabled: boolean) =>
  useCall('search.first', { request, limit: ROWS }, { enabled }).data;

/** What shows while a search is still being counted. */
export function FirstMatches({
  request,
  params,
}: {
  request: SearchRequest;
  params: SearchParams;
}) {
  // A regular expression that is seldom found would have the whole case scanned twice.
  const enabled = params.at === null && !hasRegex(request);
  const records = useFirstMatches(request, enabled);
  const wraps = useWrapsLines();
  if (!records?.length) return <Loading label="Searching…" />;
  const select = (cursor: number) =>
    amend('search', { selection: { search: searchKey(request), cursor, anchor: null } });
  return (
    <Pane>
      <div className={styles.chart}>
        <output className={styles.caption}>These are the first matches. Counting the rest…</output>
      </div>
      <VirtualList
        isMain
        label="First records"
        count={records.length}
        wraps={wraps}
        cursor={null}
        onCursor={select}
      >
        {(index) => <RecordRow record={records[index]} wraps={wraps} />}
      </VirtualList>
    </Pane>
  );
}

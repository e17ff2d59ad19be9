import { useEffect } from 'react';
import type { SearchRequest } from '../../../shared/contract/search.ts';
import { citeRecord } from '../../../shared/model.ts';
import type { Highlight } from '../../../shared/query/highlight.ts';
import { call } from '../../bridge/call.ts';
import { usePagedRow } from '../../bridge/paged-rows.ts';
import { useCall } from '../../bridge/queries.ts';
import { Pane } from '../../kit/display/layout.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { openPlace } from '../../records/citation-link.tsx';
import { evidenceKeys, selectedRows } from '../../records/evidence.ts';
import { HighlightContext } from '../../records/highlight.tsx';
import { RecordPane } from '../../records/record-pane.tsx';
import { RecordRow } from '../../records/record-row.tsx';
import { useWrapsLines } from '../../records/wrap-toggle.tsx';
import { amend } from '../../state/navigation.ts';
import { searchKey } from '../../state/search.ts';
import type { SearchParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import { useFirstMatches } from './first-matches.tsx';
import { HistogramChart } from './histogram-chart.tsx';
import { SelectionBar } from './selection-bar.tsx';

interface MatchesProps {
  request: SearchRequest;
  params: SearchParams;
  count: number;
  highlight: Highlight;
}

function MatchRow({
  request,
  index,
  wraps,
}: {
  request: SearchRequest;
  index: number;
  wraps: boolean;
}) {
  const { row, error } = usePagedRow('search.page', { request }, index);
  // The rows that showed during the count stay until their page has come.
  const early = useFirstMatches(request, false)?.[index];
  return <RecordRow record={row ?? early} error={error} wraps={wraps} />;
}

function useSelection({ request, params, count }: MatchesProps) {
  const { at, selection } = params;
  const isCurrent =
    selection?.search === searchKey(request) &&
    Math.max(selection.cursor, selection.anchor ?? 0) < count;
  const isLanding = at !== null && !isCurrent;
  const landing = useCall('search.rowAt', { request, time: at ?? 0 }, { enabled: isLanding }).data;
  if (isCurrent) return { ...selection, isLanding };
  const cursor = isLanding && landing !== undefined ? Math.min(landing, count - 1) : null;
  return { cursor, anchor: null, isLanding };
}

const deselect = () => amend('search', { selection: null, at: null });

export function Matches(props: MatchesProps) {
  const { request, count, highlight } = props;
  const wraps = useWrapsLines();
  const { cursor, anchor, isLanding } = useSelection(props);
  const record = usePagedRow('search.page', { request }, cursor).row;

  // The next filter lands on the time of the selected row.
  const selectedTime = isLanding ? undefined : record?.time;
  useEffect(() => {
    if (selectedTime !== undefined) amend('search', { at: selectedTime });
  }, [selectedTime]);

  function select(row: number, { extend }: { extend: boolean }) {
    const selection = {
      search: searchKey(request),
      cursor: row,
      anchor: extend ? (anchor ?? cursor) : null,
    };
    amend('search', { selection });
  }

  async function citeSelection() {
    if (cursor === null) return [];
    return (await call('search.page', { request, ...selectedRows(cursor, anchor) })).map(
      citeRecord,
    );
  }

  const detail = cursor !== null && <RecordPane place={record} onClose={deselect} />;
  return (
    <HighlightContext value={highlight}>
      <Split name="record detail" side="bottom" initialSize={250} pane={detail}>
        <Pane>
          <HistogramChart request={request} marker={record?.time ?? null} />
          <VirtualList
            isMain
            label="Records"
            count={count}
            wraps={wraps}
            cursor={cursor}
            isCentred={isLanding}
            anchor={anchor}
            onCursor={select}
            onActivate={() => record && openPlace(record)}
            onKeyDown={evidenceKeys(citeSelection, deselect)}
          >
            {(index) => <MatchRow request={request} index={index} wraps={wraps} />}
          </VirtualList>
          {cursor !== null && anchor !== null && anchor !== cursor && (
            <SelectionBar request={request} cursor={cursor} anchor={anchor} cite={citeSelection} />
          )}
        </Pane>
      </Split>
    </HighlightContext>
  );
}

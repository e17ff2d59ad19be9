import type { SearchRequest } from '../../../shared/contract/search.ts';
import type { Citation } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { usePagedRow } from '../../bridge/paged-rows.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { copyCitations } from '../../records/evidence.ts';
import { attempt } from '../../state/actions.ts';
import { setRange } from '../../state/navigation.ts';
import { formatDuration } from '../../text/times.ts';

interface SelectionBarProps {
  request: SearchRequest;
  cursor: number;
  anchor: number;
  cite(): Promise<Citation[]>;
}

/** The time between the first and the last of the selected rows. */
export function SelectionBar({ request, cursor, anchor, cite }: SelectionBarProps) {
  const from = usePagedRow('search.page', { request }, Math.min(cursor, anchor)).row?.time ?? null;
  const to = usePagedRow('search.page', { request }, Math.max(cursor, anchor)).row?.time ?? null;
  const range = from !== null && to !== null ? { from, to } : null;
  const actions = (
    <>
      {range && (
        <Button variant="quiet" onPress={() => setRange(range)}>
          Use as the range
        </Button>
      )}
      <Button variant="quiet" onPress={() => attempt(async () => copyCitations(await cite()))}>
        Copy with citations
      </Button>
    </>
  );
  return (
    <Notice banner tone="info" action={actions}>
      {counted(Math.abs(cursor - anchor) + 1, 'row')} selected
      {range && (
        <>
          , <strong>{formatDuration(range.to - range.from)}</strong> from first to last
        </>
      )}
    </Notice>
  );
}

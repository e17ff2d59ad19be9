import { useCallback, useMemo, useState } from 'react';
import type { TimeRange } from '../../../../shared/time.ts';
import { useCall } from '../../../bridge/queries.ts';
import type { TimelineParams } from '../../../state/view-params.ts';
import { overlaps, surroundingsOf } from '../period.ts';
import { showPeriod } from '../timeline-location.ts';
import { roomFor, stateGroups, stateRows, type DrawnSpan } from './state-rows.ts';

/** The rows of states that are in sight, and the row and span that are selected. */
export function useStates(params: TimelineParams, shown: TimeRange, whole: TimeRange) {
  const { filter, openedKinds, stateRow } = params;
  const { data, error } = useCall('history.lanes');
  const [picked, setPicked] = useState<DrawnSpan | null>(null);
  const { from, to } = whole;
  const groups = useMemo(
    () => stateGroups(data?.lanes ?? [], filter, { from, to }),
    [data, filter, from, to],
  );
  const rows = useMemo(() => stateRows(groups, shown, openedKinds), [groups, shown, openedKinds]);
  const row = groups
    .flatMap(({ all, members }) => [all, ...members])
    .find(({ id }) => id === stateRow);
  const span =
    row?.spans.find((each) => each === picked) ??
    row?.spans.findLast((each) => overlaps(each, shown)) ??
    row?.spans.at(-1) ??
    null;

  const onPick = useCallback(
    (next: DrawnSpan) => {
      setPicked(next);
      if (!overlaps(next, shown)) showPeriod(surroundingsOf(next, whole));
    },
    [shown, whole],
  );

  const remarks = [...(error ? [error.message] : []), ...(data?.warnings ?? [])];
  return { rows, room: roomFor(groups), row, span, openedKinds, remarks, onPick };
}

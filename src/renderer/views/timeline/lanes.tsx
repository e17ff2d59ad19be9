import { ChevronDown, ChevronRight } from 'lucide-react';
import { useMemo, useRef, type KeyboardEvent } from 'react';
import { counted, formatCompact } from '../../../shared/quantities.ts';
import type { TimeRange } from '../../../shared/time.ts';
import { LongName } from '../../kit/display/long-name.tsx';
import { useSize } from '../../kit/use-size.ts';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { amend } from '../../state/navigation.ts';
import { useCase, useDisplayZone } from '../../state/session.ts';
import { formatDuration, formatTime } from '../../text/times.ts';
import { AxisLabels, Guides } from './axis.tsx';
import { IncidentLane } from './incident-lane.tsx';
import { LANE_HEIGHT, LanePlot } from './lane-plot.tsx';
import { hostName, type LaneRow } from './lane-rows.ts';
import type { Marker } from './markers/markers.ts';
import { lengthOf, scaleOf } from './period.ts';
import { StateLanes, type StateLanesProps } from './states/state-lanes.tsx';
import { showRecords } from './timeline-location.ts';
import styles from './timeline.module.css';
import { steerByKey, useGestures } from './use-gestures.ts';

function LaneLabel({ row, onToggle }: { row: LaneRow; onToggle(): void }) {
  const Chevron = row.isOpen ? ChevronDown : ChevronRight;
  const { hosts } = useCase();
  const name = row.log ?? hostName(row.host, hosts.length > 0);
  return (
    <span className={styles.label} data-log={row.log !== null} onPointerUp={onToggle}>
      {row.log === null && <Chevron aria-hidden />}
      <LongName name={name} />
      <span className={styles.totals}>
        {formatCompact(row.records)} {row.records === 1 ? 'record' : 'records'}
        {row.errors > 0 && <b>{counted(row.errors, 'error')}</b>}
      </span>
    </span>
  );
}

interface LanesProps {
  rows: LaneRow[];
  cursor: number | null;
  shown: TimeRange;
  whole: TimeRange;
  byHost: Map<string | null, Marker[]>;
  /** The period of what is selected below. */
  selected: TimeRange | null;
  incidents: Marker[];
  states: Omit<StateLanesProps, 'scale' | 'onLane' | 'onSteer'>;
  onPick(marker: Marker): void;
  onToggle(host: string | null): void;
}

export function Lanes(props: LanesProps) {
  const { rows, cursor, shown, whole, byHost, selected, incidents, states, onPick, onToggle } =
    props;
  const zone = useDisplayZone();
  const axis = useRef<SVGSVGElement>(null);
  const { width } = useSize(axis);
  const scale = useMemo(() => scaleOf(shown, width), [shown, width]);
  const { hovered, dragged, onLane, onAxis } = useGestures(scale);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === ' ' && cursor !== null) onToggle(rows[cursor]!.host);
    else if (event.key === 'Escape') amend('timeline', { lane: null, host: null });
    else steerByKey(event, shown, whole);
  }

  function lane(row: LaneRow) {
    const { host, log, files } = row;
    return (
      <span key={`${host}\n${log}`} className={styles.lane}>
        <LaneLabel row={row} onToggle={() => log === null && onToggle(host)} />
        <svg aria-hidden className={styles.plot} {...onLane((at) => showRecords(host, files, at))}>
          {width > 0 && (
            <LanePlot
              {...{ host, log, scale, onPick }}
              markers={log === null ? byHost.get(host) : undefined}
            />
          )}
        </svg>
      </span>
    );
  }

  return (
    <div className={styles.lanes}>
      <div className={styles.axis}>
        <span className={styles.reading}>
          {dragged && formatDuration(lengthOf(dragged))}
          {!dragged && hovered !== null && formatTime(hovered, zone, 'millisecond')}
        </span>
        <svg ref={axis} aria-hidden className={styles.plot} {...onAxis}>
          <AxisLabels scale={scale} />
        </svg>
      </div>
      {incidents.length > 0 && (
        <IncidentLane {...{ incidents, scale, onPick }} gestures={onLane(() => {})} />
      )}
      <StateLanes
        {...states}
        {...{ scale, onLane }}
        onSteer={(event) => steerByKey(event, shown, whole)}
      />
      <VirtualList
        isMain
        label="Lanes"
        role="tree"
        count={rows.length}
        rowHeight={LANE_HEIGHT}
        cursor={cursor}
        onCursor={(at) =>
          amend('timeline', { lane: { host: rows[at]!.host, log: rows[at]!.log }, stateRow: null })
        }
        onKeyDown={onKeyDown}
        onActivate={(at) => showRecords(rows[at]!.host, rows[at]!.files, shown.from)}
        rowAttributes={(at) =>
          rows[at]!.log === null
            ? { 'aria-level': 1, 'aria-expanded': rows[at]!.isOpen }
            : { 'aria-level': 2 }
        }
      >
        {(at) => lane(rows[at]!)}
      </VirtualList>
      {width > 0 && <Guides scale={scale} hovered={hovered} marked={dragged ?? selected} />}
    </div>
  );
}

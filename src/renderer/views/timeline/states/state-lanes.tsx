import { ChevronDown, ChevronRight } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import type { UtcMs } from '../../../../shared/time.ts';
import { VirtualList } from '../../../kit/virtual-list/virtual-list.tsx';
import { amend } from '../../../state/navigation.ts';
import type { TimelineParams } from '../../../state/view-params.ts';
import type { Scale } from '../period.ts';
import type { OnLane } from '../use-gestures.ts';
import { GroupPlot, STATE_HEIGHT, SubjectPlot, spanNear } from './state-plot.tsx';
import type { DrawnSpan, StateRow } from './state-rows.ts';
import styles from './states.module.css';

function StateLabel({ row, onToggle }: { row: StateRow; onToggle(): void }) {
  const Chevron = row.isOpen ? ChevronDown : ChevronRight;
  return (
    <span className={styles.label} data-nested={row.isNested} onPointerUp={onToggle}>
      {row.isOpen !== null && <Chevron aria-hidden />}
      <span title={row.name}>{row.name}</span>
      <small>{row.detail}</small>
    </span>
  );
}

export interface StateLanesProps {
  rows: StateRow[];
  /** How many rows show at a time. */
  room: number;
  /** The selected row, which may be out of sight. */
  row: StateRow | undefined;
  openedKinds: TimelineParams['openedKinds'];
  scale: Scale;
  onLane: OnLane;
  onSteer(event: KeyboardEvent): void;
  onPick(span: DrawnSpan): void;
}

export function StateLanes(props: StateLanesProps) {
  const { rows, room, openedKinds, scale, onLane, onSteer, onPick } = props;
  if (room === 0) return null;
  const height = STATE_HEIGHT * room;
  if (rows.length === 0) {
    return (
      <div className={styles.states} style={{ height }}>
        <p className={styles.none}>No lane has a span in this period.</p>
      </div>
    );
  }
  const cursor = rows.findIndex(({ id }) => id === props.row?.id);

  function toggle({ kind, isOpen }: StateRow) {
    if (isOpen !== null) amend('timeline', { openedKinds: { ...openedKinds, [kind]: !isOpen } });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === ' ' && cursor >= 0) toggle(rows[cursor]!);
    else if (event.key === 'Escape') amend('timeline', { stateRow: null });
    else onSteer(event);
  }

  function pickAt(row: StateRow, time: UtcMs) {
    const span = spanNear(row.spans, time, scale);
    if (span) onPick(span);
  }

  function lane(row: StateRow) {
    const Plot = row.isOpen === null ? SubjectPlot : GroupPlot;
    return (
      <span key={row.id} className={styles.lane}>
        <StateLabel row={row} onToggle={() => toggle(row)} />
        <svg aria-hidden className={styles.plot} {...onLane((time) => pickAt(row, time))}>
          {scale.width > 0 && <Plot spans={row.spans} scale={scale} />}
        </svg>
      </span>
    );
  }

  return (
    <div className={styles.states} style={{ height }}>
      <VirtualList
        label="States"
        role="tree"
        count={rows.length}
        rowHeight={STATE_HEIGHT}
        cursor={cursor < 0 ? null : cursor}
        onCursor={(at) => amend('timeline', { stateRow: rows[at]!.id })}
        onKeyDown={onKeyDown}
        rowAttributes={(at) => ({
          'aria-level': rows[at]!.isNested ? 2 : 1,
          'aria-expanded': rows[at]!.isOpen ?? undefined,
        })}
      >
        {(at) => lane(rows[at]!)}
      </VirtualList>
    </div>
  );
}

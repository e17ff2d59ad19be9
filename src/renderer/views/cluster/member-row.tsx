/* oxlint-disable jsx-a11y/no-static-element-interactions -- The list's arrow keys choose a cell too. */
import type { ClusterRow } from '../../../shared/contract/cluster.ts';
import type { Buckets } from '../../../shared/contract/workbench.ts';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted } from '../../kit/display/layout.tsx';
import { Time } from '../../widgets/time.tsx';
import styles from './cluster.module.css';
import { GridAxis, GridCells, cellUnder } from './state-grid.tsx';

export const titleOf = ({ name, host }: ClusterRow) =>
  host === null ? name : `${name} on ${host}`;

/** A subject with no bad state is not said to be up, since its logs may be missing. */
export function lastState({ standing, states }: ClusterRow): string {
  if (standing === 'quiet') return 'no trouble seen';
  if (standing === 'recovered') return `back, was ${states.join(', ')}`;
  return `${states.join(', ')}${standing === 'planned' ? ' on request' : ''}`;
}

const TONES = { bad: 'danger', planned: 'accent', recovered: 'success' } as const;

export function MemberHeadings({ buckets }: { buckets: Buckets | null }) {
  return (
    <div aria-hidden data-heading className={styles.row}>
      <span>Name</span>
      <span>Last state</span>
      <span>Since</span>
      <span>Reason</span>
      {buckets ? <GridAxis buckets={buckets} /> : <span>No record has a time</span>}
    </div>
  );
}

interface MemberRowProps {
  row: ClusterRow;
  cell: number | null;
  onCell(cell: number | null): void;
}

export function MemberRow({ row, cell, onCell }: MemberRowProps) {
  const { standing, since, reason } = row;
  return (
    <div className={styles.row} onMouseDown={(event) => onCell(cellUnder(event))}>
      <span title={titleOf(row)}>{titleOf(row)}</span>
      <span title={lastState(row)}>
        {standing === 'quiet' ? (
          <Muted>{lastState(row)}</Muted>
        ) : (
          <Badge tone={TONES[standing]}>{lastState(row)}</Badge>
        )}
      </span>
      <Muted>{standing !== 'quiet' && <Time time={since} precision="minute" />}</Muted>
      <span title={reason ?? undefined}>{reason}</span>
      <GridCells cells={row.cells} selected={cell} />
    </div>
  );
}

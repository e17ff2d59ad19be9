import { Server } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import {
  STANDINGS,
  type ClusterPart,
  type ClusterRow,
  type ClusterState,
} from '../../../shared/contract/cluster.ts';
import { formatCount } from '../../../shared/quantities.ts';
import { clamp } from '../../kit/clamp.ts';
import { FilterField } from '../../kit/controls/field.tsx';
import { Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Empty } from '../../kit/display/states.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { amend } from '../../state/navigation.ts';
import type { ClusterParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import { cellAt, periodOfCell, startOfCell } from './cluster-location.ts';
import { MemberRecords, deselect, searchRecords } from './member-records.tsx';
import { MemberHeadings, MemberRow, lastState, titleOf } from './member-row.tsx';
import { GridLegend } from './state-grid.tsx';

export const PART_TITLES = { nodes: 'Nodes', services: 'Services', resources: 'Resources' };

const STANDING_WORDS = {
  bad: 'in trouble',
  planned: 'out on request',
  recovered: 'back',
  quiet: 'with no trouble seen',
};

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function totalsOf(rows: ClusterRow[]): string {
  const groups = Map.groupBy(rows, ({ standing }) => standing);
  return STANDINGS.filter((standing) => groups.has(standing))
    .map((standing) => `${formatCount(groups.get(standing)!.length)} ${STANDING_WORDS[standing]}`)
    .join(', ');
}

const holds = (row: ClusterRow, filter: string) =>
  `${titleOf(row)} ${lastState(row)} ${row.reason ?? ''}`
    .toLowerCase()
    .includes(filter.trim().toLowerCase());

interface MemberListProps {
  part: ClusterPart;
  state: ClusterState;
  params: ClusterParams;
}

export function MemberList({ part, state: { rows: byPart, buckets }, params }: MemberListProps) {
  const rows = byPart[part].filter((row) => holds(row, params.filter));
  const cursor = rows.findIndex(({ key }) => key === params.row);
  const selected = rows[cursor];
  const cell = cellAt(buckets, params.at);
  const period = cell === null ? null : periodOfCell(buckets!, cell);
  const selectCell = (chosen: number | null) =>
    amend('cluster', { at: chosen === null ? null : startOfCell(buckets!, chosen) });

  /** The whole row stands to the left of its first cell. */
  function onKeyDown({ key, altKey }: KeyboardEvent) {
    if (key === 'Escape') deselect();
    if (!buckets || altKey || !(key in STEPS)) return;
    const next = clamp((cell ?? -1) + STEPS[key]!, -1, buckets.length - 1);
    selectCell(next < 0 ? null : next);
  }

  const records = selected && <MemberRecords part={part} row={selected} period={period} />;
  return (
    <Split name="cluster records" side="bottom" initialSize={240} pane={records}>
      <Pane>
        <Toolbar>
          <FilterField
            label="Name, state or reason"
            value={params.filter}
            onChange={(filter) => amend('cluster', { filter })}
          />
          <output>{totalsOf(rows)}</output>
          <Spacer />
          {buckets && <GridLegend />}
        </Toolbar>
        <MemberHeadings buckets={buckets} />
        {rows.length === 0 ? (
          <Empty icon={Server} title="Nothing fits the filter" />
        ) : (
          <VirtualList
            isMain
            key={params.filter}
            label={PART_TITLES[part]}
            count={rows.length}
            rowHeight={24}
            cursor={selected ? cursor : null}
            onCursor={(at) => amend('cluster', { row: rows[at]!.key })}
            onActivate={(at) => searchRecords(part, rows[at]!, period)}
            onKeyDown={onKeyDown}
          >
            {(at) => (
              <MemberRow row={rows[at]!} cell={at === cursor ? cell : null} onCell={selectCell} />
            )}
          </VirtualList>
        )}
      </Pane>
    </Split>
  );
}

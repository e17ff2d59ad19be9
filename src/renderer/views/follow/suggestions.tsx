import { Route } from 'lucide-react';
import { useState } from 'react';
import type { Suggestion } from '../../../shared/contract/workbench.ts';
import { useCall } from '../../bridge/queries.ts';
import { Muted, Pane, Toolbar } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { RecordRow } from '../../records/record-row.tsx';
import { go, useRange } from '../../state/navigation.ts';
import styles from './follow.module.css';

function FailingIds({ ids }: { ids: Suggestion[] }) {
  const [cursor, setCursor] = useState<number | null>(null);
  const open = (row: number) => go('follow', { field: ids[row]!.name, value: ids[row]!.value });
  return (
    <Pane>
      <Toolbar>
        <h2>Named in the latest failures</h2>
        <Muted>Pick one, type an id above, or click one in any record.</Muted>
      </Toolbar>
      <VirtualList
        label="Ids named in failures"
        count={ids.length}
        cursor={cursor}
        onCursor={(row, { pointer }) => (pointer ? open(row) : setCursor(row))}
        onActivate={open}
      >
        {(row) => (
          <>
            <span className={styles.suggested} title={ids[row]!.value}>
              {ids[row]!.name} {ids[row]!.value}
            </span>
            <RecordRow record={ids[row]!.record} />
          </>
        )}
      </VirtualList>
    </Pane>
  );
}

/** Where to begin, while no id is chosen. */
export function Suggestions() {
  return (
    <Answer to={useCall('follow.suggest', { range: useRange() })} loading="Looking for failures…">
      {(ids) =>
        ids.length > 0 ? (
          <FailingIds ids={ids} />
        ) : (
          <Empty icon={Route} title="Follow a job, task, node or process across all hosts">
            <p>Type its id above, or click one in any record.</p>
          </Empty>
        )
      }
    </Answer>
  );
}

import type { KeyboardEvent } from 'react';
import type { Pattern, PatternRequest } from '../../../shared/contract/workbench.ts';
import { usePagedRow } from '../../bridge/paged-rows.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Keys, isShortcut } from '../../kit/controls/keys.tsx';
import { Pane, Toolbar } from '../../kit/display/layout.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { RecordPane } from '../../records/record-pane.tsx';
import { PendingRow } from '../../records/record-row.tsx';
import { amend } from '../../state/navigation.ts';
import { Split } from '../../widgets/split.tsx';
import { PatternHeadings, PatternRow } from './pattern-row.tsx';
import { showRecordsOf, useHiding } from './patterns-location.ts';
import styles from './patterns.module.css';

const deselect = () => amend('patterns', { row: null });

function PagedRow({ request, index }: { request: PatternRequest; index: number }) {
  const { row, error } = usePagedRow('patterns.page', { request }, index);
  return row ? <PatternRow row={row} /> : <PendingRow error={error} />;
}

function PatternDetail({ row, request }: { row: Pattern; request: PatternRequest }) {
  const { isHidden, toggle } = useHiding(row.pattern);
  const hosts = row.hosts.join(', ');
  return (
    <Pane label="Pattern">
      <Toolbar>
        <Button onPress={() => showRecordsOf(row.pattern, request)}>
          Show its records <Keys keys="Enter" />
        </Button>
        <Button onPress={toggle}>
          {isHidden ? 'Show in Search again' : 'Hide from Search'} <Keys keys="H" />
        </Button>
        <span className={styles.hosts} title={hosts}>
          {hosts && `On ${hosts}`}
        </span>
      </Toolbar>
      <RecordPane place={row.example} onClose={deselect} />
    </Pane>
  );
}

interface PatternListProps {
  request: PatternRequest;
  count: number;
  cursor: number | null;
}

export function PatternList({ request, count, cursor }: PatternListProps) {
  const { row } = usePagedRow('patterns.page', { request }, cursor);
  const { toggle } = useHiding(row?.pattern ?? 0);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') deselect();
    else if (row && isShortcut(event, 'H')) void toggle();
  }

  const detail = row && <PatternDetail row={row} request={request} />;
  return (
    <Split name="pattern detail" side="bottom" initialSize={250} pane={detail}>
      <Pane>
        <PatternHeadings />
        <VirtualList
          isMain
          label="Patterns"
          count={count}
          rowHeight={24}
          cursor={cursor}
          onCursor={(at) => amend('patterns', { row: at })}
          onActivate={() => row && showRecordsOf(row.pattern, request)}
          onKeyDown={onKeyDown}
        >
          {(index) => <PagedRow request={request} index={index} />}
        </VirtualList>
      </Pane>
    </Split>
  );
}

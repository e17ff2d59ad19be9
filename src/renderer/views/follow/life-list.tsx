import type { Life } from '../../../shared/contract/workbench.ts';
import { citeRecord } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { Notice } from '../../kit/display/notice.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { openPlace } from '../../records/citation-link.tsx';
import { evidenceKeys } from '../../records/evidence.ts';
import { RecordRow } from '../../records/record-row.tsx';
import { amend } from '../../state/navigation.ts';
import { formatDuration } from '../../text/times.ts';
import styles from './follow.module.css';
import { longestWait, waitBefore } from './waits.ts';

function Wait({ life, row, isLongest }: { life: Life; row: number; isLongest: boolean }) {
  const ms = waitBefore(life, row);
  return (
    <span className={styles.wait} data-longest={isLongest}>
      {row === life.cutAt && '⋯'}
      {ms !== null && ms > 0 && `+${formatDuration(ms)}`}
    </span>
  );
}

export function LifeList({ life, cursor }: { life: Life; cursor: number | null }) {
  const { records, count, cutAt, failure } = life;
  const longest = longestWait(life);
  const cite = async () => (cursor === null ? [] : [citeRecord(records[cursor]!)]);
  return (
    <>
      {cutAt !== null && (
        <Notice tone="info" banner>
          This is the start and the end, without {counted(count - records.length, 'record')} between
          them. Pick a range, or open all in Search.
        </Notice>
      )}
      <VirtualList
        isMain
        label="Records that name it"
        count={records.length}
        cursor={cursor}
        onCursor={(row) => amend('follow', { row })}
        onActivate={(row) => openPlace(records[row]!)}
        onKeyDown={evidenceKeys(cite, () => amend('follow', { row: null }))}
      >
        {(row) => (
          <span className={styles.event} data-failure={records[row]!.id === failure}>
            <Wait life={life} row={row} isLongest={row === longest?.row} />
            <RecordRow record={records[row]} />
          </span>
        )}
      </VirtualList>
    </>
  );
}

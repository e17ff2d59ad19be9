import type { JobGroup, JobGrouping, JobRates } from '../../../shared/contract/jobs.ts';
import { counted, formatCompact, formatRate } from '../../../shared/quantities.ts';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { amend } from '../../state/navigation.ts';
import { useDisplayZone } from '../../state/session.ts';
import type { JobsParams } from '../../state/view-params.ts';
import { GROUPING_NAMES, groupName } from './group-names.ts';
import styles from './jobs.module.css';

const LACKING: Record<JobGrouping, string> = {
  node: 'no node',
  exitCode: 'no exit code',
  hour: 'no time',
};

function RateRow({
  by,
  group: { key, failed, of, isOutlier },
}: {
  by: JobGrouping;
  group: JobGroup;
}) {
  const name = groupName(by, key, useDisplayZone());
  return (
    <div className={styles.rate} data-outlier={isOutlier || undefined}>
      <span className={styles.name}>
        <span title={name}>{name}</span> {isOutlier && <Badge tone="danger">outlier</Badge>}
      </span>
      <span className={styles.number}>
        <Muted>
          {formatCompact(failed)} of {formatCompact(of)}
        </Muted>
      </span>
      <span className={styles.number}>{formatRate(failed, of)}</span>
      <span className={styles.track}>
        <span style={{ width: `${(100 * failed) / of}%` }} />
      </span>
    </div>
  );
}

interface RateListProps {
  by: JobGrouping;
  rates: JobRates['by'][JobGrouping];
  chosen: JobsParams['group'];
}

export function RateList({ by, rates: { groups, without }, chosen }: RateListProps) {
  const title = `By ${GROUPING_NAMES[by]}`;
  const cursor = chosen?.by === by ? groups.findIndex(({ key }) => key === chosen.key) : -1;
  return (
    <Pane label={title}>
      <Toolbar>
        <h2 className={styles.title}>{title}</h2>
        <Spacer />
        <Muted>
          {by === 'exitCode' ? 'Share of the failures' : 'Failed, of those that finished'}
        </Muted>
      </Toolbar>
      {groups.length > 0 && (
        <VirtualList
          isMain={by === 'node'}
          label={title}
          count={groups.length}
          rowHeight={24}
          cursor={cursor < 0 ? null : cursor}
          onCursor={(row) => amend('jobs', { group: { by, key: groups[row]!.key }, row: null })}
          onKeyDown={({ key }) => key === 'Escape' && amend('jobs', { group: null, row: null })}
        >
          {(row) => <RateRow by={by} group={groups[row]!} />}
        </VirtualList>
      )}
      {without > 0 && (
        <p className={styles.note}>
          The rows give {LACKING[by]} for {counted(without, 'job')}.
        </p>
      )}
    </Pane>
  );
}

import type { FailedJob, FailuresRequest } from '../../../shared/contract/jobs.ts';
import { counted } from '../../../shared/quantities.ts';
import { usePagedRow } from '../../bridge/paged-rows.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Keys } from '../../kit/controls/keys.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { CitationLink } from '../../records/citation-link.tsx';
import { evidenceKeys } from '../../records/evidence.ts';
import { PendingRow } from '../../records/record-row.tsx';
import { amend, go } from '../../state/navigation.ts';
import { useDisplayZone } from '../../state/session.ts';
import { Time } from '../../widgets/time.tsx';
import { GROUPING_NAMES, groupName } from './group-names.ts';
import styles from './jobs.module.css';

/** A job's life starts before the range that its end lies in, so the range is dropped. */
const follow = ({ id }: FailedJob) => go('follow', { field: 'job', value: id }, null);

function JobRow({ request, index }: { request: FailuresRequest; index: number }) {
  const { row, error } = usePagedRow('jobs.failures', { request }, index);
  if (!row) return <PendingRow error={error} />;
  return (
    <div className={styles.job}>
      <span>job {row.id}</span>
      <Muted>
        <Time time={row.time} />
      </Muted>
      <span>{row.outcome}</span>
      <span title={row.nodes}>{row.nodes}</span>
      <code>{row.citation.text.replace(/\s+/g, ' ')}</code>
    </div>
  );
}

interface FailedJobsProps {
  request: FailuresRequest;
  count: number;
  cursor: number | null;
}

export function FailedJobs({ request, count, cursor }: FailedJobsProps) {
  const { group } = request;
  const zone = useDisplayZone();
  const selected = count === 0 ? null : Math.min(cursor ?? 0, count - 1);
  const { row } = usePagedRow('jobs.failures', { request }, selected);
  return (
    <Pane label="Failed jobs">
      <Toolbar>
        <h2 className={styles.title}>
          {counted(count, 'failed job')}
          {group && `: ${GROUPING_NAMES[group.by]} ${groupName(group.by, group.key, zone)}`}
        </h2>
        {group && (
          <Button variant="link" onPress={() => amend('jobs', { group: null, row: null })}>
            Show all
          </Button>
        )}
        <Spacer />
        {row && <CitationLink place={row.citation} />}
        {row && (
          <Button onPress={() => follow(row)}>
            Follow job {row.id} <Keys keys="Enter" />
          </Button>
        )}
      </Toolbar>
      {count > 0 && (
        <VirtualList
          key={JSON.stringify(request)}
          label="Failed jobs"
          count={count}
          cursor={selected}
          onCursor={(at) => amend('jobs', { row: at })}
          onActivate={() => row && follow(row)}
          onKeyDown={evidenceKeys(
            async () => (row ? [row.citation] : []),
            () => amend('jobs', { group: null, row: null }),
          )}
        >
          {(index) => <JobRow request={request} index={index} />}
        </VirtualList>
      )}
    </Pane>
  );
}

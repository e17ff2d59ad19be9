import { X } from 'lucide-react';
import type { ClusterPart, ClusterRow } from '../../../shared/contract/cluster.ts';
import type { StateSpan } from '../../../shared/history.ts';
import { counted } from '../../../shared/quantities.ts';
import { fieldTerm, quoteValue } from '../../../shared/query/write.ts';
import type { TimeRange } from '../../../shared/time.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { Keys } from '../../kit/controls/keys.tsx';
import { Muted, Pane, Scroller, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { Citations } from '../../records/citations.tsx';
import { amend, go, setRange } from '../../state/navigation.ts';
import { useDisplayZone } from '../../state/session.ts';
import { formatDuration, formatRange } from '../../text/times.ts';
import styles from './cluster.module.css';
import { titleOf } from './member-row.tsx';

export const deselect = () => amend('cluster', { row: null, at: null });

/** A subject's own records, and those that name it. */
export function searchRecords(
  part: ClusterPart,
  { name, host }: ClusterRow,
  period: TimeRange | null,
) {
  const terms =
    part === 'nodes'
      ? [fieldTerm('host', name), fieldTerm('node', name)]
      : [fieldTerm('source', name)];
  const naming = [...terms, quoteValue(name)].join(' OR ');
  go('search', { query: host === null ? naming : `${fieldTerm('host', host)} ${naming}` }, period);
}

function lengthOf({ from, to, ended }: StateSpan): string {
  if (!ended) return 'no recovery is logged';
  return from === null || to === null ? 'over' : `for ${formatDuration(to - from)}`;
}

function SpanRecords({ span }: { span: StateSpan }) {
  const { state, planned, reason, began, ended } = span;
  const citations = ended ? [began, ended] : [began];
  return (
    <div className={styles.span}>
      <p>
        <strong>
          {state}
          {planned && ' on request'}
        </strong>
        {reason && `: ${reason}`} <Muted>({lengthOf(span)})</Muted>
      </p>
      <Citations citations={citations} count={citations.length} />
    </div>
  );
}

interface MemberRecordsProps {
  part: ClusterPart;
  row: ClusterRow;
  /** Null for all time. */
  period: TimeRange | null;
}

export function MemberRecords({ part, row, period }: MemberRecordsProps) {
  const zone = useDisplayZone();
  const answer = useCall('cluster.spans', { key: row.key, range: period });
  return (
    <Pane label="Records">
      <Toolbar>
        <h2 className={styles.title}>{titleOf(row)}</h2>
        <Muted>{period ? formatRange(period, zone) : 'All time'}</Muted>
        <Spacer />
        {period && <Button onPress={() => setRange(period)}>Pick this period</Button>}
        <Button onPress={() => searchRecords(part, row, period)}>
          Search its records <Keys keys="Enter" />
        </Button>
        <IconButton icon={X} label="Close" onPress={deselect} />
      </Toolbar>
      <Answer to={answer}>
        {({ spans, count }) => (
          <Scroller label="States">
            {count === 0 && (
              <Muted>No record shows it in a bad state{period && ' in this period'}.</Muted>
            )}
            {spans.map((span, index) => (
              <SpanRecords key={index} span={span} />
            ))}
            {count > spans.length && (
              <Muted>
                Choose a cell to see the {counted(count - spans.length, 'earlier state')}.
              </Muted>
            )}
          </Scroller>
        )}
      </Answer>
    </Pane>
  );
}

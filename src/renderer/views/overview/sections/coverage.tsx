import { useRef, useState } from 'react';
import type { Buckets, Coverage as Covered } from '../../../../shared/contract/workbench.ts';
import type { Incident } from '../../../../shared/incidents.ts';
import { counted, formatCompact } from '../../../../shared/quantities.ts';
import { DAY, utcMs, type TimeRange } from '../../../../shared/time.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Toggle } from '../../../kit/controls/button.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { LongName } from '../../../kit/display/long-name.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { useSize } from '../../../kit/use-size.ts';
import { useRange } from '../../../state/navigation.ts';
import { useCase, useDisplayZone, useIsRead } from '../../../state/session.ts';
import { baseName } from '../../../text/paths.ts';
import { timeTicks } from '../../../text/time-ticks.ts';
import { formatDuration, formatRange, formatTime } from '../../../text/times.ts';
import styles from '../overview.module.css';
import { PageSection, ONCE_READ } from '../page-section.tsx';
import { HostLink } from './hosts.tsx';
import { Table } from './table.tsx';

/** A week, by the hour. */
const MOST_BUCKETS = 168;
const NEAR_MS = 2 * DAY;
const TICK_PIXELS = 110;

/** A strip's width, in units of the narrowest cell. */
const STRIP_UNITS = 400;

const shareAt = (time: number, { from, bucketMs, length }: Buckets) =>
  (time - from) / (bucketMs * length);

function Axis({ buckets }: { buckets: Buckets }) {
  const axis = useRef<HTMLDivElement>(null);
  const { width } = useSize(axis);
  const { from, bucketMs, length } = buckets;
  const ticks = timeTicks(from, from + bucketMs * length, useDisplayZone(), width / TICK_PIXELS);
  const fits = (time: number) => (1 - shareAt(time, buckets)) * width > TICK_PIXELS / 2;
  return (
    <div ref={axis} className={styles.axis}>
      {ticks.map(({ time, label }) => (
        <span key={time} style={{ left: `${100 * shareAt(time, buckets)}%` }}>
          {fits(time) && label}
        </span>
      ))}
    </div>
  );
}

interface StripProps {
  log: Covered['logs'][number];
  buckets: Buckets;
  /** The time of the incident. */
  marked: number | undefined;
}

/** A cell for each bucket that holds a record, the darker the more. It ends where the log ends. */
function Strip({ log: { counts, span }, buckets, marked }: StripProps) {
  const zone = useDisplayZone();
  const busiest = Math.log1p(Math.max(...counts));
  const xOf = (time: number) => STRIP_UNITS * shareAt(time, buckets);
  function cell(count: number, index: number) {
    const start = buckets.from + index * buckets.bucketMs;
    const left = xOf(Math.max(start, span.from));
    const right = xOf(Math.min(start + buckets.bucketMs, span.to));
    const opacity = 0.3 + (0.5 * Math.log1p(count)) / busiest;
    return (
      <rect
        key={index}
        x={Math.min(left, STRIP_UNITS - 1)}
        width={Math.max(right - left, 1)}
        y={3}
        height={10}
        opacity={opacity}
      >
        <title>{`${formatTime(start, zone, 'minute')}: ${counted(count, 'record')}`}</title>
      </rect>
    );
  }
  return (
    <svg
      aria-label={formatRange(span, zone)}
      className={styles.strip}
      viewBox={`0 0 ${STRIP_UNITS} 16`}
      preserveAspectRatio="none"
    >
      {counts.map((count, index) => count > 0 && cell(count, index))}
      {marked !== undefined && <line x1={xOf(marked)} x2={xOf(marked)} y1={0} y2={16} />}
    </svg>
  );
}

function Logs({ coverage, incident }: { coverage: Covered; incident: Incident | undefined }) {
  const named = new Set<string | null>(incident?.hosts);
  const logs = coverage.logs.toSorted(
    (one, other) => +named.has(other.host) - +named.has(one.host),
  );
  const columns = [
    { title: 'Host', width: '13%' },
    { title: 'Log', width: '19%' },
    { title: 'All records', width: '84px' },
    { title: <Axis buckets={coverage} /> },
  ];
  return (
    <Table noun="logs" columns={columns} items={logs} textOf={({ host, log }) => `${host} ${log}`}>
      {(log) => (
        <>
          <td>
            <HostLink host={log.host} />
          </td>
          <td>
            <LongName name={baseName(log.log)} title={log.files.join('\n')} />
          </td>
          <td>{formatCompact(log.records)}</td>
          <td>
            <Strip log={log} buckets={coverage} marked={incident?.span?.from} />
          </td>
        </>
      )}
    </Table>
  );
}

/** The days around the incident, or else the last ones. Null where the case is no longer. */
function nearPeriod(span: TimeRange | null, incident: Incident | undefined): TimeRange | null {
  if (span === null || span.to - span.from <= NEAR_MS) return null;
  const middle = incident?.span?.from ?? span.to;
  const from = Math.max(span.from, Math.min(middle - NEAR_MS / 2, span.to - NEAR_MS));
  return { from: utcMs(from), to: utcMs(from + NEAR_MS) };
}

/** Which logs cover which hours. An event log may go back years, so it starts near the trouble. */
export function Coverage({ incident }: { incident: Incident | undefined }) {
  const [showsAll, setShowsAll] = useState(false);
  const picked = useRange();
  const near = nearPeriod(useCase().span, incident);
  const range = picked ?? (showsAll ? null : near);
  const zone = useDisplayZone();
  const isRead = useIsRead();
  const answer = useCall(
    'coverage.get',
    { range, most: MOST_BUCKETS },
    { enabled: isRead, keepPrevious: true },
  );
  if (!isRead) return <PageSection id="coverage" summary={ONCE_READ} />;
  const legend = answer.data && [
    `In steps of ${formatDuration(answer.data.bucketMs)}`,
    range && formatRange(range, zone),
    incident?.span && 'a red line where the incident begins',
  ];
  const toggle = near && !picked && (
    <Toggle isSelected={showsAll} onChange={setShowsAll}>
      Whole case
    </Toggle>
  );
  return (
    <PageSection id="coverage" summary={legend?.filter(Boolean).join(' · ')} actions={toggle}>
      <Answer to={answer}>
        {(coverage) =>
          coverage ? (
            <Logs coverage={coverage} incident={incident} />
          ) : (
            <Muted>No record has a time{range && ' in this period'}.</Muted>
          )
        }
      </Answer>
    </PageSection>
  );
}

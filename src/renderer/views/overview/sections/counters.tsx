import { useRef, useState } from 'react';
import type { CounterChart, CounterCharts } from '../../../../shared/contract/counters.ts';
import type { Incident } from '../../../../shared/incidents.ts';
import { counted } from '../../../../shared/quantities.ts';
import type { TimeRange } from '../../../../shared/time.ts';
import { useCall } from '../../../bridge/queries.ts';
import { FilterField, Select } from '../../../kit/controls/field.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { FirstFew } from '../../../kit/display/page.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { useSize } from '../../../kit/use-size.ts';
import { useRange } from '../../../state/navigation.ts';
import { useDisplayZone, useIsRead } from '../../../state/session.ts';
import { someOf } from '../../../text/lists.ts';
import { formatRange, formatTime } from '../../../text/times.ts';
import { useRangeDrag } from '../../../widgets/use-range-drag.ts';
import { AxisLabels } from '../../timeline/axis.tsx';
import { overlaps, scaleOf, withMargins } from '../../timeline/period.ts';
import { showRecords } from '../../timeline/timeline-location.ts';
import { PageSection, ONCE_READ } from '../page-section.tsx';
import { CHART_HEIGHT, CounterLabel, CounterPlot } from './counter-chart.tsx';
import styles from './counters.module.css';

const FIRST_SHOWN = 6;
const USUAL_HOSTS = { id: '', label: 'The incident’s hosts' };

interface ChartsProps {
  charts: CounterChart[];
  range: TimeRange;
  incident: TimeRange | null;
}

function Charts({ charts, range, incident }: ChartsProps) {
  const zone = useDisplayZone();
  const axis = useRef<SVGSVGElement>(null);
  const scale = scaleOf(withMargins(range), useSize(axis).width);
  const { hovered, dragged, onPlot } = useRangeDrag(scale.width, scale.timeAt);
  const band = (period: TimeRange | null, className: string | undefined) =>
    period &&
    overlaps(period, scale.shown) && (
      <rect className={className} {...scale.boxOf(period)} height="100%" />
    );
  const row = (chart: CounterChart) => (
    <li key={`${chart.host}\n${chart.name}`} className={styles.row}>
      <CounterLabel chart={chart} hovered={hovered} />
      <svg aria-hidden height={CHART_HEIGHT} {...onPlot((at) => showRecords(chart.host, null, at))}>
        {band(incident, styles.incident)}
        {band(
          dragged ?? (hovered === null ? null : { from: hovered, to: hovered }),
          styles.pointer,
        )}
        <CounterPlot chart={chart} scale={scale} />
      </svg>
    </li>
  );
  return (
    <div>
      <div className={styles.row}>
        <Muted>{hovered !== null && formatTime(hovered, zone)}</Muted>
        <svg ref={axis} aria-hidden height={22}>
          {scale.width > 0 && <AxisLabels scale={scale} />}
        </svg>
      </div>
      <FirstFew of={charts} count={FIRST_SHOWN}>
        {(shown) => (
          <ul aria-label="Charts" className={styles.charts}>
            {shown.map(row)}
          </ul>
        )}
      </FirstFew>
    </div>
  );
}

function Body({ counters, incident }: { counters: CounterCharts; incident: TimeRange | null }) {
  const zone = useDisplayZone();
  const { charts, count, range, covered, hosts, isCut, collect } = counters;
  if (!range || !covered) return <Muted>The case has none. {collect.join(' ')}</Muted>;
  const whose = someOf(hosts.map((host) => host ?? 'an unnamed host'));
  if (charts.length === 0) {
    return (
      <Muted>
        No counter fits. Those of {whose} cover {formatRange(covered, zone)}.
      </Muted>
    );
  }
  const remarks = [
    incident && 'Red marks the incident, and grey what was usual before it.',
    'Drag to zoom in.',
    count > charts.length && `Filter to reach all ${counted(count, 'counter')}.`,
    isCut && 'Earlier samples are too many, and are left out. Pick their period to see them.',
  ];
  return (
    <>
      <Charts charts={charts} range={range} incident={incident} />
      <Muted>{remarks.filter(Boolean).join(' ')}</Muted>
    </>
  );
}

/** The counters of the incident's hosts, around its start or over the picked range. */
export function Counters({ incident }: { incident: Incident | undefined }) {
  const [isRead, range] = [useIsRead(), useRange()];
  const [filter, setFilter] = useState('');
  const [host, setHost] = useState(USUAL_HOSTS.id);
  const hosts = host === USUAL_HOSTS.id ? (incident?.hosts ?? []) : [host];
  const span = incident?.span ?? null;
  const answer = useCall(
    'counters.charts',
    { hosts, incident: span, range, filter },
    { enabled: isRead, keepPrevious: true },
  );
  if (!isRead) return <PageSection id="counters" summary={ONCE_READ} />;
  const allHosts = answer.data?.allHosts ?? [];
  const options = allHosts.flatMap((name) => (name === null ? [] : { id: name, label: name }));
  const actions = allHosts.length > 0 && (
    <span className={styles.choices}>
      {options.length > 1 && (
        <Select
          label="Whose counters"
          hideLabel
          options={[USUAL_HOSTS, ...options]}
          value={host}
          onChange={setHost}
        />
      )}
      <FilterField label="Filter the counters" value={filter} onChange={setFilter} />
    </span>
  );
  return (
    <PageSection id="counters" actions={actions}>
      <Answer to={answer}>{(counters) => <Body counters={counters} incident={span} />}</Answer>
    </PageSection>
  );
}

import type { CounterChart, Sample } from '../../../../shared/contract/counters.ts';
import { formatBounds, formatValue } from '../../../../shared/quantities.ts';
import { Badge } from '../../../kit/display/badge.tsx';
import type { Scale } from '../../timeline/period.ts';
import styles from './counters.module.css';

export const CHART_HEIGHT = 44;
const MARGIN = 5;

/** From zero, so that a steady counter's jitter does not look like a swing. */
function yScaleOf({ bounds, usual }: CounterChart) {
  const low = Math.min(0, bounds.low);
  const high = Math.max(bounds.high, usual?.high ?? 0);
  const room = CHART_HEIGHT - 2 * MARGIN;
  return (value: number) => CHART_HEIGHT - MARGIN - (room * (value - low)) / (high - low || 1);
}

function valueAt({ runs }: CounterChart, time: number): number | undefined {
  const run = runs.find((each) => each[0]![0] <= time && time <= each.at(-1)![0]);
  const distance = ([at]: Sample) => Math.abs(at - time);
  return run?.reduce((a, b) => (distance(b) < distance(a) ? b : a))[1];
}

function readingOf(chart: CounterChart, hovered: number | null): string {
  const { bounds, usual, departure } = chart;
  if (hovered !== null) {
    const value = valueAt(chart, hovered);
    return value === undefined ? 'no sample' : formatValue(value);
  }
  if (!departure) return formatBounds(bounds);
  return `${formatValue(departure[1])}, usually ${formatBounds(usual!)}`;
}

export function CounterLabel(props: { chart: CounterChart; hovered: number | null }) {
  const { name, host, departure } = props.chart;
  return (
    <span className={styles.label}>
      <b title={name}>{name}</b>
      <span>
        {departure && <Badge tone="warning">unusual</Badge>}
        {[host, readingOf(props.chart, props.hovered)].filter(Boolean).join(' · ')}
      </span>
    </span>
  );
}

export function CounterPlot({ chart, scale }: { chart: CounterChart; scale: Scale }) {
  const { runs, usual, departure } = chart;
  const yOf = yScaleOf(chart);
  const pointOf = ([time, value]: Sample) =>
    `${scale.xOf(time).toFixed(1)} ${yOf(value).toFixed(1)}`;
  // `h0` makes a lone sample a dot.
  const line = runs.map((run) => `M${run.map(pointOf).join('L')}h0`).join('');
  const floorAt = ([time]: Sample) => pointOf([time, 0]);
  const area = runs.map(
    (run) => `M${floorAt(run[0]!)}L${run.map(pointOf).join('L')}L${floorAt(run.at(-1)!)}z`,
  );
  return (
    <>
      {usual && (
        <rect
          className={styles.usual}
          width="100%"
          y={yOf(usual.high)}
          height={yOf(usual.low) - yOf(usual.high)}
        />
      )}
      <path className={styles.area} d={area.join('')} />
      <path className={styles.line} d={line} />
      {departure && (
        <circle
          className={styles.departure}
          cx={scale.xOf(departure[0])}
          cy={yOf(departure[1])}
          r={3}
        />
      )}
    </>
  );
}

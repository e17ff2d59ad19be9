import { useRef } from 'react';
import type { Histogram, SearchRequest } from '../../../shared/contract/search.ts';
import { LEVELS } from '../../../shared/model.ts';
import { counted, formatCount } from '../../../shared/quantities.ts';
import { utcMs, type UtcMs } from '../../../shared/time.ts';
import { useCall } from '../../bridge/queries.ts';
import { levelColor } from '../../kit/display/badge.tsx';
import { useSize } from '../../kit/use-size.ts';
import { searchAtTime } from '../../state/search.ts';
import { useDisplayZone } from '../../state/session.ts';
import { timeTicks } from '../../text/time-ticks.ts';
import { formatDuration, formatRange } from '../../text/times.ts';
import { useRangeDrag } from '../../widgets/use-range-drag.ts';
import { HistogramBars } from './histogram-bars.tsx';
import styles from './histogram-chart.module.css';

const BARS_HEIGHT = 52;
const TICK_SPACING = 110;
const CHARACTER_WIDTH = 7;

function Legend({ histogram, bucket }: { histogram: Histogram; bucket: number | null }) {
  return LEVELS.toReversed().map((level) => {
    const counts = histogram.counts[level];
    const count = bucket === null ? counts.reduce((sum, one) => sum + one, 0) : counts[bucket]!;
    return (
      count > 0 && (
        <span key={level} className={styles.key}>
          <i style={{ background: levelColor(level) }} />
          {formatCount(count)} {level}
        </span>
      )
    );
  });
}

function Axis({ from, length, width }: { from: number; length: number; width: number }) {
  const ticks = timeTicks(from, from + length, useDisplayZone(), width / TICK_SPACING);
  const placed = ticks.map(({ time, label }) => ({ x: ((time - from) / length) * width, label }));
  return (
    <g transform={`translate(0 ${BARS_HEIGHT})`}>
      <path className={styles.axis} d={`M0 0.5h${width}`} />
      {placed.map(({ x, label }, index) => (
        <g key={index} transform={`translate(${Math.round(x) + 0.5} 0)`}>
          <path className={styles.axis} d="M0 0v6" />
          {x < width - label.length * CHARACTER_WIDTH && (
            <text x={4} y={14}>
              {label}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

/** The bar that a time falls in, and its period. */
function barAt({ from, bucketMs, counts }: Histogram, time: UtcMs) {
  const bucket = Math.min(counts.info.length - 1, Math.floor((time - from) / bucketMs));
  const start = from + bucket * bucketMs;
  return { bucket, from: utcMs(start), to: utcMs(start + bucketMs) };
}

interface ChartProps {
  histogram: Histogram;
  untimed: number;
  marker: UtcMs | null;
}

function Chart({ histogram, untimed, marker }: ChartProps) {
  const zone = useDisplayZone();
  const plot = useRef<SVGSVGElement>(null);
  const { width } = useSize(plot);
  const { from, bucketMs } = histogram;
  const length = histogram.counts.info.length * bucketMs;
  const xOf = (time: number) => ((time - from) / length) * width;
  const timeAt = (x: number) => utcMs(Math.round(from + (x / width) * length));
  const { hovered, dragged, onPlot } = useRangeDrag(width, timeAt);
  const bar = hovered === null || dragged ? null : barAt(histogram, hovered);
  const marked = dragged ?? bar;
  return (
    <>
      <figcaption className={styles.caption}>
        <span className={styles.hint}>
          {marked
            ? formatRange(marked, zone)
            : `Each bar is ${formatDuration(bucketMs)}. Drag to pick a range, click to go there.`}
        </span>
        <Legend histogram={histogram} bucket={bar?.bucket ?? null} />
        {untimed > 0 && !marked && <span>{counted(untimed, 'record')} with no time</span>}
      </figcaption>
      <svg
        ref={plot}
        aria-hidden
        className={styles.plot}
        {...onPlot((time) => searchAtTime(barAt(histogram, time).from))}
      >
        <HistogramBars histogram={histogram} width={width} height={BARS_HEIGHT} />
        {marked && (
          <rect
            className={styles.marked}
            x={xOf(marked.from)}
            width={xOf(marked.to) - xOf(marked.from)}
            height={BARS_HEIGHT}
          />
        )}
        {marker !== null && (
          <path className={styles.marker} d={`M${xOf(marker)} 0v${BARS_HEIGHT}`} />
        )}
        <Axis from={from} length={length} width={width} />
      </svg>
    </>
  );
}

/** `marker` is the time of the selected record. */
export function HistogramChart({
  request,
  marker,
}: {
  request: SearchRequest;
  marker: UtcMs | null;
}) {
  const { data, error } = useCall('search.summary', request);
  if (data?.histogram === null) return null;
  return (
    <figure aria-label="Matches over time" className={styles.chart}>
      {data?.histogram && (
        <Chart histogram={data.histogram} untimed={data.untimed} marker={marker} />
      )}
      {error && <p className={styles.caption}>{error.message}</p>}
    </figure>
  );
}

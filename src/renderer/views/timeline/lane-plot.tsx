import { memo, type PointerEvent } from 'react';
import type { Buckets, Lane, LaneId } from '../../../shared/contract/workbench.ts';
import { useCall } from '../../bridge/queries.ts';
import { HistogramBars } from '../search/histogram-bars.tsx';
import { OUTLINES } from './markers/marker-icons.tsx';
import { KIND_NAMES, isIncident, type Marker } from './markers/markers.ts';
import { useSilences } from './markers/use-silences.ts';
import { overlaps, type Scale } from './period.ts';
import styles from './timeline.module.css';

export const LANE_HEIGHT = 48;

const MARKS_HEIGHT = 14;
const BARS_HEIGHT = 28;
const BASELINE = MARKS_HEIGHT + BARS_HEIGHT;
const BAR_PITCH = 4;
const MARK_PITCH = 6;
const SETTLE_MS = 30;

/** Bars that were counted for another zoom are stretched until the new ones come, up to this. */
const MOST_STRETCH = 50;

function Volume({ volume, scale }: { volume: Buckets & Lane; scale: Scale }) {
  const left = scale.xOf(volume.from);
  const width = scale.xOf(volume.from + volume.length * volume.bucketMs) - left;
  const covered = volume.covered.filter((span) => overlaps(span, scale.shown));
  return (
    <>
      {covered.map((span, index) => (
        <rect
          key={index}
          className={styles.covered}
          {...scale.boxOf(span)}
          y={BASELINE}
          height={2}
        />
      ))}
      {width < MOST_STRETCH * scale.width && (
        <g transform={`translate(${left} ${MARKS_HEIGHT})`}>
          <HistogramBars histogram={volume} width={width} height={BARS_HEIGHT} />
        </g>
      )}
    </>
  );
}

/** Of marks that would hide one another, one is drawn. */
export function inSight(markers: Marker[], scale: Scale): Marker[] {
  const cellOf = (time: number) => Math.round(scale.xOf(time) / MARK_PITCH);
  const shown = markers.filter((marker) => overlaps(marker, scale.shown));
  const cells = shown.map(
    (one) => [`${one.kind} ${cellOf(one.from)} ${cellOf(one.to)}`, one] as const,
  );
  return [...new Map(cells).values()];
}

interface MarkProps {
  marker: Marker;
  scale: Scale;
  onPick(marker: Marker): void;
}

function Title({ marker: { kind, text } }: Pick<MarkProps, 'marker'>) {
  return <title>{`${KIND_NAMES[kind]}: ${text}`}</title>;
}

/** One log's silence only underlines its host's lane, where the other logs go on. */
function Silence({ marker, scale, fillsLane }: Omit<MarkProps, 'onPick'> & { fillsLane: boolean }) {
  const level = fillsLane
    ? { y: MARKS_HEIGHT, height: BARS_HEIGHT }
    : { y: BASELINE + 2, height: 3 };
  const className = fillsLane ? styles.mark : styles.underline;
  return (
    <rect className={className} data-kind="silence" {...scale.boxOf(marker, 3)} {...level}>
      <Title marker={marker} />
    </rect>
  );
}

export function Mark({ marker, scale, onPick }: MarkProps) {
  const { kind, from } = marker;
  const props = {
    className: styles.mark,
    'data-kind': kind,
    children: <Title marker={marker} />,
    onPointerDown(event: PointerEvent) {
      event.stopPropagation();
      onPick(marker);
    },
  };
  if (isIncident(marker)) {
    return <rect {...props} {...scale.boxOf(marker, 6)} y={6} height={12} rx={2} />;
  }
  if (kind === 'finding') {
    return <rect {...props} {...scale.boxOf(marker, 10)} y={4} height={6} rx={2} />;
  }
  return <path {...props} d={OUTLINES[kind]} transform={`translate(${scale.xOf(from)} 7)`} />;
}

interface LanePlotProps extends LaneId, Pick<MarkProps, 'scale' | 'onPick'> {
  /** Findings, boots and restarts, which only a host's own lane shows. */
  markers: Marker[] | undefined;
}

/** What is drawn in one lane. */
export const LanePlot = memo(function Plot({ host, log, markers, scale, onPick }: LanePlotProps) {
  const most = Math.max(4, Math.min(1000, Math.round(scale.width / BAR_PITCH)));
  const volume = useCall(
    'timeline.lane',
    { lane: { host, log }, range: scale.shown, most },
    { keepPrevious: true, settleMs: SETTLE_MS },
  );
  const silences = useSilences([host]).silences.filter((one) => log === null || one.log === log);
  return (
    <>
      {inSight(silences, scale).map((one) => (
        <Silence key={one.id} marker={one} scale={scale} fillsLane={log !== null} />
      ))}
      <g className={styles.volume}>
        {volume.data && <Volume volume={volume.data} scale={scale} />}
      </g>
      {inSight(markers ?? [], scale).map((one) => (
        <Mark key={one.id} marker={one} scale={scale} onPick={onPick} />
      ))}
      {volume.error && (
        <text x={8} y={28}>
          {volume.error.message}
        </text>
      )}
    </>
  );
});

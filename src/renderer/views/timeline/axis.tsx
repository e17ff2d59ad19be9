import type { TimeRange, UtcMs } from '../../../shared/time.ts';
import { useRange } from '../../state/navigation.ts';
import { useDisplayZone } from '../../state/session.ts';
import { timeTicks } from '../../text/time-ticks.ts';
import { overlaps, type Scale } from './period.ts';
import styles from './timeline.module.css';

const TICK_SPACING = 110;
const CHARACTER_WIDTH = 7;

function useTicks({ shown, width, xOf }: Scale) {
  const ticks = timeTicks(shown.from, shown.to, useDisplayZone(), width / TICK_SPACING);
  return ticks.map(({ time, label }) => ({ x: Math.round(xOf(time)) + 0.5, label }));
}

export function AxisLabels({ scale }: { scale: Scale }) {
  return useTicks(scale)
    .filter(({ x, label }) => x < scale.width - label.length * CHARACTER_WIDTH)
    .map(({ x, label }) => (
      <text key={x} x={x + 4} y={17}>
        {label}
      </text>
    ));
}

interface GuidesProps {
  scale: Scale;
  hovered: UtcMs | null;
  /** What is being dragged over, or the marker that is selected. */
  marked: TimeRange | null;
}

/** What runs across all lanes: the grid, the picked range and the pointer. */
export function Guides({ scale, hovered, marked }: GuidesProps) {
  const range = useRange();
  const rule = (x: number, className: string | undefined) => (
    <line key={x} className={className} x1={x} x2={x} y2="100%" />
  );
  const band = (period: TimeRange | null, className: string | undefined) =>
    period &&
    overlaps(period, scale.shown) && (
      <rect className={className} {...scale.boxOf(period, 1)} y={-1} height="101%" />
    );
  return (
    <svg aria-hidden className={styles.guides}>
      {useTicks(scale).map(({ x }) => rule(x, styles.grid))}
      {band(range, styles.picked)}
      {band(marked, styles.marked)}
      {hovered !== null && rule(scale.xOf(hovered), styles.pointer)}
    </svg>
  );
}

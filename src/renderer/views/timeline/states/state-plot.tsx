import { memo } from 'react';
import type { SpanOutline } from '../../../../shared/contract/workbench.ts';
import { formatCount } from '../../../../shared/quantities.ts';
import type { UtcMs } from '../../../../shared/time.ts';
import { lengthOf, overlaps, type Scale } from '../period.ts';
import { subjectsOverTime, type DrawnSpan } from './state-rows.ts';
import styles from './states.module.css';

export const STATE_HEIGHT = 24;

const BAR = { y: 4, height: 15 };
const THINNEST = 4;
const STEP_WIDTH = 3;
const CHARACTER_WIDTH = 6.5;

export const describeState = ({ state, planned }: SpanOutline) =>
  planned ? `${state}, planned` : state;

/** The span that is drawn on top at that time, or else the nearest in sight. */
export function spanNear(spans: DrawnSpan[], time: UtcMs, { shown }: Scale) {
  const distanceTo = ({ from, to }: DrawnSpan) => Math.max(0, from - time, time - to);
  return spans
    .filter((span) => overlaps(span, shown))
    .sort((a, b) => distanceTo(a) - distanceTo(b) || lengthOf(a) - lengthOf(b))[0];
}

interface PlotProps {
  spans: DrawnSpan[];
  scale: Scale;
}

/** The longest first, so that none hides a shorter one. Of those on the same pixels, one is drawn. */
function barsOf({ spans, scale }: PlotProps) {
  const bars = spans
    .filter((span) => overlaps(span, scale.shown))
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .map((span) => {
      const { x, width } = scale.boxOf(span, THINNEST);
      const key = `${Math.round(x)} ${Math.round(width)} ${span.outline.planned}`;
      return { key, x, width, outline: span.outline };
    });
  return [...new Map(bars.map((bar) => [bar.key, bar])).values()];
}

/** A bar for each span, with its state in words where there is room. */
export const SubjectPlot = memo(function Plot(props: PlotProps) {
  const bars = barsOf(props);
  return bars.map(({ key, x, width, outline }, index) => {
    const words = describeState(outline);
    const end = x + 8 + words.length * CHARACTER_WIDTH;
    const hasRoom =
      end <= x + width &&
      !bars.slice(index + 1).some((over) => over.x < end && over.x + over.width > x);
    return (
      <g
        key={key}
        className={styles.span}
        data-planned={outline.planned}
        data-ended={outline.hasEnded}
      >
        <title>{outline.hasEnded ? words : `${words}, with no recovery logged`}</title>
        <rect x={x} width={width} {...BAR} rx={2} />
        {hasRoom && (
          <text x={x + 4} y={15}>
            {words}
          </text>
        )}
      </g>
    );
  });
});

/** How many of a kind's subjects were out of service, and how many of them unplanned. */
export const GroupPlot = memo(function Plot({ spans, scale }: PlotProps) {
  const steps = Math.max(1, Math.round(scale.width / STEP_WIDTH));
  const all = subjectsOverTime(spans, scale.shown, steps);
  const unasked = spans.filter(({ outline }) => !outline.planned);
  const most = Math.max(...all);
  const baseline = BAR.y + BAR.height;

  function area(counts: number[]) {
    const heightOf = (count: number) => (count === 0 ? 0 : 2 + ((BAR.height - 2) * count) / most);
    const edge = counts.map(
      (count, step) => `V${baseline - heightOf(count)}H${((step + 1) * scale.width) / steps}`,
    );
    return `M0 ${baseline}${edge.join('')}V${baseline}z`;
  }

  return (
    <g>
      <title>{`Up to ${formatCount(most)} at a time`}</title>
      <path className={styles.planned} d={area(all)} />
      <path className={styles.unplanned} d={area(subjectsOverTime(unasked, scale.shown, steps))} />
    </g>
  );
});

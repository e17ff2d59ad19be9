import { memo } from 'react';
import type { Histogram } from '../../../shared/contract/search.ts';
import { LEVELS } from '../../../shared/model.ts';
import { levelColor } from '../../kit/display/badge.tsx';

/** One error among a million lines must still show. */
const THINNEST = 2;

const totalAt = ({ counts }: Histogram, bucket: number) =>
  LEVELS.reduce((sum, level) => sum + (counts[level][bucket] ?? 0), 0);

/** Stacked with the most severe level on the baseline, where heights compare best. */
export const HistogramBars = memo(function Bars({
  histogram,
  width,
  height,
}: {
  histogram: Histogram;
  width: number;
  height: number;
}) {
  const totals = histogram.counts.info.map((_, bucket) => totalAt(histogram, bucket));
  const scale = (height - LEVELS.length * THINNEST) / Math.max(1, ...totals);
  const pitch = width / totals.length;
  const barWidth = Math.max(1, pitch > 3 ? pitch - 1 : pitch);
  const floors = totals.map(() => height);

  return LEVELS.toReversed().map((level) => {
    const outlines = histogram.counts[level].map((count, bucket) => {
      if (count === 0) return '';
      const tall = Math.max(THINNEST, count * scale);
      floors[bucket]! -= tall;
      return `M${bucket * pitch} ${floors[bucket]}h${barWidth}v${tall}h${-barWidth}z`;
    });
    return <path key={level} d={outlines.join('')} fill={levelColor(level)} />;
  });
});

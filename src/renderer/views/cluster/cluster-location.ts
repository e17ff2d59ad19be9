import type { Buckets } from '../../../shared/contract/workbench.ts';
import { utcMs, type TimeRange, type UtcMs } from '../../../shared/time.ts';
import type { ClusterParams } from '../../state/view-params.ts';

export const CLUSTER_DEFAULTS: ClusterParams = { tab: 'nodes', filter: '', row: null, at: null };

export function cellAt(buckets: Buckets | null, time: UtcMs | null): number | null {
  if (!buckets || time === null) return null;
  const cell = Math.floor((time - buckets.from) / buckets.bucketMs);
  return cell >= 0 && cell < buckets.length ? cell : null;
}

export const startOfCell = ({ from, bucketMs }: Buckets, cell: number) =>
  utcMs(from + cell * bucketMs);

export const periodOfCell = (buckets: Buckets, cell: number): TimeRange => ({
  from: startOfCell(buckets, cell),
  to: utcMs(startOfCell(buckets, cell + 1) - 0.001),
});

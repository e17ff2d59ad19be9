import { toIso, type UtcMs } from '../../shared/time.ts';
import { useDisplayZone } from '../state/session.ts';
import { formatTime, type Precision } from '../text/times.ts';

/** An instant in the case's display zone, with UTC as its tooltip. */
export function Time({ time, precision }: { time: UtcMs | null; precision?: Precision }) {
  const zone = useDisplayZone();
  if (time === null) return <span>no time</span>;
  return (
    <time dateTime={toIso(time)} title={toIso(time)}>
      {formatTime(time, zone, precision)}
    </time>
  );
}

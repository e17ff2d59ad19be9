import { formatCount } from '../../../shared/quantities.ts';
import { Mark, inSight } from './lane-plot.tsx';
import type { Marker } from './markers/markers.ts';
import { lengthOf, overlaps, type Scale } from './period.ts';
import styles from './states/states.module.css';
import type { OnLane } from './use-gestures.ts';

interface IncidentLaneProps {
  incidents: Marker[];
  scale: Scale;
  gestures: ReturnType<OnLane>;
  onPick(marker: Marker): void;
}

/** The keys reach the incidents through the list below. */
export function IncidentLane({ incidents, scale, gestures, onPick }: IncidentLaneProps) {
  const count = incidents.filter((incident) => overlaps(incident, scale.shown)).length;
  const some = count < incidents.length ? `${formatCount(count)} of ` : '';
  // So that none hides a shorter one, and no planned one an unplanned.
  const isPlanned = ({ kind }: Marker) => Number(kind === 'planned');
  const bottomFirst = incidents.toSorted(
    (one, other) => isPlanned(other) - isPlanned(one) || lengthOf(other) - lengthOf(one),
  );
  return (
    <div className={styles.incidents}>
      <span className={styles.label}>
        <b>Incidents</b>
        <small>{some + formatCount(incidents.length)}</small>
      </span>
      <svg aria-hidden className={styles.plot} {...gestures}>
        {inSight(bottomFirst, scale).map((incident) => (
          <Mark key={incident.id} marker={incident} scale={scale} onPick={onPick} />
        ))}
      </svg>
    </div>
  );
}

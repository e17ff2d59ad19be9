import styles from '../timeline.module.css';
import type { MarkerKind } from './markers.ts';

/** About the origin. Each kind has a shape of its own, as well as a colour. */
export const OUTLINES: Record<MarkerKind, string> = {
  incident: 'M-5 -5h10v10h-10z',
  planned: 'M-4.5 -4.5h9v9h-9z',
  finding: 'M-5 -3h10v6h-10z',
  silence: 'M-5 -4h10v8h-10z',
  change: 'M-1.5 -5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z',
  boot: 'M0 -5l5 9h-10z',
  shutdown: 'M0 5l5 -9h-10z',
  crash: 'M-5 -3l2 -2l3 3l3 -3l2 2l-3 3l3 3l-2 2l-3 -3l-3 3l-2 -2l3 -3z',
  start: 'M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0',
  exit: 'M0 -5l5 5l-5 5l-5 -5z',
};

export function KindIcon({ kind }: { kind: MarkerKind }) {
  return (
    <svg aria-hidden viewBox="-6 -6 12 12" className={styles.icon}>
      <path d={OUTLINES[kind]} className={styles.mark} data-kind={kind} />
    </svg>
  );
}

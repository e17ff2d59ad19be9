import { Eye, EyeOff } from 'lucide-react';
import type { Pattern } from '../../../shared/contract/workbench.ts';
import { counted, formatCount } from '../../../shared/quantities.ts';
import { LevelLabel, levelColor } from '../../kit/display/badge.tsx';
import { Time } from '../../widgets/time.tsx';
import { useHiding } from './patterns-location.ts';
import styles from './patterns.module.css';

const SPARKLINE_HEIGHT = 16;
const THINNEST = 2;

type PatternWithSparkline = Pattern & { sparkline: number[] };

function Sparkline({ sparkline, level }: PatternWithSparkline) {
  const scale = SPARKLINE_HEIGHT / Math.max(1, ...sparkline);
  const bars = sparkline.map((count, at) =>
    count === 0 ? '' : `M${at} ${SPARKLINE_HEIGHT}h0.9v${-Math.max(THINNEST, count * scale)}h-0.9z`,
  );
  return (
    <svg
      aria-hidden
      className={styles.sparkline}
      viewBox={`0 0 ${Math.max(1, sparkline.length)} ${SPARKLINE_HEIGHT}`}
      preserveAspectRatio="none"
    >
      <path d={bars.join('')} fill={levelColor(level === 'debug' ? 'info' : level)} />
    </svg>
  );
}

export function PatternHeadings() {
  return (
    <div className={styles.row} data-heading>
      <span />
      <span className={styles.count}>Count</span>
      <span>Level</span>
      <span>Pattern</span>
      <span>Hosts</span>
      <span>First</span>
      <span>Last</span>
      <span>Over time</span>
    </div>
  );
}

/** The eye is for the mouse. The keyboard has H, and the button below the list. */
export function PatternRow({ row }: { row: PatternWithSparkline }) {
  const { pattern, count, level, text, source, event, hosts, first, last } = row;
  const { isHidden, toggle } = useHiding(pattern);
  return (
    <span className={styles.row} data-hidden={isHidden}>
      <span
        aria-hidden
        className={styles.eye}
        title={isHidden ? 'Show in Search again' : 'Hide from Search'}
        onMouseDown={(press) => press.stopPropagation()}
        onDoubleClick={(press) => press.stopPropagation()}
        onClick={toggle}
      >
        {isHidden ? <EyeOff /> : <Eye />}
      </span>
      <span className={styles.count}>{formatCount(count)}</span>
      <span>
        <LevelLabel level={level} />
      </span>
      <span className={styles.pattern} title={text}>
        {event !== null && <span className={styles.muted}>{`${source ?? ''} ${event} `}</span>}
        {text}
      </span>
      <span>{hosts.length > 1 ? counted(hosts.length, 'host') : hosts[0]}</span>
      <span className={styles.muted}>
        <Time time={first} />
      </span>
      <span className={styles.muted}>{last !== null && <Time time={last} />}</span>
      <Sparkline {...row} />
    </span>
  );
}

import type { Harm, Incident } from '../../../../shared/incidents.ts';
import { SECOND, type TimeRange } from '../../../../shared/time.ts';
import { clamp } from '../../../kit/clamp.ts';
import { FirstFew } from '../../../kit/display/page.tsx';
import { useCase } from '../../../state/session.ts';
import { formatDuration } from '../../../text/times.ts';
import styles from './incident.module.css';

const FIRST_SHOWN = 5;

const roughly = (ms: number) => formatDuration(ms < SECOND ? ms : Math.ceil(ms / SECOND) * SECOND);

/** A harm runs from its first span to its last, and its subjects may have been well in between. */
function lengthOf({ from, to }: Harm, { state }: Incident, logsEnd: number | undefined): string {
  if (to !== null) return from === null ? 'start not logged' : `over within ${roughly(to - from)}`;
  if (state === 'over') return 'over, time not logged';
  const since = from === null || logsEnd === undefined ? 0 : logsEnd - from;
  return since < SECOND ? 'no end logged' : `no end logged in ${roughly(since)}`;
}

/** Where in the incident's time the harm lies. One with no end fades out. */
function Bar({ harm: { from, to }, span }: { harm: Harm; span: TimeRange | null }) {
  if (from === null || span === null) return <span />;
  const percentAt = (time: number) =>
    clamp((100 * (time - span.from)) / Math.max(1, span.to - span.from), 0, 100);
  const left = `min(${percentAt(from)}%, 100% - ${to === null ? 16 : 3}px)`;
  const right = `${to === null ? 0 : 100 - percentAt(to)}%`;
  return (
    <span aria-hidden className={styles.track}>
      <span data-endless={to === null} style={{ left, right }} />
    </span>
  );
}

export function Harms({ incident }: { incident: Incident }) {
  const logsEnd = useCase().span?.to;
  const { span, state } = incident;
  const drawn = span && state === 'open' ? { ...span, to: logsEnd ?? span.to } : span;
  return (
    <FirstFew of={incident.harms} count={FIRST_SHOWN}>
      {(shown) => (
        <ul aria-label="Harm" className={styles.harms} data-planned={incident.planned}>
          {shown.map((harm, index) => (
            <li key={index}>
              <span title={harm.names.join(', ')}>{harm.text}</span>
              <Bar harm={harm} span={drawn} />
              <span className={styles.length}>{lengthOf(harm, incident, logsEnd)}</span>
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

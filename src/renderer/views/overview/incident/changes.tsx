import { DAYS_LOOKED_BACK, type ChangeBefore } from '../../../../shared/changes.ts';
import { MINUTE, SECOND } from '../../../../shared/time.ts';
import { Muted } from '../../../kit/display/layout.tsx';
import { FirstFew, Passage } from '../../../kit/display/page.tsx';
import { CitationLink } from '../../../records/citation-link.tsx';
import { useDisplayZone } from '../../../state/session.ts';
import { someOf } from '../../../text/lists.ts';
import { formatDuration, formatRange } from '../../../text/times.ts';
import styles from './changes.module.css';

const FIRST_SHOWN = 4;

function howLongBefore({ earlierBy }: ChangeBefore): string {
  if (earlierBy === null) return 'about then';
  if (earlierBy < SECOND) return 'just before';
  const unit = earlierBy < 10 * MINUTE ? SECOND : MINUTE;
  return `${formatDuration(Math.round(earlierBy / unit) * unit)} before`;
}

function ChangeRow({ change }: { change: ChangeBefore }) {
  return (
    <li>
      <span className={styles.when} title={formatRange(change, useDisplayZone())}>
        {howLongBefore(change)}
      </span>
      <span>
        {change.text} {change.hosts.length > 0 && <Muted>· {someOf(change.hosts)}</Muted>}
      </span>
      <CitationLink place={change.citation} />
    </li>
  );
}

export function ChangesBefore({ changes }: { changes: ChangeBefore[] }) {
  if (changes.length === 0) return null;
  const aside = (
    <Muted>The last changes in the {DAYS_LOOKED_BACK} days before it. The Timeline has all.</Muted>
  );
  return (
    <Passage level={3} title="What changed" aside={aside}>
      <FirstFew of={changes} count={FIRST_SHOWN}>
        {(shown) => (
          <ul aria-label="Changes" className={styles.changes}>
            {shown.map((change) => (
              <ChangeRow key={change.text} change={change} />
            ))}
          </ul>
        )}
      </FirstFew>
    </Passage>
  );
}

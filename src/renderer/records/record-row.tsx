import { Pin } from 'lucide-react';
import { memo } from 'react';
import type { LogRecord } from '../../shared/model.ts';
import { classes } from '../kit/classes.ts';
import { LevelLabel } from '../kit/display/badge.tsx';
import { LongName } from '../kit/display/long-name.tsx';
import { baseName } from '../text/paths.ts';
import { Time } from '../widgets/time.tsx';
import { useIsPinned } from './evidence.ts';
import { Highlighted, HighlightedWords } from './highlight.tsx';
import styles from './record-row.module.css';

/** More than a row can show, even wrapped. */
const SHOWN_CHARACTERS = 2000;

interface RecordRowProps {
  /** Undefined while its page is on the way. */
  record: LogRecord | undefined;
  error?: Error | null;
  wraps?: boolean;
}

export function PendingRow({ error }: { error?: Error | null }) {
  return <span className={classes(styles.row, styles.muted)}>{error?.message ?? '…'}</span>;
}

/** One record as a row of a `VirtualList`. */
export const RecordRow = memo(function Row({ record, error, wraps }: RecordRowProps) {
  const isPinned = useIsPinned(record);
  if (!record) return <PendingRow error={error} />;
  const { time, level, host, source, event, file, message } = record;
  const origin = `${source ?? baseName(file)}${event === null ? '' : ` ${event}`}`;
  return (
    <span className={styles.row}>
      {isPinned && <Pin aria-label="Pinned" className={styles.pin} />}
      <span className={styles.time}>
        <Time time={time} precision="millisecond" />
      </span>
      <span>
        <LevelLabel level={level} />
      </span>
      <span className={styles.host}>{host !== null && <LongName name={host} />}</span>
      <span className={styles.source} title={origin}>
        <span>{source === null ? baseName(file) : <HighlightedWords text={source} />}</span>
        {event !== null && <b>{event}</b>}
      </span>
      <span className={classes(styles.message, wraps && styles.wraps)}>
        <Highlighted text={message.slice(0, SHOWN_CHARACTERS)} />
      </span>
    </span>
  );
});

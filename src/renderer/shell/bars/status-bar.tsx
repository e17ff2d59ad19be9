import { ProgressBar } from 'react-aria-components';
import type { Progress } from '../../../shared/model.ts';
import { counted, formatCount } from '../../../shared/quantities.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Spacer } from '../../kit/display/layout.tsx';
import { Spinner } from '../../kit/display/states.tsx';
import { perform } from '../../state/actions.ts';
import { go } from '../../state/navigation.ts';
import { useCase, useSession } from '../../state/session.ts';
import { formatRange } from '../../text/times.ts';
import styles from './bars.module.css';

const PHASES: Record<Progress['phase'], string> = {
  reading: 'Reading',
  diagnosing: 'Diagnosing',
  exporting: 'Exporting',
};

function JobProgress({ phase, fraction, detail }: Progress) {
  return (
    <>
      <ProgressBar
        aria-label={PHASES[phase]}
        className={styles.progress}
        isIndeterminate={fraction === null}
        value={(fraction ?? 0) * 100}
      >
        {({ valueText }) => (
          <>
            <span className={styles.detail}>{detail && `${detail} ·`}</span>
            <strong>
              {PHASES[phase]} {valueText}
            </strong>
            {fraction === null ? (
              <Spinner />
            ) : (
              <span className={styles.meter}>
                <span style={{ width: `${fraction * 100}%` }} />
              </span>
            )}
          </>
        )}
      </ProgressBar>
      <Button variant="link" onPress={() => perform('job.cancel')}>
        Cancel
      </Button>
    </>
  );
}

/** A case that must make its index again takes minutes to open, and has no status bar yet. */
export function OpeningBar() {
  const progress = useSession((session) => session.progress);
  return (
    progress && (
      <footer className={styles.status}>
        <span>Opening the case…</span>
        <Spacer />
        <JobProgress {...progress} />
      </footer>
    )
  );
}

export function StatusBar() {
  const { records, hosts, files, span, displayZone } = useCase();
  const progress = useSession((session) => session.progress);
  return (
    <footer className={styles.status}>
      <span>{counted(records, 'record')}</span>
      {hosts.length > 0 && <span>{counted(hosts.length, 'host')}</span>}
      {files.read > 0 && <span>{counted(files.read, 'file')} read</span>}
      {(['partial', 'skipped'] as const).map(
        (status) =>
          files[status] > 0 && (
            <Button key={status} variant="link" onPress={() => go('files', { show: status })}>
              {formatCount(files[status])} {status}
            </Button>
          ),
      )}
      <Spacer />
      {progress ? (
        <JobProgress {...progress} />
      ) : (
        span && <span>{formatRange(span, displayZone)}</span>
      )}
    </footer>
  );
}

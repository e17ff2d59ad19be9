import { CircleCheck } from 'lucide-react';
import { Button } from '../../kit/controls/button.tsx';
import { Empty } from '../../kit/display/states.tsx';
import { copyText } from '../../state/actions.ts';
import { Dialog, DialogActions } from '../../widgets/dialog.tsx';
import { SaveErrorLog } from '../fault-boundary.tsx';
import styles from './error-log-dialog.module.css';

function Entries({ log }: { log: string }) {
  const newestFirst = log.trim().split('\n\n').toReversed().join('\n\n');
  return (
    <>
      <p>
        Where Bundlescope itself has failed, newest first. The log holds no error messages, and no
        text or file name from a bundle, so it can leave the site.
      </p>
      <textarea readOnly aria-label="Entries" className={styles.log} value={newestFirst} />
      <DialogActions>
        <Button onPress={() => copyText(log)}>Copy</Button>
        <SaveErrorLog />
      </DialogActions>
    </>
  );
}

export function ErrorLogDialog({ log }: { log: string }) {
  return (
    <Dialog wide title="Error log">
      {log ? <Entries log={log} /> : <Empty icon={CircleCheck} title="No error has been logged" />}
    </Dialog>
  );
}

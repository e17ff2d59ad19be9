import { isCancellation, messageOf } from '../../../shared/errors.ts';
import { describeGaps } from '../../../shared/gaps.ts';
import { call } from '../../bridge/call.ts';
import { Button } from '../../kit/controls/button.tsx';
import { closeDialog, showDialogInTurn } from '../../state/dialogs.ts';
import { toast } from '../../state/toasts.ts';
import { baseName } from '../../text/paths.ts';
import { Dialog, DialogActions } from '../../widgets/dialog.tsx';
import styles from './report.module.css';

function tell(title: string, text: string) {
  showDialogInTurn(
    <Dialog wide title={title}>
      <p className={styles.outcome}>{text}</p>
      <DialogActions>
        <Button variant="primary" onPress={closeDialog}>
          OK
        </Button>
      </DialogActions>
    </Dialog>,
  );
}

/**
 * Asks where to, and starts the export, which the status bar shows and can cancel. `write` gives
 * the lines that the engineer should read afterwards.
 */
export async function exportFile(suggestedName: string, write: (out: string) => Promise<string[]>) {
  const out = await call('desktop.chooseSavePath', { suggestedName });
  if (out === null) return;
  const done = `Wrote ${baseName(out)}`;
  const writeAndRemark = async () => {
    const remarks = await write(out);
    const gaps = describeGaps((await call('case.summary')).gaps);
    return gaps ? [...remarks, gaps] : remarks;
  };
  writeAndRemark().then(
    (remarks) => (remarks.length > 0 ? tell(done, remarks.join('\n')) : toast(done)),
    (error: unknown) => isCancellation(error) || tell('The export failed', messageOf(error)),
  );
}

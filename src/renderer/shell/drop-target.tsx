import { PackageOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import { pathOf } from '../bridge/call.ts';
import { Button } from '../kit/controls/button.tsx';
import { Empty } from '../kit/display/states.tsx';
import { addInputs, openBundles } from '../state/case-actions.ts';
import { closeDialog, showDialogInTurn } from '../state/dialogs.ts';
import { useCase, useSession } from '../state/session.ts';
import { toast } from '../state/toasts.ts';
import { someOf } from '../text/lists.ts';
import { baseName } from '../text/paths.ts';
import { Dialog, DialogActions } from '../widgets/dialog.tsx';
import { isOnePackedCase, openFiles } from './dialogs/unpack-case-dialog.tsx';
import styles from './drop-target.module.css';

/** Asks, because adding by mistake would mix two customers' data. */
function DroppedDialog({ paths }: { paths: string[] }) {
  const { name } = useCase();
  const choose = (action: typeof addInputs) => () => {
    closeDialog();
    void action(paths);
  };
  return (
    <Dialog title={`Add to ${name}?`}>
      <p>{someOf(paths.map(baseName))}</p>
      <DialogActions>
        <Button onPress={choose(openBundles)}>Open as a new case</Button>
        <Button variant="primary" onPress={choose(addInputs)}>
          Add to this case
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function receive(files: FileList) {
  const paths = [...files].map(pathOf);
  if (paths.length === 0 || paths.includes('')) {
    toast('What was dropped is not a file on disk. Save it first, then drop it here.', 'danger');
  } else if (useSession.getState().caseDir === null || isOnePackedCase(paths)) {
    void openFiles(paths);
  } else showDialogInTurn(<DroppedDialog paths={paths} />);
}

/** Makes the whole window take files and folders. */
export function DropTarget() {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && !!event.relatedTarget));
      if (event.type === 'drop') receive(event.dataTransfer.files);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className={styles.overlay}>
        <Empty icon={PackageOpen} title="Drop archives, folders or log files" />
      </div>
    )
  );
}

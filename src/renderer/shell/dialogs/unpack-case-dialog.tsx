import { useState } from 'react';
import { isPackedCase } from '../../../shared/packed-case.ts';
import { call } from '../../bridge/call.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { openBundles, openCase } from '../../state/case-actions.ts';
import { showDialogInTurn } from '../../state/dialogs.ts';
import { baseName } from '../../text/paths.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

export function UnpackCaseDialog({ file }: { file: string }) {
  const [passphrase, setPassphrase] = useState('');

  async function unpack() {
    const dir = await call('desktop.newCaseDir', { input: file });
    await call('case.unpack', { file, dir, passphrase });
    void openCase(dir);
  }

  return (
    <FormDialog
      title="Open a packed case"
      submitLabel="Open"
      canSubmit={passphrase !== ''}
      onSubmit={unpack}
    >
      <p>{baseName(file)} becomes a new case on this computer, no longer encrypted.</p>
      <TextField type="password" label="Passphrase" value={passphrase} onChange={setPassphrase} />
    </FormDialog>
  );
}

export const isOnePackedCase = (paths: string[]) => paths.length === 1 && paths.every(isPackedCase);

/** What is opened or dropped may be a packed case, and else is a bundle. */
export async function openFiles(paths: string[]) {
  if (isOnePackedCase(paths)) showDialogInTurn(<UnpackCaseDialog file={paths[0]!} />);
  else await openBundles(paths);
}

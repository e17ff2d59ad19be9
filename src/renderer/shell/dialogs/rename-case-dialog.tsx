import { useState } from 'react';
import type { KnownCase } from '../../../shared/contract/desktop.ts';
import { call } from '../../bridge/call.ts';
import { refresh } from '../../bridge/queries.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { FormDialog } from '../../widgets/dialog.tsx';

export function RenameCaseDialog({ dir, name: oldName }: Pick<KnownCase, 'dir' | 'name'>) {
  const [typed, setTyped] = useState(oldName);
  const name = typed.trim();

  async function rename() {
    await call('desktop.renameCase', { dir, name });
    await refresh('desktop.state');
  }

  return (
    <FormDialog
      title="Rename the case"
      submitLabel="Rename"
      canSubmit={name !== '' && name !== oldName}
      onSubmit={rename}
    >
      <TextField label="Name" hint="Its folder is renamed too." value={typed} onChange={setTyped} />
    </FormDialog>
  );
}

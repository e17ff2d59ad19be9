import { useState } from 'react';
import { formatBytes } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { Select } from '../../kit/controls/field.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { whileAdding } from '../../state/case-actions.ts';
import { useCase } from '../../state/session.ts';
import { toast } from '../../state/toasts.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

const NONE = { id: '', label: 'Choose one' };

export function RemoveInputDialog() {
  const { inputs } = useCase();
  const [name, setName] = useState(NONE.id);
  const options = inputs.map((input) => ({
    id: input.name,
    label: `${input.name} (${formatBytes(input.bytes)})`,
  }));

  async function remove() {
    await whileAdding(() => call('case.removeInput', { name }));
    toast(`Removed ${name}`);
  }

  return (
    <FormDialog
      title="Remove an input"
      submitLabel="Remove"
      canSubmit={name !== NONE.id}
      onSubmit={remove}
    >
      <Select label="Input" options={[NONE, ...options]} value={name} onChange={setName} />
      <Notice tone="warning">
        Its files leave the case, and so do the pins and evidence that cite them. This cannot be
        undone. The original on your disk stays.
      </Notice>
    </FormDialog>
  );
}

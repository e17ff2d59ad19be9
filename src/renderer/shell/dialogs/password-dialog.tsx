import { useState } from 'react';
import { UserError } from '../../../shared/errors.ts';
import { call } from '../../bridge/call.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { whileAdding } from '../../state/case-actions.ts';
import { useCase } from '../../state/session.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

export function PasswordDialog() {
  const { locked } = useCase();
  const [password, setPassword] = useState('');

  async function unlock() {
    await call('case.unlock', { password });
    const after = await call('case.summary');
    if (locked.every((archive) => after.locked.includes(archive))) {
      throw new UserError('That password does not open it.');
    }
  }

  return (
    <FormDialog
      title="Password needed"
      submitLabel="Unlock"
      canSubmit={password !== ''}
      onSubmit={() => whileAdding(unlock)}
    >
      <p>{locked.join(', ')}</p>
      <TextField
        type="password"
        label="Password"
        hint="It is used once and is not stored."
        value={password}
        onChange={setPassword}
      />
    </FormDialog>
  );
}

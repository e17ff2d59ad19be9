import { useState } from 'react';
import { call } from '../../bridge/call.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { FormDialog } from '../../widgets/dialog.tsx';

export function HideWordDialog() {
  const [word, setWord] = useState('');
  return (
    <FormDialog
      title="Hide a word"
      submitLabel="Hide"
      canSubmit={word.trim() !== ''}
      onSubmit={() => call('redaction.choose', { values: [word], choice: 'hide' })}
    >
      <TextField
        label="Word or phrase"
        hint="Such as a project's name. It is hidden in every export, in any letter case."
        maxLength={500}
        value={word}
        onChange={setWord}
      />
    </FormDialog>
  );
}

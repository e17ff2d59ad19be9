import { useState } from 'react';
import { UserError } from '../../../shared/errors.ts';
import {
  PACKED_ENDING,
  PASSPHRASE_WANTED,
  SHORTEST_PASSPHRASE,
} from '../../../shared/packed-case.ts';
import { call } from '../../bridge/call.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { exportFile } from '../../views/report/export-file.tsx';
import { useSignatures } from '../../views/report/signatures.tsx';
import { FormDialog } from '../../widgets/dialog.tsx';

/** The file is not named after the case, whose name is often the customer's. */
export function PackCaseDialog() {
  const [passphrase, setPassphrase] = useState('');
  const [repeated, setRepeated] = useState('');
  const { names, fields } = useSignatures();

  function pack() {
    if (passphrase.length < SHORTEST_PASSPHRASE) throw new UserError(PASSPHRASE_WANTED);
    if (passphrase !== repeated) throw new UserError('The two passphrases differ.');
    const write = async (out: string) =>
      (await call('case.pack', { out, passphrase, ...names })).warnings;
    return exportFile(`case${PACKED_ENDING}`, write);
  }

  return (
    <FormDialog title="Pack the case" submitLabel="Pack…" onSubmit={pack}>
      <p>One encrypted file holds the whole case, unredacted, with your notes and the aliases.</p>
      <TextField
        type="password"
        label="Passphrase"
        hint="It is not stored, and nothing opens the file without it."
        value={passphrase}
        onChange={setPassphrase}
      />
      <TextField type="password" label="The same again" value={repeated} onChange={setRepeated} />
      {fields}
    </FormDialog>
  );
}

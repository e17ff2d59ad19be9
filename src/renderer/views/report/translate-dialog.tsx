import { useState } from 'react';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { TextField } from '../../kit/controls/field.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { copyText } from '../../state/actions.ts';
import { Dialog, DialogActions } from '../../widgets/dialog.tsx';

export function TranslateDialog() {
  const [text, setText] = useState('');
  const options = { keepPrevious: true, settleMs: 100 };
  const { data: translated = '', error } = useCall('redaction.translate', { text }, options);
  return (
    <Dialog wide title="Translate a vendor’s reply">
      <TextField mono rows={9} label="The reply, with aliases" value={text} onChange={setText} />
      <TextField
        mono
        isReadOnly
        rows={9}
        label="With the real names"
        hint="Secrets were removed, not aliased, so they cannot be put back."
        value={translated}
        onChange={() => {}}
      />
      {error && <Notice tone="danger">{error.message}</Notice>}
      <DialogActions>
        <Button
          variant="primary"
          isDisabled={!translated}
          onPress={() => void copyText(translated)}
        >
          Copy
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import { call } from '../../bridge/call.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { perform } from '../../state/actions.ts';
import { createCase, whileAdding } from '../../state/case-actions.ts';
import { useSession } from '../../state/session.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { useDraft } from '../../widgets/use-draft.ts';

export function AddTextDialog() {
  const { values, field, draft } = useDraft('pasted-text', { name: 'pasted-text', text: '' });
  const { name, text } = values;

  async function add() {
    const input = { name: name.trim(), text };
    if (useSession.getState().caseDir !== null) return call('case.addText', input);
    // Opening a case closes this dialog, so a failure after that is told by a toast.
    await whileAdding(async () => {
      await createCase(input.name);
      await perform('case.addText', input);
    });
  }

  return (
    <FormDialog
      wide
      title="Add pasted text"
      submitLabel="Add"
      canSubmit={name.trim() !== '' && text.trim() !== ''}
      draft={draft}
      onSubmit={add}
    >
      <TextField
        mono
        rows={14}
        label="Text"
        hint="From a mail, ticket or terminal. The log lines in it are found, even run together."
        {...field('text')}
      />
      <TextField label="Name" hint="Citations will call it this." {...field('name')} />
    </FormDialog>
  );
}

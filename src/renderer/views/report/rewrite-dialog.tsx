import type { PartOutline } from '../../../shared/report.ts';
import { call } from '../../bridge/call.ts';
import { Button } from '../../kit/controls/button.tsx';
import { TextField } from '../../kit/controls/field.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { perform } from '../../state/actions.ts';
import { closeDialog } from '../../state/dialogs.ts';
import { discardDraft } from '../../state/drafts.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { useDraft } from '../../widgets/use-draft.ts';

export function RewriteDialog({ part }: { part: PartOutline }) {
  const { id } = part;
  const { values, field, draft } = useDraft(`rewrite:${id}`, {
    title: part.title,
    text: part.text,
  });
  const { title, text } = values;

  // What is untouched goes on following the case.
  const save = () =>
    call('report.editPart', {
      id,
      ...(title !== part.title && { title }),
      ...(text !== part.text && { text }),
    });

  async function restore() {
    if (!(await perform('report.editPart', { id, title: null, text: null }))) return;
    closeDialog();
    discardDraft(draft.key);
  }

  return (
    <FormDialog
      wide
      title="Rewrite this part"
      submitLabel="Save"
      canSubmit={title.trim() !== ''}
      draft={draft}
      onSubmit={save}
    >
      <TextField label="Title" {...field('title')} />
      <TextField
        rows={16}
        label="Text"
        hint="Start a line with “# ” for a heading, and “- ” or “1. ” for a list. Real names are redacted. Tables and quoted evidence follow the text."
        {...field('text')}
      />
      {part.rewritten && (
        <Notice tone="info" action={<Button onPress={restore}>Restore the original</Button>}>
          What you rewrote no longer follows changes in the case.
        </Notice>
      )}
    </FormDialog>
  );
}

import { MessageSquare, MessageSquarePlus } from 'lucide-react';
import { Button } from '../kit/controls/button.tsx';
import { TextField } from '../kit/controls/field.tsx';
import { showDialog } from '../state/dialogs.ts';
import { FormDialog } from './dialog.tsx';
import styles from './note.module.css';
import { useDraft, useHasDraft } from './use-draft.ts';

interface NoteProps {
  /** What the note is on. */
  subject: string;
  /** The same in every session, such as `pin:ID`. */
  draftKey: string;
  note: string;
  onSave(note: string): unknown;
}

function NoteDialog({ subject, draftKey, note, onSave }: NoteProps) {
  const { values, field, draft } = useDraft(draftKey, { note });
  return (
    <FormDialog
      title="Your note"
      submitLabel="Save"
      draft={draft}
      onSubmit={() => onSave(values.note.trim())}
    >
      <p className={styles.subject}>{subject}</p>
      <TextField label="Note" hint="It goes into the report." rows={5} {...field('note')} />
    </FormDialog>
  );
}

export function NoteButton(props: NoteProps) {
  const hasDraft = useHasDraft(props.draftKey);
  const label = props.note === '' ? 'Add a note…' : 'Edit the note…';
  return (
    <Button
      variant="quiet"
      icon={MessageSquarePlus}
      onPress={() => showDialog(<NoteDialog {...props} />)}
    >
      {hasDraft ? 'Finish the note…' : label}
    </Button>
  );
}

/** The engineer's own words, set apart from the tool's. */
export function Note({ note }: { note: string }) {
  return (
    note !== '' && (
      <p className={styles.note}>
        <MessageSquare aria-hidden />
        {note}
      </p>
    )
  );
}

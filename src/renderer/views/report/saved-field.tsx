import { useEffect, useEffectEvent, useRef, useState, type ComponentProps } from 'react';
import { messageOf } from '../../../shared/errors.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { tellFailure } from '../../state/actions.ts';
import { draftAt, keepDraft, saveDraft } from '../../state/drafts.ts';

interface SavedFieldProps extends Omit<ComponentProps<typeof TextField>, 'onChange'> {
  /** The text is a draft under this key until it is saved. */
  draftKey: string;
  /** If it throws, the text stays, with the reason under it. */
  onSave(value: string): Promise<unknown>;
  /** Joins a draft with a value that may have changed since. Without it, the draft wins. */
  merge?(draft: string, value: string): string;
}

function useOnComingAndLeaving(action: () => void) {
  const act = useEffectEvent(action);
  useEffect(() => {
    const leave = () => act();
    act();
    window.addEventListener('beforeunload', leave);
    return () => {
      window.removeEventListener('beforeunload', leave);
      leave();
    };
  }, []);
}

/**
 * Saves when it loses the focus or, with one line, at Enter: an edit is one step to undo. A key that
 * leaves the view, the case or the app takes the field away with no blur, so it saves then too. A
 * draft that it finds is tried again, which shows why it was refused.
 */
export function SavedField({
  draftKey,
  value,
  onSave,
  merge = (draft) => draft,
  ...field
}: SavedFieldProps) {
  const box = useRef<HTMLDivElement>(null);
  const [edit, setEdit] = useState(() => {
    const { text } = draftAt(draftKey);
    const isUnsaved = typeof text === 'string';
    return { over: value, text: isUnsaved ? merge(text, value) : value, isUnsaved };
  });
  const [problem, setProblem] = useState('');
  // An earlier save may come back while the next words are being typed.
  if (edit.over !== value && !edit.isUnsaved) setEdit({ ...edit, over: value, text: value });
  else if (edit.over !== value && problem) {
    setEdit({ ...edit, over: value, text: merge(edit.text, value) });
  }

  function type(text: string) {
    setEdit({ over: value, text, isUnsaved: true });
    keepDraft(draftKey, { text });
    setProblem('');
  }

  function refused(error: unknown, text: string) {
    if (box.current === null) return tellFailure(error);
    setEdit((latest) => (latest.isUnsaved ? latest : { ...latest, text, isUnsaved: true }));
    setProblem(messageOf(error));
  }

  function save() {
    if (!edit.isUnsaved) return;
    setEdit({ ...edit, over: value, isUnsaved: false });
    saveDraft(draftKey, () => onSave(edit.text)).catch((error) => refused(error, edit.text));
  }

  useOnComingAndLeaving(save);

  return (
    <div ref={box}>
      <TextField
        {...field}
        value={edit.text}
        onChange={type}
        onBlur={save}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !field.rows) save();
          else event.continuePropagation();
        }}
      />
      {problem && <Notice tone="danger">{problem}</Notice>}
    </div>
  );
}

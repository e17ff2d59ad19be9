import { useIsMutating, useMutation, useQueryClient } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { isCancellation } from '../../shared/errors.ts';
import { classes } from '../kit/classes.ts';
import { Button, IconButton } from '../kit/controls/button.tsx';
import { isRepeatedClick } from '../kit/controls/double-click.ts';
import { Muted, Spacer } from '../kit/display/layout.tsx';
import { Notice } from '../kit/display/notice.tsx';
import { Spinner } from '../kit/display/states.tsx';
import { tellFailure } from '../state/actions.ts';
import { closeDialog } from '../state/dialogs.ts';
import { discardDraft, saveDraft } from '../state/drafts.ts';
import styles from './dialog.module.css';
import type { FormDraft } from './use-draft.ts';

interface DialogProps {
  title: string;
  wide?: boolean;
  children: ReactNode;
}

/** The first field, or else the main action. */
function focusFirst(dialog: HTMLElement | null) {
  const targets = `input, textarea, [aria-haspopup], .${styles.actions} > :last-child`;
  dialog?.querySelector<HTMLElement>(targets)?.focus();
}

/** Open it with `showDialog`. */
export function Dialog({ title, wide, children }: DialogProps) {
  return (
    <Aria.ModalOverlay isOpen onOpenChange={closeDialog} className={styles.backdrop}>
      <Aria.Modal className={classes(styles.modal, wide && styles.wide)}>
        <Aria.Dialog ref={focusFirst} className={styles.dialog}>
          <Aria.Heading slot="title" className={styles.title}>
            {title}
          </Aria.Heading>
          {children}
          <div className={styles.close}>
            <IconButton icon={X} label="Close" onPress={closeDialog} />
          </div>
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

interface FormDialogProps extends DialogProps {
  submitLabel: string;
  canSubmit?: boolean;
  /** From `useDraft`, for every form that takes the engineer's prose. Submitting discards it. */
  draft?: FormDraft;
  /** The dialog closes when this ends. If it throws, the dialog stays and shows why. */
  onSubmit(): unknown;
}

function DraftControls({ draft: { key, isResumed } }: { draft: FormDraft }) {
  function discard() {
    closeDialog();
    discardDraft(key);
  }
  return (
    <>
      <Button onPress={discard}>Discard draft</Button>
      {isResumed && <Muted>This is the draft that you left.</Muted>}
      <Spacer />
    </>
  );
}

export function FormDialog({
  submitLabel,
  canSubmit = true,
  draft,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps) {
  const form = useRef<HTMLFormElement>(null);
  const client = useQueryClient();
  // By key, since the form may have been hidden and opened again while it was being submitted.
  const mutationKey = [draft?.key ?? dialog.title];
  const isPending = useIsMutating({ mutationKey }) > 0;
  const { mutate, error } = useMutation({
    mutationKey,
    mutationFn: async () => (draft ? saveDraft(draft.key, onSubmit) : onSubmit()),
    onError(failure) {
      const wasHidden = form.current === null;
      if (wasHidden) tellFailure(failure);
    },
    networkMode: 'always',
    gcTime: 0,
  });

  function submit() {
    // `isPending` follows only with the next render, which a second press can beat.
    const isRepeat = isRepeatedClick() || client.isMutating({ mutationKey }) > 0;
    if (canSubmit && !isRepeat) mutate(undefined, { onSuccess: closeDialog });
  }

  const leaveLabel = draft?.isChanged ? 'Keep for later' : 'Cancel';
  return (
    <Dialog {...dialog}>
      <Aria.Form
        ref={form}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {children}
        {error && !isCancellation(error) && <Notice tone="danger">{error.message}</Notice>}
        <DialogActions>
          {draft?.isChanged && !isPending && <DraftControls draft={draft} />}
          <Button onPress={closeDialog}>{isPending ? 'Hide' : leaveLabel}</Button>
          <Button type="submit" variant="primary" isDisabled={!canSubmit}>
            {isPending && <Spinner />}
            {submitLabel}
          </Button>
        </DialogActions>
      </Aria.Form>
    </Dialog>
  );
}

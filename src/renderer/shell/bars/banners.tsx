import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { READ_ONLY_NOTICE } from '../../../shared/errors.ts';
import { describeGaps, describeGuesses } from '../../../shared/gaps.ts';
import { counted } from '../../../shared/quantities.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { addInputs } from '../../state/case-actions.ts';
import { showDialog, useDialog } from '../../state/dialogs.ts';
import { go } from '../../state/navigation.ts';
import { useCase, useIsReading } from '../../state/session.ts';
import { baseName } from '../../text/paths.ts';
import { PasswordDialog } from '../dialogs/password-dialog.tsx';

const nameOrCount = (paths: string[], noun: string) =>
  paths.length === 1 ? baseName(paths[0]!) : counted(paths.length, noun);

function LockedBanner({ locked }: { locked: string[] }) {
  const isAllThereIs = useCase().records === 0;
  useEffect(() => {
    if (isAllThereIs && useDialog.getState().dialog === null) showDialog(<PasswordDialog />);
  }, [isAllThereIs]);
  return (
    <Notice
      banner
      tone="warning"
      action={<Button onPress={() => showDialog(<PasswordDialog />)}>Enter password…</Button>}
    >
      A password is needed to read {nameOrCount(locked, 'archive')}.
    </Notice>
  );
}

/** Above every view, since any count, finding or absence may be wrong for what is lacking. */
function GapsBanner() {
  const { gaps, unfinished } = useCase();
  const [dismissed, setDismissed] = useState<string | null>(null);
  const text = describeGaps(gaps);
  if (text === null || text === dismissed) return null;
  const action =
    unfinished.length > 0 ? (
      <Button onPress={() => addInputs(unfinished)}>
        {gaps.damaged > 0 ? 'Repair' : 'Resume reading'}
      </Button>
    ) : (
      <>
        <Button variant="link" onPress={() => go('files', { file: null, show: 'all' })}>
          Show files
        </Button>
        <IconButton icon={X} label="Hide this warning" onPress={() => setDismissed(text)} />
      </>
    );
  return (
    <Notice banner tone="warning" action={action}>
      {text}{' '}
      {unfinished.length > 0 && `Add ${nameOrCount(unfinished, 'input')} again to mend that.`}
    </Notice>
  );
}

/** What the engineer must know before trusting the case. */
export function Banners() {
  const { writable, locked, guesses } = useCase();
  const [dismissedQuestions, setDismissedQuestions] = useState(0);
  if (useIsReading()) return null;
  return (
    <>
      {!writable && (
        <Notice banner tone="info">
          {READ_ONLY_NOTICE}
        </Notice>
      )}
      <GapsBanner />
      {locked.length > 0 && <LockedBanner locked={locked} />}
      {guesses.files > dismissedQuestions && (
        <Notice
          banner
          tone="info"
          action={
            <>
              <Button variant="link" onPress={() => go('files', { show: 'questions' })}>
                Review
              </Button>
              <IconButton
                icon={X}
                label="Dismiss"
                onPress={() => setDismissedQuestions(guesses.files)}
              />
            </>
          }
        >
          {describeGuesses(guesses)}, so some records may be misplaced.
        </Notice>
      )}
    </>
  );
}

import { Check, Eraser, PenLine, Trash2, X } from 'lucide-react';
import type { Finding } from '../../../../shared/findings.ts';
import { call } from '../../../bridge/call.ts';
import { Button, Toggle } from '../../../kit/controls/button.tsx';
import { Muted, Row } from '../../../kit/display/layout.tsx';
import { perform } from '../../../state/actions.ts';
import { showDialog } from '../../../state/dialogs.ts';
import { toast } from '../../../state/toasts.ts';
import { NoteButton } from '../../../widgets/note.tsx';
import { FindingDialog, isOwn } from './finding-dialog.tsx';

async function remove({ id }: Finding) {
  if (await perform('finding.remove', { id })) toast('Finding removed. Undo brings it back.');
}

function OwnControls({ finding }: { finding: Finding }) {
  return (
    <>
      <Button icon={PenLine} onPress={() => showDialog(<FindingDialog finding={finding} />)}>
        Edit…
      </Button>
      <Button icon={Trash2} onPress={() => remove(finding)}>
        Remove
      </Button>
    </>
  );
}

function Verdicts({ finding: { id, verdict } }: { finding: Finding }) {
  const judge = (given: Finding['verdict']) => async (isOn: boolean) => {
    const isDone = await perform('finding.judge', { id, verdict: isOn ? given : null });
    if (isDone && isOn && given === 'dismissed')
      toast('Dismissed. It is listed further down, and its incident may rank lower.');
  };
  return (
    <>
      <Toggle isSelected={verdict === 'confirmed'} onChange={judge('confirmed')}>
        <Check aria-hidden /> Confirm
      </Toggle>
      <Toggle isSelected={verdict === 'dismissed'} onChange={judge('dismissed')}>
        <X aria-hidden /> Dismiss
      </Toggle>
    </>
  );
}

async function clear({ id }: Finding) {
  const isDone = await perform('finding.judge', { id, verdict: null, note: '' });
  if (isDone) toast('Verdict and note cleared. Undo brings them back.');
}

/** For a finding that is no longer found. */
export function ClearButton({ finding }: { finding: Finding }) {
  if (finding.verdict === null && finding.note === '') {
    return <Muted>It stays while one of your edits to the report refers to it.</Muted>;
  }
  return (
    <Button icon={Eraser} onPress={() => clear(finding)}>
      Clear the verdict and note
    </Button>
  );
}

/** What the engineer makes of a finding. */
export function VerdictBar({ finding }: { finding: Finding }) {
  const { id, title } = finding;
  return (
    <Row>
      <NoteButton
        subject={title}
        draftKey={`finding-note:${id}`}
        note={finding.note}
        onSave={(note) => call('finding.judge', { id, note })}
      />
      {isOwn(finding) ? <OwnControls finding={finding} /> : <Verdicts finding={finding} />}
    </Row>
  );
}

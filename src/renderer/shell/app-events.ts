import type { AppEvent } from '../../shared/contract/contract.ts';
import { messageOf } from '../../shared/errors.ts';
import { SECOND } from '../../shared/time.ts';
import { call, listen } from '../bridge/call.ts';
import { recordsChanged, refresh, workChanged } from '../bridge/queries.ts';
import { attempt } from '../state/actions.ts';
import { addInputs, leaveCase, openCase, switchCase, whileAdding } from '../state/case-actions.ts';
import { useSession } from '../state/session.ts';
import { toast } from '../state/toasts.ts';
import { openFiles } from './dialogs/unpack-case-dialog.tsx';
import { runMenuCommand } from './shortcuts.ts';

/** An engine that dies again this soon was probably killed by what the window asks of it. */
const RELAPSE_MS = 10 * SECOND;
let recoveredAt = -Infinity;

async function recover(reason: string) {
  const { caseDir } = useSession.getState();
  useSession.setState({ progress: null });
  if (caseDir === null) return;
  const relapsed = performance.now() - recoveredAt < RELAPSE_MS;
  recoveredAt = performance.now();
  try {
    if (relapsed) throw new Error('It stopped twice in a row.');
    await call('case.open', { dir: caseDir, create: false });
    recordsChanged();
    toast(`${reason} It was restarted, and your work is saved.`, 'danger');
  } catch (error) {
    if (useSession.getState().caseDir !== caseDir) return;
    leaveCase();
    toast(`${reason} The case was closed. ${messageOf(error)}`, 'danger');
  }
}

async function openPaths({ inputs, caseDir }: { inputs: string[]; caseDir: string | null }) {
  if (caseDir === null) return openFiles(inputs);
  if (inputs.length === 0) return openCase(caseDir);
  return whileAdding(async () => {
    if (await attempt(() => switchCase(caseDir, true))) await addInputs(inputs);
  });
}

function onEvent(event: AppEvent) {
  switch (event.type) {
    case 'progress':
      useSession.setState({ progress: event.progress });
      if (event.progress === null) void refresh('case.summary');
      return;
    case 'changed':
      return event.what === 'records' ? recordsChanged() : workChanged();
    case 'menu':
      return runMenuCommand(event.command);
    case 'open':
      return openPaths(event);
    case 'engine-restarted':
      return recover(event.reason);
  }
}

export function listenToApp() {
  listen(onEvent);
  void attempt(async () => openPaths(await call('desktop.takeStartPaths')));
}

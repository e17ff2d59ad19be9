import { flushSync } from 'react-dom';
import type { CaseSummary } from '../../shared/contract/case.ts';
import type { Drafts } from '../../shared/contract/drafts.ts';
import { abandonCalls, call } from '../bridge/call.ts';
import { callQuery, queryClient, refresh } from '../bridge/queries.ts';
import { attempt, perform } from './actions.ts';
import { closeAllDialogs } from './dialogs.ts';
import { closeDrafts, openDrafts } from './drafts.ts';
import { forgetHistory } from './navigation.ts';
import { useSession } from './session.ts';
import { clearToasts } from './toasts.ts';

/** Nothing of one customer's case may show in the next. */
function clearWindow() {
  // At once, so that fields which save as they go do so before the engine is told to close.
  flushSync(() => {
    closeAllDialogs();
    useSession.setState({ caseDir: null, progress: null });
  });
  closeDrafts();
  clearToasts();
  forgetHistory();
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'desktop.state' });
  void refresh('desktop.state');
}

export function leaveCase() {
  clearWindow();
  abandonCalls();
}

function enterCase(summary: CaseSummary, drafts: Drafts) {
  clearWindow();
  openDrafts(drafts);
  queryClient.setQueryData(callQuery('case.summary', undefined).queryKey, summary);
  useSession.setState({ caseDir: summary.dir });
}

export async function switchCase(dir: string, create: boolean) {
  // The engine closes the open case first, also where the next one then fails to open.
  leaveCase();
  const summary = await call('case.open', { dir, create });
  enterCase(summary, await call('drafts.list'));
}

export const openCase = (dir: string) => attempt(() => switchCase(dir, false));

export async function closeCase() {
  leaveCase();
  await attempt(() => call('case.close'));
}

/** Makes a new case, named after a path or a text's title. */
export async function createCase(input: string) {
  await switchCase(await call('desktop.newCaseDir', { input }), true);
}

/** Begin it before a new case is made, or the case would be diagnosed while it is still empty. */
export async function whileAdding(work: () => Promise<unknown>) {
  useSession.setState(({ adding }) => ({ adding: adding + 1 }));
  try {
    await work();
  } finally {
    await refresh('case.summary');
    useSession.setState(({ adding }) => ({ adding: adding - 1 }));
  }
}

export async function addInputs(inputs: string[]) {
  if (inputs.length > 0) await whileAdding(() => attempt(() => call('case.add', { inputs })));
}

export async function openBundles(inputs: string[]) {
  const [first] = inputs;
  if (first === undefined || !(await perform('desktop.requireInputs', { inputs }))) return;
  await whileAdding(async () => {
    if (await attempt(() => createCase(first))) await addInputs(inputs);
  });
}

export async function chooseMoreFiles() {
  await addInputs(await call('desktop.chooseFiles', { title: 'Add files to the case' }));
}

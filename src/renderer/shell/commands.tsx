import type { DesktopState } from '../../shared/contract/desktop.ts';
import { call } from '../bridge/call.ts';
import { refresh } from '../bridge/queries.ts';
import { IS_MAC } from '../kit/controls/keys.tsx';
import { focusNextList } from '../kit/virtual-list/virtual-list.tsx';
import { attempt, chooseFolder } from '../state/actions.ts';
import {
  addInputs,
  chooseMoreFiles,
  closeCase,
  openBundles,
  openCase,
} from '../state/case-actions.ts';
import { showDialog } from '../state/dialogs.ts';
import { goBack, goForward, revisit, setRange } from '../state/navigation.ts';
import { useSession } from '../state/session.ts';
import { toast } from '../state/toasts.ts';
import { VIEW_IDS, VIEWS } from '../views/list.ts';
import type { Command } from '../views/view.ts';
import { AddTextDialog } from './dialogs/add-text-dialog.tsx';
import { ErrorLogDialog } from './dialogs/error-log-dialog.tsx';
import { GoToTimeDialog } from './dialogs/go-to-time-dialog.tsx';
import { PackCaseDialog } from './dialogs/pack-case-dialog.tsx';
import { RangeDialog } from './dialogs/range-dialog.tsx';
import { RemoveInputDialog } from './dialogs/remove-input-dialog.tsx';
import { ShortcutsDialog } from './dialogs/shortcuts-dialog.tsx';
import { UnpackCaseDialog, openFiles } from './dialogs/unpack-case-dialog.tsx';
import { ZoneDialog } from './dialogs/zone-dialog.tsx';
import { SearchEverything } from './search-everything/search-everything.tsx';
import { SamplesDialog } from './start/samples.tsx';

async function chooseCase() {
  const dir = await call('desktop.chooseFolder', { title: 'Open a case', amongCases: true });
  if (dir !== null) await openCase(dir);
}

async function choosePackedCase() {
  const [file] = await call('desktop.chooseFiles', { title: 'Open a packed case' });
  if (file !== undefined) showDialog(<UnpackCaseDialog file={file} />);
}

/** What is undone may be in another view, so it is named. */
async function step(direction: 'undo' | 'redo') {
  const edit = (await call('case.summary'))[direction];
  if (edit === null) return;
  await call(`case.${direction}`);
  toast(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${edit}`);
}

async function setTheme(theme: DesktopState['theme']) {
  await call('desktop.setTheme', { theme });
  await refresh('desktop.state');
}

function searchEverything() {
  const others = COMMANDS.filter(({ run }) => run !== searchEverything);
  showDialog(<SearchEverything commands={others.filter(isAvailable)} />);
}

const ANYWHERE: Command[] = [
  {
    id: 'open-bundle',
    title: 'Open bundle…',
    keys: 'Mod+O',
    run: async () => openFiles(await call('desktop.chooseFiles', { title: 'Open a bundle' })),
  },
  {
    id: 'open-folder',
    title: 'Open folder…',
    keys: 'Mod+Shift+O',
    run: async () => openBundles(await chooseFolder('Open a folder of logs')),
  },
  { id: 'open-case', title: 'Open case…', run: chooseCase },
  { id: 'open-packed-case', title: 'Open a packed case…', run: choosePackedCase },
  {
    id: 'open-sample',
    title: 'Open a sample…',
    run: () => showDialog(<SamplesDialog />),
  },
  { id: 'add-text', title: 'Add pasted text…', run: () => showDialog(<AddTextDialog />) },
  { id: 'back', title: 'Back', keys: 'Alt+ArrowLeft', yieldsToText: IS_MAC, run: goBack },
  { id: 'forward', title: 'Forward', keys: 'Alt+ArrowRight', yieldsToText: IS_MAC, run: goForward },
  { id: 'theme-system', title: 'Theme of the system', run: () => setTheme('system') },
  { id: 'theme-light', title: 'Light theme', run: () => setTheme('light') },
  { id: 'theme-dark', title: 'Dark theme', run: () => setTheme('dark') },
  { id: 'search-everything', title: 'Search everything…', keys: 'Mod+K', run: searchEverything },
  {
    id: 'shortcuts',
    title: 'Keyboard shortcuts',
    keys: 'F1',
    run: () => showDialog(<ShortcutsDialog commands={COMMANDS} />),
  },
  {
    id: 'error-log',
    title: 'Error log',
    run: async () => showDialog(<ErrorLogDialog log={await call('desktop.errorLog')} />),
  },
];

const IN_A_CASE: Command[] = [
  { id: 'next-list', title: 'Move to the next list', keys: 'F6', run: focusNextList },
  { id: 'add-files', title: 'Add files…', run: chooseMoreFiles },
  {
    id: 'add-folder',
    title: 'Add folder…',
    run: async () => addInputs(await chooseFolder('Add a folder to the case')),
  },
  { id: 'remove-input', title: 'Remove an input…', run: () => showDialog(<RemoveInputDialog />) },
  { id: 'pack-case', title: 'Pack the case…', run: () => showDialog(<PackCaseDialog />) },
  { id: 'close-case', title: 'Close case', keys: 'Mod+W', run: closeCase },
  { id: 'undo', title: 'Undo', keys: 'Mod+Z', yieldsToText: true, run: () => step('undo') },
  { id: 'redo', title: 'Redo', keys: 'Mod+Shift+Z', yieldsToText: true, run: () => step('redo') },
  {
    id: 'go-to-time',
    title: 'Go to time…',
    keys: 'Mod+G',
    run: () => showDialog(<GoToTimeDialog />),
  },
  {
    id: 'set-range',
    title: 'Set the time range…',
    keys: 'Mod+Shift+G',
    run: () => showDialog(<RangeDialog />),
  },
  { id: 'clear-range', title: 'Clear the time range', run: () => setRange(null) },
  { id: 'display-zone', title: 'Change the display zone…', run: () => showDialog(<ZoneDialog />) },
];

const SHOW_VIEWS = VIEW_IDS.map((id, position): Command => ({
  id: `show-${id}`,
  title: `Show ${VIEWS[id].title}`,
  keys: position < 9 ? `Mod+${position + 1}` : undefined,
  worksWithoutCase: VIEWS[id].worksWithoutCase,
  run: () => revisit(id),
}));

/** All that menus and shortcuts can run. A view adds its own through `View.commands`. */
export const COMMANDS: Command[] = [
  ...SHOW_VIEWS,
  ...ANYWHERE.map((command) => ({ ...command, worksWithoutCase: true })),
  ...IN_A_CASE,
  ...VIEW_IDS.flatMap((id) => VIEWS[id].commands ?? []),
];

export const commandOf = (id: string) => COMMANDS.find((command) => command.id === id);

export const isAvailable = (command: Command) =>
  command.worksWithoutCase || useSession.getState().caseDir !== null;

export function runCommand(id: string) {
  const command = commandOf(id);
  if (command && isAvailable(command)) void attempt(command.run);
}

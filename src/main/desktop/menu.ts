import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { AppEvent } from '../../shared/contract/contract.ts';
import type { MenuCommand, RecentCase } from '../../shared/contract/desktop.ts';
import { IS_DEVELOPMENT } from './development.ts';

interface MenuState {
  hasCase: boolean;
  recent: RecentCase[];
  send(event: AppEvent): void;
}

const isMac = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

const COMMANDS: Record<MenuCommand, { label: string; accelerator?: string; needsCase?: true }> = {
  'open-bundle': { label: '&Open Bundle…', accelerator: 'CmdOrCtrl+O' },
  'open-folder': { label: 'Open &Folder…', accelerator: 'CmdOrCtrl+Shift+O' },
  'open-case': { label: 'Open &Case…' },
  'open-packed-case': { label: 'Open &Packed Case…' },
  'open-sample': { label: 'Open a &Sample…' },
  'add-files': { label: '&Add Files to Case…', needsCase: true },
  'add-text': { label: 'Add Pasted &Text…', needsCase: true },
  'export-report': { label: '&Export Report…', accelerator: 'CmdOrCtrl+E', needsCase: true },
  'pack-case': { label: 'Pac&k Case…', needsCase: true },
  'close-case': { label: 'C&lose Case', accelerator: 'CmdOrCtrl+W', needsCase: true },
  // Always enabled: in a text field the preload script turns them on the typing.
  undo: { label: '&Undo', accelerator: 'CmdOrCtrl+Z' },
  redo: {
    label: '&Redo',
    accelerator: process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z',
  },
  back: { label: '&Back', accelerator: isMac ? 'Cmd+[' : 'Alt+Left', needsCase: true },
  forward: { label: '&Forward', accelerator: isMac ? 'Cmd+]' : 'Alt+Right', needsCase: true },
  'search-everything': { label: '&Search Everything…', accelerator: 'CmdOrCtrl+K' },
  'go-to-time': { label: 'Go to &Time…', accelerator: 'CmdOrCtrl+G', needsCase: true },
  'known-issues': { label: '&Known Issues' },
  shortcuts: { label: 'Keyboard &Shortcuts', accelerator: 'F1' },
  'error-log': { label: '&Error Log' },
};

function commandItems(state: MenuState, ...commands: MenuCommand[]): Item[] {
  return commands.map((command) => {
    const { label, accelerator, needsCase } = COMMANDS[command];
    return {
      id: command,
      label,
      accelerator,
      enabled: state.hasCase || !needsCase,
      click: () => state.send({ type: 'menu', command }),
    };
  });
}

const MOST_RECENT = 12;

/** Our own list, not the system's recent documents, which would outlive a deleted case. */
function recentMenu({ recent, send }: MenuState): Item {
  return {
    id: 'recent',
    label: 'Open &Recent',
    enabled: recent.length > 0,
    submenu: recent.slice(0, MOST_RECENT).map(({ dir, name }) => ({
      label: name.replaceAll('&', '&&'),
      click: () => send({ type: 'open', inputs: [], caseDir: dir }),
    })),
  };
}

const fileMenu = (state: MenuState): Item[] => [
  ...commandItems(state, 'open-bundle', 'open-folder', 'open-case', 'open-packed-case'),
  recentMenu(state),
  SEPARATOR,
  ...commandItems(state, 'add-files', 'add-text', 'export-report', 'pack-case'),
  SEPARATOR,
  ...commandItems(state, 'close-case'),
  { role: 'quit', visible: !isMac },
];

const editMenu = (state: MenuState): Item[] => [
  ...commandItems(state, 'undo', 'redo'),
  SEPARATOR,
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
];

const DEVELOPERS_ITEMS: Item[] = [SEPARATOR, { role: 'reload' }, { role: 'toggleDevTools' }];

const viewMenu = (): Item[] => [
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
  { role: 'zoomOut' },
  { role: 'resetZoom' },
  SEPARATOR,
  { role: 'togglefullscreen' },
  ...(IS_DEVELOPMENT ? DEVELOPERS_ITEMS : []),
];

const goMenu = (state: MenuState): Item[] => [
  ...commandItems(state, 'back', 'forward'),
  SEPARATOR,
  ...commandItems(state, 'search-everything', 'go-to-time'),
];

const helpMenu = (state: MenuState): Item[] => [
  ...commandItems(state, 'known-issues', 'shortcuts', 'open-sample', 'error-log'),
  { role: 'about', visible: !isMac },
];

export function showMenu(state: MenuState) {
  const menus: Item[] = [
    { label: '&File', submenu: fileMenu(state) },
    { label: '&Edit', submenu: editMenu(state) },
    { label: '&View', submenu: viewMenu() },
    { label: '&Go', submenu: goMenu(state) },
    { label: '&Help', role: 'help', submenu: helpMenu(state) },
  ];
  if (isMac) menus.unshift({ role: 'appMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}

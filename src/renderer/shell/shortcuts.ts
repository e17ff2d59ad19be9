import type { MenuCommand } from '../../shared/contract/desktop.ts';
import { isShortcut } from '../kit/controls/keys.tsx';
import { useDialog } from '../state/dialogs.ts';
import { COMMANDS, isAvailable, runCommand } from './commands.tsx';

const MOUSE_BUTTONS: Record<number, string> = { 3: 'back', 4: 'forward' };

const isTyping = () => document.activeElement?.matches('input, textarea') ?? false;
const isDialogOpen = () => useDialog.getState().dialog !== null;

export function runMenuCommand(command: MenuCommand) {
  if (!isDialogOpen()) runCommand(command);
}

function onKeyDown(event: KeyboardEvent) {
  const command = COMMANDS.find(({ keys }) => keys && isShortcut(event, keys));
  if (!command || !isAvailable(command) || isDialogOpen()) return;
  if (command.yieldsToText && isTyping()) return;
  // This also keeps the native menu's accelerator from running it a second time.
  event.preventDefault();
  event.stopPropagation();
  runCommand(command.id);
}

function onMouseUp(event: MouseEvent) {
  const command = MOUSE_BUTTONS[event.button];
  if (command === undefined) return;
  event.preventDefault();
  if (!isDialogOpen()) runCommand(command);
}

export function listenToShortcuts() {
  // React Aria's controls stop key events from bubbling.
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('mouseup', onMouseUp);
}

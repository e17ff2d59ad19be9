import type { OperationName } from '../../shared/contract/contract.ts';
import { isCancellation, messageOf } from '../../shared/errors.ts';
import { call, type Arguments } from '../bridge/call.ts';
import { logError } from '../bridge/error-log.ts';
import { toast } from './toasts.ts';

export function tellFailure(error: unknown) {
  logError(error);
  if (!isCancellation(error)) toast(messageOf(error), 'danger');
}

/** Runs something that the engineer asked for. A failure becomes a toast. True if it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    tellFailure(error);
    return false;
  }
}

/** One call, from a button or a key. */
export const perform = <Name extends OperationName>(name: Name, ...params: Arguments<Name>) =>
  attempt(() => call(name, ...params));

export async function copyText(text: string, confirmation = 'Copied') {
  if (await perform('desktop.copy', { text })) toast(confirmation);
}

/** Like `desktop.chooseFiles`, it gives a list, which is empty after Cancel. */
export async function chooseFolder(title: string): Promise<string[]> {
  const folder = await call('desktop.chooseFolder', { title });
  return folder === null ? [] : [folder];
}

/** Asks where to, writes the file, and says so. */
export async function saveAs(suggestedName: string, write: (out: string) => Promise<void>) {
  const out = await call('desktop.chooseSavePath', { suggestedName });
  if (out === null) return;
  await write(out);
  toast(`Wrote ${out}`);
}

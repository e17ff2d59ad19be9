import type { KeyboardEvent } from 'react';
import { UserError } from '../../shared/errors.ts';
import type { Citation } from '../../shared/model.ts';
import type { Pin } from '../../shared/pins.ts';
import { counted, formatCount } from '../../shared/quantities.ts';
import { call } from '../bridge/call.ts';
import { useCall } from '../bridge/queries.ts';
import { isShortcut } from '../kit/controls/keys.tsx';
import { attempt, copyText } from '../state/actions.ts';
import { toast } from '../state/toasts.ts';

const MOST_ROWS = 1000;

/** The page that holds a selection of rows. */
export function selectedRows(cursor: number, anchor: number | null) {
  const other = anchor ?? cursor;
  const limit = Math.abs(cursor - other) + 1;
  if (limit > MOST_ROWS)
    throw new UserError(`Select at most ${formatCount(MOST_ROWS)} rows for this.`);
  return { offset: Math.min(cursor, other), limit };
}

/** In the form that grep writes and editors open. */
export async function copyCitations(citations: Citation[]) {
  if (citations.length === 0) return;
  const text = citations.map(({ file, line, text }) => `${file}:${line}: ${text}`).join('\n');
  await copyText(text, `Copied ${counted(citations.length, 'row')} with citation, not redacted`);
}

const pinOf = (pins: Pin[], { file, line, text }: Citation) =>
  pins.find(
    (pin) =>
      pin.kind === 'record' &&
      pin.citation.file === file &&
      pin.citation.line === line &&
      pin.citation.text === text,
  );

export function useIsPinned(citation: Citation | undefined) {
  const pins = useCall('pins.list').data;
  return citation !== undefined && pins !== undefined && pinOf(pins, citation) !== undefined;
}

/** Pins those that are not pinned. Where all are, it unpins them. */
export async function togglePins(citations: Citation[]) {
  if (citations.length === 0) return;
  const pins = await call('pins.list');
  const unpinned = citations.filter((citation) => !pinOf(pins, citation));
  for (const citation of unpinned) await call('pins.addRecord', { citation });
  if (unpinned.length > 0) return toast('Pinned as evidence');
  for (const citation of citations) await call('pins.remove', { id: pinOf(pins, citation)!.id });
  toast('Unpinned');
}

/** The keys that every list of evidence answers to. */
export const evidenceKeys =
  (cite: () => Promise<Citation[]>, deselect: () => void) => (event: KeyboardEvent) => {
    const isTextSelected = getSelection()?.isCollapsed === false;
    if (isShortcut(event, 'Mod+C') && !isTextSelected)
      void attempt(async () => copyCitations(await cite()));
    else if (isShortcut(event, 'P')) void attempt(async () => togglePins(await cite()));
    else if (event.key === 'Escape') deselect();
    else return;
    event.preventDefault();
  };

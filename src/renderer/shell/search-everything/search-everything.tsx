/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events -- A combobox: the field keeps the focus, and takes the keys for its options. */
import { use, useMemo, useState, type KeyboardEvent } from 'react';
import { wordIndex } from '../../../shared/word-index.ts';
import { Keys } from '../../kit/controls/keys.tsx';
import { Muted } from '../../kit/display/layout.tsx';
import { attempt } from '../../state/actions.ts';
import { closeDialog } from '../../state/dialogs.ts';
import { CaseContext } from '../../state/session.ts';
import type { Command } from '../../views/view.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { searchOfRecords, useEntries, type Entry } from './entries.ts';
import styles from './search-everything.module.css';

const INVITATION = 'Commands, findings, patterns, checklists and known issues';
const LIST_ID = 'everything-found';
const MOST_SHOWN = 40;
const KEY_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** However many match, the way to the records stays in sight. */
const RECORDS_AT = 9;

function useMatches(commands: Command[], typed: string): Entry[] {
  const entries = useEntries(commands);
  const search = useMemo(() => wordIndex(entries, (entry) => entry), [entries]);
  const hasCase = use(CaseContext) !== null;
  if (typed === '') return entries.slice(0, commands.length);
  const matches = search(typed).slice(0, MOST_SHOWN);
  return hasCase ? matches.toSpliced(RECORDS_AT, 0, searchOfRecords(typed)) : matches;
}

function choose({ run }: Entry) {
  closeDialog();
  void attempt(run);
}

function reveal(match: HTMLElement | null) {
  match?.scrollIntoView({ block: 'nearest' });
}

function Match({ entry, isActive }: { entry: Entry; isActive: boolean }) {
  const { icon: Icon, title, kind, keys } = entry;
  return (
    <div
      ref={isActive ? reveal : undefined}
      id={entry.id}
      role="option"
      tabIndex={-1}
      aria-selected={isActive}
      className={styles.match}
      onClick={() => choose(entry)}
    >
      <Icon aria-hidden />
      <span className={styles.title}>{title}</span>
      {keys ? <Keys keys={keys} /> : <Muted>{kind}</Muted>}
    </div>
  );
}

export function SearchEverything({ commands }: { commands: Command[] }) {
  // The cursor is a position, so that Enter takes the best match even where it came late.
  const [{ typed, cursor }, setState] = useState({ typed: '', cursor: 0 });
  const matches = useMatches(commands, typed.trim());
  const active = matches[cursor];

  function onKeyDown(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (!active || event.nativeEvent.isComposing) return;
    if (step) setState({ typed, cursor: (cursor + step + matches.length) % matches.length });
    else if (event.key === 'Enter') choose(active);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog wide title="Search everything">
      <input
        role="combobox"
        aria-label={INVITATION}
        aria-expanded
        aria-controls={LIST_ID}
        aria-activedescendant={active?.id}
        placeholder={INVITATION}
        spellCheck={false}
        className={styles.input}
        value={typed}
        onChange={({ target }) => setState({ typed: target.value, cursor: 0 })}
        onKeyDown={onKeyDown}
      />
      {matches.length === 0 && <Muted>Nothing has these words.</Muted>}
      <div id={LIST_ID} role="listbox" aria-label="Matches" className={styles.matches}>
        {matches.map((entry) => (
          <Match key={entry.id} entry={entry} isActive={entry === active} />
        ))}
      </div>
    </Dialog>
  );
}

import { Keys } from '../../kit/controls/keys.tsx';
import { Section } from '../../kit/display/layout.tsx';
import type { Command } from '../../views/view.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import styles from './shortcuts-dialog.module.css';

type Shortcut = Pick<Command, 'title' | 'keys'>;

const IN_LISTS: Shortcut[] = [
  { title: 'Next row', keys: 'ArrowDown' },
  { title: 'Next page', keys: 'PageDown' },
  { title: 'Last row', keys: 'End' },
  { title: 'Select more rows, and time them', keys: 'Shift+ArrowDown' },
  { title: 'Copy with citation', keys: 'Mod+C' },
  { title: 'Pin as evidence', keys: 'P' },
  { title: 'Open in Files', keys: 'Enter' },
  { title: 'Close the detail', keys: 'Escape' },
];

const IN_QUERY: Shortcut[] = [
  { title: 'Search', keys: 'Enter' },
  { title: 'Choose a completion or an earlier query', keys: 'ArrowDown' },
];

function Shortcuts({ title, shortcuts }: { title: string; shortcuts: Shortcut[] }) {
  return (
    <Section title={title}>
      <dl className={styles.list}>
        {shortcuts.map(
          ({ title, keys }) =>
            keys && (
              <div key={title}>
                <dt>{title.replace('…', '')}</dt>
                <dd>
                  <Keys keys={keys} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </Section>
  );
}

export function ShortcutsDialog({ commands }: { commands: Command[] }) {
  return (
    <Dialog wide title="Keyboard shortcuts">
      <div className={styles.columns}>
        <Shortcuts title="Anywhere" shortcuts={commands} />
        <div>
          <Shortcuts title="In a list of records" shortcuts={IN_LISTS} />
          <Shortcuts title="In the query" shortcuts={IN_QUERY} />
        </div>
      </div>
    </Dialog>
  );
}

import { Pencil, Trash2 } from 'lucide-react';
import { DateTime } from 'luxon';
import { Button as PlainButton } from 'react-aria-components';
import type { KnownCase } from '../../../shared/contract/desktop.ts';
import { call } from '../../bridge/call.ts';
import { refresh } from '../../bridge/queries.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { Muted, Section } from '../../kit/display/layout.tsx';
import { attempt, perform } from '../../state/actions.ts';
import { openCase } from '../../state/case-actions.ts';
import { showDialog } from '../../state/dialogs.ts';
import { runCommand } from '../commands.tsx';
import { RenameCaseDialog } from '../dialogs/rename-case-dialog.tsx';
import styles from './start.module.css';

async function deleteCase(dir: string) {
  await perform('desktop.deleteCase', { dir });
  await refresh('desktop.state');
}

async function changeCasesDir() {
  const dir = await call('desktop.chooseFolder', {
    title: 'Where to keep new cases',
    amongCases: true,
  });
  if (dir === null) return;
  await call('desktop.setCasesDir', { dir });
  await refresh('desktop.state');
}

export function CaseList({ cases }: { cases: KnownCase[] }) {
  return (
    <Section
      title="Cases"
      action={
        <Button variant="link" onPress={() => runCommand('open-case')}>
          Open case…
        </Button>
      }
    >
      {cases.length === 0 && (
        <p className={styles.note}>None yet. Each bundle that you open becomes a case.</p>
      )}
      <ul className={styles.recent}>
        {cases.map(({ dir, name, openedAt }) => (
          <li key={dir}>
            <PlainButton className={styles.case} onPress={() => openCase(dir)}>
              <span title={dir}>{name}</span>
              {openedAt !== null && (
                <Muted>{DateTime.fromMillis(openedAt).toRelative({ locale: 'en-US' })}</Muted>
              )}
            </PlainButton>
            <IconButton
              icon={Pencil}
              label={`Rename ${name}`}
              onPress={() => showDialog(<RenameCaseDialog dir={dir} name={name} />)}
            />
            <IconButton icon={Trash2} label={`Delete ${name}`} onPress={() => deleteCase(dir)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function CasesFolder({ dir }: { dir: string }) {
  return (
    <Section
      title="Where cases are kept"
      action={
        <Button variant="link" onPress={() => attempt(changeCasesDir)}>
          Change folder…
        </Button>
      }
    >
      <code>{dir}</code>
      <p className={styles.note}>
        A case holds the customer’s raw data, secrets included. Keep it out of folders that are
        synced or shared.
      </p>
    </Section>
  );
}

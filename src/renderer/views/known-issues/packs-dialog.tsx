import { FileArchive, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import type { PackSummary } from '../../../shared/contract/packs.ts';
import { messageOf } from '../../../shared/errors.ts';
import { counted } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Muted, Row } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { chooseFolder, perform } from '../../state/actions.ts';
import { toast } from '../../state/toasts.ts';
import { baseName } from '../../text/paths.ts';
import { Dialog, DialogActions } from '../../widgets/dialog.tsx';
import styles from './packs.module.css';

const TITLE = 'Load a pack';
const chooseZips = () => call('desktop.chooseFiles', { title: TITLE });

/** Undo does not reach beyond a case, and saved searches have no other copy: so it asks. */
function Removal({ id, title }: PackSummary) {
  const [isAsking, setAsking] = useState(false);
  return (
    <Row>
      {isAsking && (
        <Button onPress={() => perform('packs.remove', { id })}>Delete its files</Button>
      )}
      <Button
        aria-label={`${isAsking ? 'Keep' : 'Remove'} ${title}`}
        onPress={() => setAsking(!isAsking)}
      >
        {isAsking ? 'Keep' : 'Remove…'}
      </Button>
    </Row>
  );
}

function Pack({ pack }: { pack: PackSummary }) {
  return (
    <li>
      <div>
        <strong>{pack.title}</strong> <Muted>{pack.version}</Muted>
        <p>
          {counted(pack.knownIssues, 'known issue')}, {counted(pack.checklists, 'checklist')},{' '}
          {counted(pack.noise, 'harmless message')}, {counted(pack.formats, 'format')}
        </p>
        {pack.path !== null && <p>{pack.path}</p>}
      </div>
      {pack.path === null ? <Muted>built in</Muted> : <Removal {...pack} />}
    </li>
  );
}

/** A line for each, with its file and line. */
function Problems({ tone, text }: { tone: 'danger' | 'warning'; text: string }) {
  return (
    text !== '' && (
      <Notice tone={tone}>
        <pre className={styles.problems}>{text}</pre>
      </Notice>
    )
  );
}

export function PacksDialog() {
  const answer = useCall('packs.list');
  const [refusal, setRefusal] = useState('');

  async function load(choose: () => Promise<string[]>) {
    setRefusal('');
    try {
      for (const path of await choose()) {
        await call('packs.add', { path });
        toast(`Loaded ${baseName(path)}`);
      }
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Dialog wide title="Packs">
      <p>
        A pack holds known issues, checklists and formats. Your team’s own serve every case on this
        computer.
      </p>
      <Problems tone="danger" text={refusal} />
      <Problems tone="warning" text={answer.data?.problems.join('\n') ?? ''} />
      <Answer to={answer}>
        {({ packs }) => (
          <ul aria-label="Packs" className={styles.packs}>
            {packs.map((pack) => (
              <Pack key={pack.id} pack={pack} />
            ))}
          </ul>
        )}
      </Answer>
      <DialogActions>
        <Button icon={FileArchive} onPress={() => load(chooseZips)}>
          Load a zip…
        </Button>
        <Button variant="primary" icon={FolderOpen} onPress={() => load(() => chooseFolder(TITLE))}>
          Load a folder…
        </Button>
      </DialogActions>
    </Dialog>
  );
}

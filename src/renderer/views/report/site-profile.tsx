import { FolderOpen, Save } from 'lucide-react';
import type { SiteProfile } from '../../../shared/redaction.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Muted, Pane, Scroller, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Answer } from '../../kit/display/states.tsx';
import { attempt, saveAs } from '../../state/actions.ts';
import { toast } from '../../state/toasts.ts';
import { linesOf } from '../../text/lists.ts';
import { baseName } from '../../text/paths.ts';
import styles from './report.module.css';
import { SavedField } from './saved-field.tsx';

const LISTS: { name: keyof SiteProfile; label: string; hint: string }[] = [
  { name: 'hide', label: 'Words to hide', hint: 'One a line. Hidden in any letter case.' },
  {
    name: 'patterns',
    label: 'Patterns to hide',
    hint: 'One regular expression a line, such as PRJ-\\d{4}.',
  },
  { name: 'keep', label: 'Values to keep', hint: 'One a line. These leave the site as they are.' },
  {
    name: 'markings',
    label: 'Markings of this site',
    hint: 'One a line. Each stops an export, as SECRET//NOFORN does.',
  },
  {
    name: 'passedMarkings',
    label: 'Markings that may leave',
    hint: 'One a line, as the security officer allows.',
  },
];

async function loadProfile() {
  for (const file of await call('desktop.chooseFiles', { title: 'Load a site profile' })) {
    await call('redaction.loadProfile', { file });
    toast(`Added ${baseName(file)} to the profile`);
  }
}

const saveProfile = () =>
  saveAs('site-profile.yaml', (out) => call('redaction.saveProfile', { out }));

const saveList = (name: keyof SiteProfile, text: string) =>
  call('redaction.setProfile', { [name]: linesOf(text) });

/** A list also grows in the review and by loading a file, and a draft must not take that back. */
const allLines = (draft: string, value: string) =>
  [...new Set([...linesOf(draft), ...linesOf(value)])].join('\n');

function Lists({ profile }: { profile: SiteProfile }) {
  return (
    <div className={styles.profile}>
      {LISTS.map(({ name, ...field }) => (
        <SavedField
          key={name}
          {...field}
          draftKey={`profile:${name}`}
          merge={allLines}
          mono
          rows={12}
          value={profile[name]?.join('\n') ?? ''}
          onSave={(text) => saveList(name, text)}
        />
      ))}
    </div>
  );
}

export function SiteProfilePane() {
  const profile = useCall('redaction.profile');
  // A field saves its draft as it appears, which must not put an outdated list back.
  const isOutdated = profile.isStale && !profile.isFetchedAfterMount;
  return (
    <Pane>
      <Toolbar>
        <Muted>
          A saved profile serves the next case here. It names the customer: keep it on site.
        </Muted>
        <Spacer />
        <Button icon={FolderOpen} onPress={() => void attempt(loadProfile)}>
          Load…
        </Button>
        <Button icon={Save} onPress={() => void attempt(saveProfile)}>
          Save as…
        </Button>
      </Toolbar>
      <Scroller label="Lists of the profile">
        <Answer to={profile}>{(lists) => !isOutdated && <Lists profile={lists} />}</Answer>
      </Scroller>
    </Pane>
  );
}

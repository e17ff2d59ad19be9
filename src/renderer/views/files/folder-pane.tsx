import { SlidersHorizontal } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { CaseFile } from '../../../shared/model.ts';
import { counted, formatBytes } from '../../../shared/quantities.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Muted, Pane, Scroller, Section, Toolbar } from '../../kit/display/layout.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { revisit } from '../../state/navigation.ts';
import { baseName } from '../../text/paths.ts';
import { WITHIN_FILE } from './files-location.ts';
import styles from './files.module.css';
import { AnswerButton, describeAssumption } from './overrides/assumptions.tsx';
import { HostsButton } from './overrides/hosts-dialog.tsx';
import { OverruleDialog } from './overrides/overrule-dialog.tsx';
import { RawLogsNotice } from './raw-logs-notice.tsx';
import { useFormatTitle } from './use-format-title.ts';

const SHOWN_AT_FIRST = 6;
const SHOWN_MORE = 100;

interface TallyProps {
  title: string;
  files: CaseFile[];
  /** What is to be said of a file. Files of which the same is said are counted together. */
  remarks(file: CaseFile): string[];
  /** What can be done about such a group. Without it, the first of its files can be opened. */
  action?(group: CaseFile[]): ReactNode;
}

const openButton = (files: CaseFile[]) => (
  <Button variant="link" onPress={() => revisit('files', { file: files[0]!.path, ...WITHIN_FILE })}>
    {files.length === 1 ? 'Open' : 'Open first'}
  </Button>
);

const answerButton = (files: CaseFile[]) => <AnswerButton files={files} />;

function Tally({ title, files, remarks, action = openButton }: TallyProps) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const said = files.flatMap((file) => remarks(file).map((remark) => ({ file, remark })));
  const groups = [...Map.groupBy(said, ({ remark }) => remark)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  return (
    groups.length > 0 && (
      <Section
        title={title}
        action={
          groups.length > shown && (
            <Button variant="link" onPress={() => setShown(shown + SHOWN_MORE)}>
              {groups.length - shown} more
            </Button>
          )
        }
      >
        <ul className={styles.tally}>
          {groups.slice(0, shown).map(([remark, group]) => (
            <li key={remark}>
              <Muted>{counted(group.length, 'file')}</Muted>
              <span>
                {remark} {group.length === 1 && <Muted>({baseName(group[0]!.file.path)})</Muted>}
              </span>
              {action(group.map(({ file }) => file))}
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

const assumed = (open: boolean) => (file: CaseFile) =>
  file.assumptions.filter((one) => one.open === open).map(describeAssumption);

const reasonIf =
  (wanted: CaseFile['status']) =>
  ({ status, reason }: CaseFile) =>
    status === wanted ? [reason ?? status] : [];

/** What became of the files in a folder, or in the whole case. */
export const FolderPane = memo(function Folder({
  path,
  shown,
  isFiltered,
}: {
  path: string;
  shown: CaseFile[];
  isFiltered: boolean;
}) {
  const files = shown.filter((file) => file.path.startsWith(path));
  const titleOf = useFormatTitle();
  const host = files.find((file) => file.host !== null)?.host;
  const sum = (amount: 'bytes' | 'records') =>
    files.reduce((total, file) => total + file[amount], 0);
  return (
    <Pane>
      <Toolbar>
        <h2 className={styles.name}>{path.slice(0, -1) || 'The whole case'}</h2>
        <Muted>
          {counted(files.length, isFiltered ? 'matching file' : 'file')} ·{' '}
          {formatBytes(sum('bytes'))} · {counted(sum('records'), 'record')}
        </Muted>
        {host && <HostsButton host={host} />}
        <Button
          icon={SlidersHorizontal}
          isDisabled={files.length === 0}
          onPress={() => showDialog(<OverruleDialog files={files} />)}
        >
          Overrule…
        </Button>
      </Toolbar>
      <RawLogsNotice files={files} />
      <Scroller label="Summary">
        <Tally title="Open questions" files={files} remarks={assumed(true)} action={answerButton} />
        <Tally title="Notes" files={files} remarks={({ notes = [] }) => notes} />
        <Tally title="Read in part" files={files} remarks={reasonIf('partial')} />
        <Tally title="Skipped" files={files} remarks={reasonIf('skipped')} />
        <Tally
          title="Read as"
          files={files}
          remarks={({ status, format }) => (status === 'skipped' ? [] : [titleOf(format)])}
        />
        <Tally title="Assumed" files={files} remarks={assumed(false)} />
      </Scroller>
    </Pane>
  );
});

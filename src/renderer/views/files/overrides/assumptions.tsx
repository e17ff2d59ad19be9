import type { Assumption, CaseFile } from '../../../../shared/model.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import { showDialog } from '../../../state/dialogs.ts';
import styles from '../files.module.css';
import { OverruleDialog } from './overrule-dialog.tsx';

const SUBJECTS: Record<Assumption['about'], string> = {
  zone: 'Zone',
  year: 'Year',
  boot: 'Boot time',
  'date-order': 'Date order',
  host: 'Host',
};

export const describeAssumption = ({ about, value, reason }: Assumption) =>
  `${SUBJECTS[about]} ${value}: ${reason}`;

export function AnswerButton({ files }: { files: CaseFile[] }) {
  return <Button onPress={() => showDialog(<OverruleDialog files={files} />)}>Answer…</Button>;
}

/** What was taken for granted about a file, and why. */
export function Assumptions({ file }: { file: CaseFile }) {
  return file.assumptions.map((assumption, index) =>
    assumption.open ? (
      <Notice key={index} tone="warning" action={<AnswerButton files={[file]} />}>
        {describeAssumption(assumption)}
      </Notice>
    ) : (
      <p key={index} className={styles.assumption}>
        {describeAssumption(assumption)}
      </p>
    ),
  );
}

import { Link } from 'react-aria-components';
import type { CaseFile } from '../../../../shared/model.ts';
import { counted, formatCount } from '../../../../shared/quantities.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Muted } from '../../../kit/display/layout.tsx';
import { FirstFew } from '../../../kit/display/page.tsx';
import { Answer } from '../../../kit/display/states.tsx';
import { go } from '../../../state/navigation.ts';
import { useCase, useIsRead } from '../../../state/session.ts';
import { distinctName } from '../../../text/paths.ts';
import { RawLogsNotice } from '../../files/raw-logs-notice.tsx';
import { StatusBadge } from '../../files/status-badge.tsx';
import styles from '../overview.module.css';
import { PageSection, ONCE_READ } from '../page-section.tsx';
import { Table } from './table.tsx';

const FIRST_NAMED = 3;

const COLUMNS = [
  { title: 'Status', width: '80px' },
  { title: 'Why', width: '45%' },
  { title: 'Files' },
];

/** Files that share a reason. A file that was cut short may hide the cause, so those come first. */
function byReason(files: CaseFile[]) {
  const unread = files.filter(({ status }) => status !== 'read');
  const groups = [...Map.groupBy(unread, ({ status, reason }) => `${status} ${reason}`).values()];
  const isPartial = ([first]: CaseFile[]) => Number(first!.status === 'partial');
  return groups.sort(
    (one, other) => isPartial(other) - isPartial(one) || other.length - one.length,
  );
}

function FileLink({ path, among }: { path: string; among: CaseFile[] }) {
  return (
    <Link className={styles.link} onPress={() => go('files', { file: path })}>
      <span title={path}>
        {distinctName(
          path,
          among.map((file) => file.path),
        )}
      </span>
    </Link>
  );
}

function Cells({ files }: { files: CaseFile[] }) {
  const { status, reason } = files[0]!;
  return (
    <>
      <td>
        <StatusBadge status={status} />
      </td>
      <td>{reason}</td>
      <td className={styles.links}>
        <FirstFew of={files} count={FIRST_NAMED}>
          {(shown) => shown.map(({ path }) => <FileLink key={path} path={path} among={shown} />)}
        </FirstFew>
      </td>
    </>
  );
}

const textOf = (files: CaseFile[]) =>
  [files[0]!.reason, ...files.map(({ path }) => path)].join(' ');

function Reasons() {
  return (
    <Answer to={useCall('files.list')}>
      {(files) => (
        <>
          <RawLogsNotice files={files} />
          <Table noun="reasons" columns={COLUMNS} items={byReason(files)} textOf={textOf}>
            {(group) => <Cells files={group} />}
          </Table>
        </>
      )}
    </Answer>
  );
}

export function Unread() {
  const { read, partial, skipped } = useCase().files;
  if (!useIsRead()) return <PageSection id="unread" summary={ONCE_READ} />;
  const summary = `${counted(read, 'file')} read in full, ${formatCount(partial)} in part, ${formatCount(skipped)} skipped`;
  return (
    <PageSection id="unread" summary={summary}>
      {partial + skipped > 0 ? <Reasons /> : <Muted>No file was left out.</Muted>}
    </PageSection>
  );
}

import { File } from 'lucide-react';
import type { FileView } from '../../../shared/contract/files.ts';
import { citeRecord, type CaseFile, type Citation } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { usePagedRow } from '../../bridge/paged-rows.ts';
import { useCall } from '../../bridge/queries.ts';
import { Muted } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { evidenceKeys, selectedRows } from '../../records/evidence.ts';
import { RecordPane } from '../../records/record-pane.tsx';
import { PendingRow } from '../../records/record-row.tsx';
import { isFrameworkFrame } from '../../records/stack-frames.ts';
import { useWrapsLines } from '../../records/wrap-toggle.tsx';
import { amend } from '../../state/navigation.ts';
import type { FilesParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import styles from './files.module.css';

const SHOWN_CHARACTERS = 5000;

interface ContentProps {
  file: CaseFile;
  params: FilesParams;
}

function Line({ file, index, view }: { file: string; index: number; view: FileView }) {
  const { row, error } = usePagedRow('file.rows', { file }, index);
  const wraps = useWrapsLines();
  if (!row) return <PendingRow error={error} />;
  const label = view.kind === 'bytes' ? row.line.toString(16).padStart(8, '0') : row.line;
  const hidden = row.text.length - SHOWN_CHARACTERS;
  return (
    <span className={styles.line} data-framework={isFrameworkFrame(row.text) || undefined}>
      <span className={styles.gutter} style={{ minWidth: `${String(view.rows).length + 3}ch` }}>
        {label}
      </span>
      <span className={wraps ? styles.wrapped : undefined}>
        {row.text.slice(0, SHOWN_CHARACTERS).replace(/\r?\n/g, ' ↵ ')}
        {hidden > 0 && <Muted> … and {counted(hidden, 'more character')}</Muted>}
      </span>
    </span>
  );
}

const deselect = () => amend('files', { line: null, selection: null, tab: 'content' });

function Lines({
  file: { path: file, host, records },
  params,
  view,
}: ContentProps & { view: FileView & { row: number } }) {
  const cited = params.line === null ? null : Math.min(view.row, view.rows - 1);
  const { cursor, anchor } = params.selection ?? { cursor: cited, anchor: null };
  const line = usePagedRow('file.rows', { file }, cursor).row?.line;
  const wraps = useWrapsLines();
  const hasRecords = records > 0 && view.kind !== 'bytes';

  function select(row: number, { extend }: { extend: boolean }) {
    amend('files', { selection: { cursor: row, anchor: extend ? (anchor ?? cursor) : null } });
  }

  /** One line stands for its whole record, as in the detail pane. */
  async function cite(): Promise<Citation[]> {
    if (cursor === null || line === undefined) return [];
    if (hasRecords && anchor === null) {
      return [citeRecord((await call('record.detail', { file, line, around: 0 })).record)];
    }
    const rows = await call('file.rows', { file, ...selectedRows(cursor, anchor) });
    return rows.map((row) => ({ ...row, file, host, time: null }));
  }

  const detail = hasRecords && cursor !== null && (
    <RecordPane place={line === undefined ? undefined : { file, line }} onClose={deselect} />
  );
  return (
    <Split name="line detail" side="bottom" initialSize={220} pane={detail}>
      <VirtualList
        wide={!wraps}
        wraps={wraps}
        isMain
        label="Lines"
        rowHeight={19}
        count={view.rows}
        cursor={cursor}
        anchor={anchor}
        onCursor={select}
        onKeyDown={evidenceKeys(cite, deselect)}
      >
        {(index) => <Line file={file} index={index} view={view} />}
      </VirtualList>
    </Split>
  );
}

/** The file as it is, at any size. */
export function FileContent({ file, params }: ContentProps) {
  const answer = useCall(
    'file.view',
    { file: file.path, line: params.line ?? 1 },
    { keepPrevious: true },
  );
  const nothing = (
    <Empty
      icon={File}
      title={
        file.bytes === 0 && file.reason === null ? 'This file is empty' : 'There is nothing to show'
      }
    />
  );
  return (
    <Answer to={answer}>
      {(view) => (view.rows > 0 ? <Lines file={file} params={params} view={view} /> : nothing)}
    </Answer>
  );
}

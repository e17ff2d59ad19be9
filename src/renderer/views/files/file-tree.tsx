import { FileCog, FileText, FileX, SearchX } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { CaseFile } from '../../../shared/model.ts';
import { formatBytes, formatCount } from '../../../shared/quantities.ts';
import { FilterField, Select } from '../../kit/controls/field.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Pane, Toolbar } from '../../kit/display/layout.tsx';
import { LongName } from '../../kit/display/long-name.tsx';
import { Empty } from '../../kit/display/states.tsx';
import { TreeList } from '../../kit/virtual-list/tree-list.tsx';
import { amend, revisit } from '../../state/navigation.ts';
import type { FilesParams } from '../../state/view-params.ts';
import { FILE_FILTERS, hasQuestion, questionOf, WITHIN_FILE } from './files-location.ts';
import styles from './files.module.css';
import { buildTree, foldersAbove, visibleRows, type FileTreeRow } from './folder-tree.ts';
import { StatusBadge } from './status-badge.tsx';

/** With no more files than this, every folder starts open. */
const FEW_FILES = 150;

const SHOW_OPTIONS = Object.entries(FILE_FILTERS).map(([id, { label }]) => ({
  id: id as FilesParams['show'],
  label,
}));

function iconOf({ status, keys }: CaseFile) {
  if (status === 'skipped') return <FileX aria-hidden />;
  return keys ? <FileCog aria-hidden /> : <FileText aria-hidden />;
}

function Entry({ row: { name, entry } }: { row: FileTreeRow }) {
  const label = <LongName name={name} />;
  if ('folder' in entry)
    return (
      <>
        {label}
        <span className={styles.amount}>{formatCount(entry.folder.total)}</span>
      </>
    );
  const { file } = entry;
  return (
    <>
      {iconOf(file)}
      {label}
      {hasQuestion(file) && <Badge tone="accent">{questionOf(file)}</Badge>}
      {file.status === 'read' ? (
        <span className={styles.amount}>{formatBytes(file.bytes)}</span>
      ) : (
        <StatusBadge status={file.status} />
      )}
    </>
  );
}

/** The folders that the engineer opened or closed. Those above the selected file are opened. */
function useToggledFolders(selected: string | null) {
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const [revealed, setRevealed] = useState<string | null>(null);
  if (selected !== revealed) {
    setRevealed(selected);
    setToggled(
      new Map([...toggled, ...foldersAbove(selected ?? '').map((path) => [path, true] as const)]),
    );
  }
  return [
    toggled,
    ({ id, isOpen }: FileTreeRow) => setToggled(new Map(toggled).set(id, !isOpen)),
  ] as const;
}

function select({ id }: FileTreeRow, byPointer: boolean) {
  // Passing files with the arrow keys leaves no trail to go back through.
  (byPointer ? revisit : amend)('files', { file: id, ...WITHIN_FILE });
}

export function FileTree({ files, params }: { files: CaseFile[]; params: FilesParams }) {
  const [toggled, toggle] = useToggledFolders(params.file);
  const opensAll = files.length <= FEW_FILES || params.filter !== '' || params.show !== 'all';
  const tree = useMemo(() => buildTree(files), [files]);
  const rows = useMemo(
    () =>
      visibleRows(
        tree,
        ({ path }, depth) =>
          toggled.get(path) ?? (opensAll || (depth === 0 && tree.folders.size === 1)),
      ),
    [tree, toggled, opensAll],
  );
  return (
    <Pane side>
      <Toolbar>
        <FilterField
          label="Path, host or format"
          value={params.filter}
          onChange={(filter) => amend('files', { filter })}
        />
        <Select
          hideLabel
          label="Show"
          options={SHOW_OPTIONS}
          value={params.show}
          onChange={(show) => revisit('files', { show })}
        />
      </Toolbar>
      {rows.length === 0 ? (
        <Empty icon={SearchX} title="No such files" />
      ) : (
        <TreeList
          isMain={params.line === null}
          label="Files"
          rows={rows}
          selected={params.file}
          onSelect={select}
          onToggle={toggle}
        >
          {(row) => <Entry row={row} />}
        </TreeList>
      )}
    </Pane>
  );
}

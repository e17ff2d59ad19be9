import { FileQuestion, FolderTree } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import type { CaseFile } from '../../../shared/model.ts';
import { useCall } from '../../bridge/queries.ts';
import { Answer, Empty, Loading } from '../../kit/display/states.tsx';
import { useIsReading } from '../../state/session.ts';
import type { FilesParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import type { View } from '../view.ts';
import { FilePane } from './file-pane.tsx';
import { FileTree } from './file-tree.tsx';
import { FILE_FILTERS, FILES_DEFAULTS } from './files-location.ts';
import { FolderPane } from './folder-pane.tsx';
import { matchesWords, sortByPath } from './folder-tree.ts';

interface BrowserProps {
  files: CaseFile[];
  params: FilesParams;
}

function Selected({ files, shown, params }: BrowserProps & { shown: CaseFile[] }) {
  const path = params.file ?? '';
  if (path === '' || path.endsWith('/')) {
    return <FolderPane path={path} shown={shown} isFiltered={shown.length < files.length} />;
  }
  const file = files.find((candidate) => candidate.path === path);
  if (file) return <FilePane key={path} file={file} params={params} />;
  return (
    <Empty icon={FileQuestion} title="This file is not in the case">
      <p>{path}</p>
    </Empty>
  );
}

function Browser({ files, params }: BrowserProps) {
  const filter = useDeferredValue(params.filter);
  const { accepts } = FILE_FILTERS[params.show];
  const sorted = useMemo(() => sortByPath(files), [files]);
  const shown = useMemo(
    () => sorted.filter(accepts).filter(matchesWords(filter)),
    [sorted, accepts, filter],
  );
  return (
    <Split
      name="file tree"
      side="left"
      initialSize={340}
      pane={<FileTree files={shown} params={params} />}
    >
      <Selected files={files} shown={shown} params={params} />
    </Split>
  );
}

function NoFiles() {
  if (useIsReading()) return <Loading label="Reading…" />;
  return (
    <Empty icon={FolderTree} title="This case holds no files">
      <p>Drop archives, folders or logs here to add them.</p>
    </Empty>
  );
}

function FilesView({ params }: { params: FilesParams }) {
  const list = useCall('files.list');
  return (
    <Answer to={list}>
      {(files) => (files.length > 0 ? <Browser files={files} params={params} /> : <NoFiles />)}
    </Answer>
  );
}

export const filesView: View<FilesParams> = {
  title: 'Files',
  icon: FolderTree,
  defaults: FILES_DEFAULTS,
  Component: FilesView,
};

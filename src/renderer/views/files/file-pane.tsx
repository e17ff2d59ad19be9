import { GraduationCap, Hash } from 'lucide-react';
import { useState } from 'react';
import type { CaseFile } from '../../../shared/model.ts';
import { Button } from '../../kit/controls/button.tsx';
import { TextField } from '../../kit/controls/field.tsx';
import { Tabs } from '../../kit/controls/tabs.tsx';
import { Pane } from '../../kit/display/layout.tsx';
import { WrapToggle } from '../../records/wrap-toggle.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { amend, revisit } from '../../state/navigation.ts';
import type { FilesParams } from '../../state/view-params.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { FileContent } from './file-content.tsx';
import { FileHeader } from './file-header.tsx';
import { RawLogsNotice } from './raw-logs-notice.tsx';
import { TeachDialog } from './teach/teach-dialog.tsx';
import { KeyTree } from './trees/key-tree.tsx';
import { PROCESS_FORMATS, ProcessTree } from './trees/process-tree.tsx';

function GoToLineDialog() {
  const [typed, setTyped] = useState('');
  const line = Number(typed.replace(/[\s,.]/g, ''));
  return (
    <FormDialog
      title="Go to line"
      submitLabel="Go"
      canSubmit={Number.isSafeInteger(line) && line > 0}
      onSubmit={() => revisit('files', { line, selection: null, tab: 'content' })}
    >
      <TextField mono label="Line" value={typed} onChange={setTyped} />
    </FormDialog>
  );
}

/** The selected line is the sample. In a text file, rows are lines. */
function TeachButton({
  file,
  params: { selection, line },
}: {
  file: CaseFile;
  params: FilesParams;
}) {
  const sample = selection ? selection.cursor + 1 : line;
  return (
    <Button
      variant="quiet"
      icon={GraduationCap}
      onPress={() => showDialog(<TeachDialog file={file.path} line={sample} />)}
    >
      Teach a format…
    </Button>
  );
}

/** The file's settings or processes, where it has any. */
function treeOf({ path, keys, format }: CaseFile, citedLine: number | null) {
  if (keys) return { title: 'Keys', content: <KeyTree file={path} /> };
  if (!PROCESS_FORMATS.includes(format)) return null;
  return { title: 'Processes', content: <ProcessTree file={path} citedLine={citedLine} /> };
}

export function FilePane({ file, params }: { file: CaseFile; params: FilesParams }) {
  const content = {
    id: 'content',
    title: 'Content',
    content: <FileContent file={file} params={params} />,
  } as const;
  const tree = treeOf(file, params.line);
  const preferred = params.tab ?? (params.line === null ? 'tree' : 'content');
  return (
    <Pane>
      <FileHeader file={file} />
      <RawLogsNotice files={[file]} />
      <Tabs
        label="Ways to see the file"
        tabs={tree ? [{ id: 'tree', ...tree }, content] : [content]}
        selected={tree ? preferred : 'content'}
        onSelect={(tab) => amend('files', { tab })}
        actions={
          <>
            {file.encoding !== null && !tree && <TeachButton file={file} params={params} />}
            <Button variant="quiet" icon={Hash} onPress={() => showDialog(<GoToLineDialog />)}>
              Go to line…
            </Button>
            <WrapToggle />
          </>
        }
      />
    </Pane>
  );
}

import { useState } from 'react';
import type { ALIAS_KEY_FORMATS } from '../../../shared/releases.ts';
import { call } from '../../bridge/call.ts';
import { Notice } from '../../kit/display/notice.tsx';
import type { ReportParams } from '../../state/view-params.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { Choices, type Choice } from './choices.tsx';
import { exportFile } from './export-file.tsx';
import { useSignatures } from './signatures.tsx';

const SCOPES: Choice<ReportParams['scope']>[] = [
  { id: 'report', label: 'Report', detail: 'Those that the report uses now' },
  { id: 'bundle', label: 'Bundle', detail: 'Those in a copy of the bundle' },
];

const FORMATS: Choice<(typeof ALIAS_KEY_FORMATS)[number]>[] = [
  { id: 'pdf', label: 'PDF', detail: 'To print' },
  { id: 'html', label: 'HTML', detail: 'One file, with no script' },
  { id: 'csv', label: 'CSV', detail: 'For a spreadsheet' },
];

export function AliasKeyDialog() {
  const [scope, setScope] = useState(SCOPES[0]!.id);
  const [format, setFormat] = useState(FORMATS[0]!.id);
  const { names, fields } = useSignatures();
  const write = async (out: string) =>
    (await call('aliasKey.write', { out, scope, ...names })).warnings;
  return (
    <FormDialog
      title="Alias key"
      submitLabel="Save…"
      onSubmit={() => exportFile(`ON-SITE-alias-key.${format}`, write)}
    >
      <Choices label="Aliases" choices={SCOPES} value={scope} onChange={setScope} />
      <Choices label="Format" choices={FORMATS} value={format} onChange={setFormat} />
      <Notice tone="warning">It says what each alias stands for. Leave it on site.</Notice>
      {fields}
    </FormDialog>
  );
}

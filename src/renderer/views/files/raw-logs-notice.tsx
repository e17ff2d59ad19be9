import { FileCode } from 'lucide-react';
import type { Conversion } from '../../../shared/contract/files.ts';
import type { CaseFile } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { attempt, saveAs } from '../../state/actions.ts';

interface RawLogs extends Conversion {
  format: string;
  count: number;
}

/** Those of the files that must be converted before they can be read, by format. */
export function useRawLogs(files: CaseFile[]): RawLogs[] {
  const formats = useCall('files.choices').data?.formats ?? [];
  return formats.flatMap(({ id, conversion }) => {
    if (!conversion) return [];
    const raw = files.filter(({ format, status }) => format === id && status === 'skipped');
    return raw.length > 0 ? [{ ...conversion, format: id, count: raw.length }] : [];
  });
}

const writeScript = ({ format, fileName }: RawLogs) =>
  saveAs(fileName, (out) => call('files.writeConversionScript', { out, format }));

export function RawLogsNotice({ files }: { files: CaseFile[] }) {
  return useRawLogs(files).map((logs) => (
    <Notice
      key={logs.format}
      banner
      tone="warning"
      action={
        <Button icon={FileCode} onPress={() => attempt(() => writeScript(logs))}>
          Write conversion script…
        </Button>
      }
    >
      {counted(logs.count, logs.noun)} cannot be read here. Run the script on a cluster node, then
      add what it writes to this case.
    </Notice>
  ));
}

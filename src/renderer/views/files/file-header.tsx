import { Clock, Search, SlidersHorizontal } from 'lucide-react';
import type { CaseFile } from '../../../shared/model.ts';
import { counted, formatBytes } from '../../../shared/quantities.ts';
import { fieldTerm } from '../../../shared/query/write.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Row } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { go } from '../../state/navigation.ts';
import { useCase } from '../../state/session.ts';
import { baseName } from '../../text/paths.ts';
import { formatDuration, formatRange } from '../../text/times.ts';
import styles from './files.module.css';
import { Assumptions } from './overrides/assumptions.tsx';
import { ClockDialog } from './overrides/clock-dialog.tsx';
import { HostsButton } from './overrides/hosts-dialog.tsx';
import { OverruleDialog } from './overrides/overrule-dialog.tsx';
import { useRawLogs } from './raw-logs-notice.tsx';
import { StatusBadge } from './status-badge.tsx';
import { useFormatTitle } from './use-format-title.ts';

function FileFacts({ file }: { file: CaseFile }) {
  const { displayZone, overrides } = useCase();
  const titleOf = useFormatTitle();
  const correction = file.host === null ? 0 : overrides.hosts[file.host]?.clockCorrectionMs;
  const facts = [
    file.host,
    titleOf(file.format),
    file.encoding,
    formatBytes(file.bytes),
    file.keys
      ? `${counted(file.keys, 'key')}, ${counted(file.values ?? 0, 'value')}`
      : counted(file.records, 'record'),
    file.span && formatRange(file.span, displayZone),
  ];
  return (
    <Row>
      <StatusBadge status={file.status} />
      {Object.keys(overrides.files[file.path] ?? {}).length > 0 && (
        <Badge tone="accent">overruled</Badge>
      )}
      {!!correction && (
        <Badge tone="accent">
          clock {correction > 0 ? '+' : '−'}
          {formatDuration(correction)}
        </Badge>
      )}
      <span>{facts.filter(Boolean).join(' · ')}</span>
    </Row>
  );
}

export function FileHeader({ file }: { file: CaseFile }) {
  const isRawLog = useRawLogs([file]).length > 0;
  const { path, host, reason, status, records } = file;
  const name = baseName(path);
  return (
    <div className={styles.header}>
      <div className={styles.titleRow}>
        <h2 className={styles.path} title={path}>
          <Muted>{path.slice(0, -name.length)}</Muted>
          <span>{name}</span>
        </h2>
        {records > 0 && (
          <Button
            variant="quiet"
            icon={Search}
            onPress={() => go('search', { query: fieldTerm('file', path) })}
          >
            Search in it
          </Button>
        )}
        {host !== null && (
          <Button
            variant="quiet"
            icon={Clock}
            onPress={() => showDialog(<ClockDialog host={host} />)}
          >
            Host’s clock…
          </Button>
        )}
        {host !== null && <HostsButton host={host} />}
        <Button
          icon={SlidersHorizontal}
          onPress={() => showDialog(<OverruleDialog files={[file]} />)}
        >
          Overrule…
        </Button>
      </div>
      <FileFacts file={file} />
      {reason !== null && !isRawLog && (
        <Notice tone={status === 'read' ? 'info' : 'warning'}>{reason}</Notice>
      )}
      {file.notes?.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      <Assumptions file={file} />
    </div>
  );
}

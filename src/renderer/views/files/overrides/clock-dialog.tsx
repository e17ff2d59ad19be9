import { useState } from 'react';
import { takesZone } from '../../../../shared/overrides.ts';
import { SECOND } from '../../../../shared/time.ts';
import { call } from '../../../bridge/call.ts';
import { useCall } from '../../../bridge/queries.ts';
import { SuggestField, TextField } from '../../../kit/controls/field.tsx';
import { useCase } from '../../../state/session.ts';
import { formatDuration } from '../../../text/times.ts';
import { zoneChoices } from '../../../text/zones.ts';
import { FormDialog } from '../../../widgets/dialog.tsx';

function describeCorrection(ms: number) {
  if (!Number.isFinite(ms)) return 'Give a number, such as 90 or -2.5.';
  if (ms === 0) return 'For a clock that ran 90 seconds fast, give -90.';
  const [ran, move] = ms > 0 ? ['slow', 'later'] : ['fast', 'earlier'];
  return `The clock ran ${formatDuration(ms)} ${ran}, so its records move ${move}.`;
}

export function ClockDialog({ host }: { host: string }) {
  const summary = useCase();
  const current = summary.overrides.hosts[host];
  const [zone, setZone] = useState(current?.zone ?? '');
  const [seconds, setSeconds] = useState(String((current?.clockCorrectionMs ?? 0) / SECOND));
  const files = useCall('files.list').data;
  const isZoneIdle = files !== undefined && !takesZone(files, host);
  const ms = Math.round(Number(seconds) * SECOND);
  const override = { zone: zone.trim() || undefined, clockCorrectionMs: ms || undefined };
  return (
    <FormDialog
      title={`The clock of ${host}`}
      submitLabel="Apply"
      canSubmit={Number.isFinite(ms)}
      onSubmit={() => call('case.overrideHost', { host, override })}
    >
      <TextField
        label="Seconds to add"
        hint={describeCorrection(ms)}
        value={seconds}
        onChange={setSeconds}
      />
      <SuggestField
        label="Zone"
        placeholder="As detected"
        hint={
          isZoneIdle
            ? 'It would move no record: none of this host’s files has stamps that lack a zone.'
            : 'For its logs that do not state a zone.'
        }
        suggestions={zoneChoices(summary)}
        value={zone}
        onChange={setZone}
      />
    </FormDialog>
  );
}

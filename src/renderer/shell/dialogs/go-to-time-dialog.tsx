import { useState } from 'react';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { Fact, Facts } from '../../kit/display/layout.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { searchAtTime } from '../../state/search.ts';
import { useCase } from '../../state/session.ts';
import { describeZone, formatRange, formatTime } from '../../text/times.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

function Reading({ text }: { text: string }) {
  const { displayZone, span } = useCase();
  const { data, error } = useCall(
    'search.readTime',
    { text },
    { keepPrevious: true, settleMs: 120 },
  );
  if (error) return <Notice tone="info">{error.message}</Notice>;
  if (!data) return null;
  const zones = new Set([data.zone, displayZone, 'UTC']);
  return (
    <>
      <Notice tone="info">{data.reading}</Notice>
      <Facts>
        {[...zones].map((zone) => (
          <Fact key={zone} name={describeZone(zone, data.time)}>
            <code>{formatTime(data.time, zone)}</code>
          </Fact>
        ))}
      </Facts>
      {span && (data.time < span.from || data.time > span.to) && (
        <Notice tone="warning">
          The case’s records cover only {formatRange(span, displayZone)}.
        </Notice>
      )}
    </>
  );
}

export function GoToTimeDialog() {
  const [text, setText] = useState('');
  const isGiven = text.trim() !== '';
  const land = async () => searchAtTime((await call('search.readTime', { text })).time);
  return (
    <FormDialog title="Go to time" submitLabel="Go" canSubmit={isGiven} onSubmit={land}>
      <TextField
        mono
        label="Time"
        placeholder="3/11/2021 2:05:43 PM CST"
        hint="As the customer wrote it. With no zone, it is read in the display zone."
        value={text}
        onChange={setText}
      />
      {isGiven && <Reading text={text} />}
    </FormDialog>
  );
}

import { useState } from 'react';
import { UserError } from '../../../shared/errors.ts';
import type { UtcMs } from '../../../shared/time.ts';
import { call } from '../../bridge/call.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { setRange, useRange } from '../../state/navigation.ts';
import { useCase } from '../../state/session.ts';
import { formatTime } from '../../text/times.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

/** An end that is left alone keeps its instant: its text is ambiguous when clocks go back. */
function useEnd(initial: UtcMs | undefined, zone: string) {
  const shown = initial === undefined ? '' : formatTime(initial, zone, 'millisecond');
  const [value, onChange] = useState(shown);
  async function read() {
    if (initial !== undefined && value === shown) return initial;
    return (await call('search.readTime', { text: value })).time;
  }
  return { field: { value, onChange }, read };
}

export function RangeDialog() {
  const { span, displayZone } = useCase();
  const range = useRange() ?? span;
  const start = useEnd(range?.from, displayZone);
  const end = useEnd(range?.to, displayZone);

  async function apply() {
    const [from, to] = await Promise.all([start.read(), end.read()]);
    if (from > to) throw new UserError('The range ends before it starts.');
    setRange({ from, to });
  }

  return (
    <FormDialog title="Time range" submitLabel="Apply" onSubmit={apply}>
      <TextField isRequired mono label="From" {...start.field} />
      <TextField
        isRequired
        mono
        label="To"
        hint={`Read in ${displayZone} unless you give a zone. The range holds in every view.`}
        {...end.field}
      />
    </FormDialog>
  );
}

import { useState } from 'react';
import type { Incident } from '../../../../shared/incidents.ts';
import { readTime } from '../../../../shared/query/read-time.ts';
import { call } from '../../../bridge/call.ts';
import { Select, TextField } from '../../../kit/controls/field.tsx';
import { useCase } from '../../../state/session.ts';
import { toast } from '../../../state/toasts.ts';
import { formatTime } from '../../../text/times.ts';
import { FormDialog } from '../../../widgets/dialog.tsx';

const TYPED = 'typed';
const LONGEST_LABEL = 60;

const shortened = (text: string) =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;

export function SplitDialog({ incident: { id, span, story } }: { incident: Incident }) {
  const { displayZone, hosts } = useCase();
  const later = story.filter(({ role, time }) => role !== 'recovery' && time! > span!.from);
  const steps = Array.from(
    Map.groupBy(later, ({ time }) => time!),
    ([time, [first]]) => ({
      id: String(time),
      label: `${formatTime(time, displayZone)} · ${shortened(first!.text)}`,
    }),
  );
  const [step, setStep] = useState(steps[0]?.id ?? TYPED);
  const [typed, setTyped] = useState('');

  async function split() {
    const zones = hosts.flatMap(({ zone }) => zone ?? []);
    const time = step === TYPED ? readTime(typed, { displayZone, zones, span }).time : Number(step);
    await call('incident.split', { id, time });
    toast('Split in two. Both are in the list.');
  }

  return (
    <FormDialog
      title="Split the incident"
      submitLabel="Split"
      canSubmit={step !== TYPED || typed.trim() !== ''}
      onSubmit={split}
    >
      <p>What began at this time or later becomes an incident of its own.</p>
      {steps.length > 0 && (
        <Select
          label="Split at"
          options={[...steps, { id: TYPED, label: 'Another time' }]}
          value={step}
          onChange={setStep}
        />
      )}
      {step === TYPED && (
        <TextField
          label="Time"
          placeholder={formatTime((span!.from + span!.to) / 2, displayZone)}
          value={typed}
          onChange={setTyped}
        />
      )}
    </FormDialog>
  );
}

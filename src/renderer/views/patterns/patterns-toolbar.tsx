import { useState, type ReactNode } from 'react';
import type { Baseline } from '../../../shared/contract/workbench.ts';
import { call } from '../../bridge/call.ts';
import { Toggle } from '../../kit/controls/button.tsx';
import { FilterField, Select, TextField } from '../../kit/controls/field.tsx';
import type { Option } from '../../kit/controls/menu.tsx';
import { Toolbar } from '../../kit/display/layout.tsx';
import { showDialog } from '../../state/dialogs.ts';
import { amend, revisit } from '../../state/navigation.ts';
import { useCase, useDisplayZone } from '../../state/session.ts';
import type { PatternsParams } from '../../state/view-params.ts';
import { formatTime } from '../../text/times.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

const ORDERS: Option<PatternsParams['order']>[] = [
  { id: 'frequent', label: 'Most frequent first' },
  { id: 'rare', label: 'Rarest first' },
  { id: 'newest', label: 'Newest first' },
  { id: 'severe', label: 'Most severe first' },
];

const ASK_FOR_TIME = 'ask';

const compareWith = (absentFrom: Baseline | null) => revisit('patterns', { absentFrom, row: null });

function SinceDialog() {
  const [text, setText] = useState('');
  async function submit() {
    compareWith({ kind: 'before', time: (await call('search.readTime', { text })).time });
  }
  return (
    <FormDialog
      title="New since"
      submitLabel="Show"
      canSubmit={text.trim() !== ''}
      onSubmit={submit}
    >
      <TextField
        label="Time"
        hint="Lists the patterns that no host wrote before this time."
        placeholder="3/11/2021 2:05 PM CST"
        value={text}
        onChange={setText}
      />
    </FormDialog>
  );
}

function BaselineSelect({ current }: { current: Baseline | null }) {
  const { hosts, inputs } = useCase();
  const zone = useDisplayZone();
  function optionOf(baseline: Baseline | null): Option {
    const id = JSON.stringify(baseline);
    if (!baseline) return { id, label: 'All patterns' };
    if (baseline.kind !== 'before') {
      return { id, label: `Absent from ${baseline.name}`, detail: baseline.kind };
    }
    return { id, label: `New since ${formatTime(baseline.time, zone)}` };
  }
  const options = [
    optionOf(null),
    ...(current?.kind === 'before' ? [optionOf(current)] : []),
    { id: ASK_FOR_TIME, label: 'New since…' },
    ...(inputs.length > 1 ? inputs : []).map(({ name }) => optionOf({ kind: 'input', name })),
    ...hosts.map(({ name }) => optionOf({ kind: 'host', name })),
  ];
  return (
    <Select
      label="Which patterns"
      hideLabel
      options={options}
      value={optionOf(current).id}
      onChange={(id) =>
        id === ASK_FOR_TIME ? showDialog(<SinceDialog />) : compareWith(JSON.parse(id))
      }
    />
  );
}

export function PatternsToolbar({
  params,
  children,
}: {
  params: PatternsParams;
  children: ReactNode;
}) {
  return (
    <Toolbar>
      <FilterField
        label="Count only the records that match a search"
        value={params.query}
        onChange={(query) => amend('patterns', { query, row: null })}
      />
      <BaselineSelect current={params.absentFrom} />
      <Select
        label="Order"
        hideLabel
        options={ORDERS}
        value={params.order}
        onChange={(order) => revisit('patterns', { order, row: null })}
      />
      <Toggle
        isSelected={params.plainText}
        onChange={(plainText) => revisit('patterns', { plainText, row: null })}
      >
        Plain text too
      </Toggle>
      {children}
    </Toolbar>
  );
}

import { useState } from 'react';
import { UserError } from '../../../../shared/errors.ts';
import type { CaseFile } from '../../../../shared/model.ts';
import { byName } from '../../../../shared/natural-order.ts';
import { FileOverride } from '../../../../shared/overrides.ts';
import { counted } from '../../../../shared/quantities.ts';
import { call } from '../../../bridge/call.ts';
import { useCall } from '../../../bridge/queries.ts';
import { Select, SuggestField, TextField } from '../../../kit/controls/field.tsx';
import type { Option } from '../../../kit/controls/menu.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { useCase } from '../../../state/session.ts';
import { baseName } from '../../../text/paths.ts';
import { zoneChoices } from '../../../text/zones.ts';
import { FormDialog } from '../../../widgets/dialog.tsx';
import styles from '../files.module.css';
import { overrideCalls, sharedValue, type OverrideForm } from './override-edits.ts';

const DETECTED = { id: '', label: 'As detected' };
const MIXED = { id: 'mixed', label: 'Differs by file' };

const DATE_ORDERS = [
  { id: 'day-first', label: 'Day first: 31/12' },
  { id: 'month-first', label: 'Month first: 12/31' },
  { id: 'year-first', label: 'Year first: 24/12/31' },
];

export function OverruleDialog({ files }: { files: CaseFile[] }) {
  const summary = useCase();
  const { formats = [], encodings = [] } = useCall('files.choices').data ?? {};
  const [edits, setEdits] = useState<OverrideForm>({});
  const paths = files.map(({ path }) => path);

  function typed(field: keyof FileOverride) {
    const value = edits[field] ?? sharedValue(paths, summary.overrides.files, field);
    return {
      value: value ?? '',
      placeholder: (value === null ? MIXED : DETECTED).label,
      onChange: (text: string) => setEdits((old) => ({ ...old, [field]: text })),
    };
  }

  function chosen(field: keyof FileOverride, options: Option[]) {
    const { value, placeholder, onChange } = typed(field);
    if (placeholder === MIXED.label)
      return { value: MIXED.id, options: [MIXED, DETECTED, ...options], onChange };
    return { value, options: [DETECTED, ...options], onChange };
  }

  async function apply() {
    if (edits.year?.trim() && !FileOverride.shape.year.safeParse(Number(edits.year)).success) {
      throw new UserError('Give the year in full, from 1970 on.');
    }
    for (const params of overrideCalls(paths, summary.overrides.files, edits))
      await call('files.override', params);
  }

  return (
    <FormDialog
      title={`Overrule ${paths.length === 1 ? baseName(paths[0]!) : counted(paths.length, 'file')}`}
      submitLabel="Apply"
      canSubmit={Object.keys(edits).length > 0}
      onSubmit={apply}
    >
      <div className={styles.form}>
        <SuggestField label="Zone" suggestions={zoneChoices(summary)} {...typed('zone')} />
        <SuggestField
          label="Host"
          suggestions={summary.hosts.map(({ name }) => name)}
          {...typed('host')}
        />
        <TextField label="Year of the first record" {...typed('year')} />
        <Select label="Date order" {...chosen('dateOrder', DATE_ORDERS)} />
        <Select
          label="Format"
          {...chosen(
            'format',
            formats
              .map(({ id, title }) => ({ id, label: title }))
              .sort((one, other) => byName(one.label, other.label)),
          )}
        />
        <Select
          label="Encoding"
          {...chosen(
            'encoding',
            encodings.map((id) => ({ id, label: id })),
          )}
        />
      </div>
      <Muted>The original bytes are kept, and Undo takes this back.</Muted>
    </FormDialog>
  );
}

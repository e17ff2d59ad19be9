import { useState } from 'react';
import type { Incident } from '../../../../shared/incidents.ts';
import { call } from '../../../bridge/call.ts';
import { FilterField } from '../../../kit/controls/field.tsx';
import { Muted, Row } from '../../../kit/display/layout.tsx';
import { FirstFew } from '../../../kit/display/page.tsx';
import { useDisplayZone } from '../../../state/session.ts';
import { toast } from '../../../state/toasts.ts';
import { FormDialog } from '../../../widgets/dialog.tsx';
import { beginningOf, matching } from './incident-rows.ts';
import styles from './incident.module.css';

const FIRST_OFFERED = 8;

function gapBetween({ span: one }: Incident, { span: other }: Incident) {
  if (!one || !other) return Number.MAX_VALUE;
  return Math.max(0, one.from - other.to, other.from - one.to);
}

export function MergeDialog({ incident, all }: { incident: Incident; all: Incident[] }) {
  const zone = useDisplayZone();
  const [filter, setFilter] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const fitting = new Set(matching(all, filter, zone));
  const offered = all
    .filter(
      (other) => other.id !== incident.id && (fitting.has(other) || ticked.includes(other.id)),
    )
    .sort((one, other) => gapBetween(incident, one) - gapBetween(incident, other));

  async function merge() {
    await call('incident.merge', { ids: [incident.id, ...ticked] });
    toast('Merged into one incident');
  }

  const choice = (other: Incident) => (
    <label key={other.id}>
      <input
        type="checkbox"
        checked={ticked.includes(other.id)}
        onChange={({ target }) =>
          setTicked(target.checked ? [...ticked, other.id] : ticked.filter((id) => id !== other.id))
        }
      />
      <Muted>{beginningOf(other, zone)}</Muted>
      <span title={other.title}>{other.title}</span>
    </label>
  );

  return (
    <FormDialog
      wide
      title="Merge incidents"
      submitLabel="Merge"
      canSubmit={ticked.length > 0}
      onSubmit={merge}
    >
      <p>Tick what belongs with “{incident.title}”.</p>
      {all.length > FIRST_OFFERED + 1 && (
        <Row>
          <FilterField label="Filter the incidents" value={filter} onChange={setFilter} />
        </Row>
      )}
      <fieldset className={styles.others}>
        <legend>Other incidents, the nearest in time first</legend>
        <FirstFew of={offered} count={FIRST_OFFERED}>
          {(shown) => shown.map(choice)}
        </FirstFew>
        {offered.length === 0 && <Muted>None matches.</Muted>}
      </fieldset>
    </FormDialog>
  );
}

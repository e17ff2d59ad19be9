import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Incident } from '../../../../shared/incidents.ts';
import { formatCount } from '../../../../shared/quantities.ts';
import { Button, Toggle } from '../../../kit/controls/button.tsx';
import { FilterField } from '../../../kit/controls/field.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../../kit/display/layout.tsx';
import { VirtualList } from '../../../kit/virtual-list/virtual-list.tsx';
import { perform } from '../../../state/actions.ts';
import { amend } from '../../../state/navigation.ts';
import { useDisplayZone } from '../../../state/session.ts';
import type { OverviewParams } from '../../../state/view-params.ts';
import { IncidentBadges } from './incident-badges.tsx';
import styles from './incident-list.module.css';
import { beginningOf, matching, withPickInPlace } from './incident-rows.ts';

const ROW_HEIGHT = 68;
/** So many show without scrolling, and need no filter. */
const FEW = 8;

function IncidentRow({ incident, isShown }: { incident: Incident; isShown: boolean }) {
  const { title, reason, planned } = incident;
  const why = reason ?? (planned ? 'An operator asked for it' : 'No reason is known');
  return (
    <span className={styles.row} data-shown={isShown} data-planned={planned}>
      <span className={styles.head}>
        <Muted>{beginningOf(incident, useDisplayZone())}</Muted>
        <Spacer />
        <IncidentBadges incident={incident} />
      </span>
      <span className={styles.title} title={title}>
        {title}
      </span>
      <span className={styles.reason} title={why}>
        {why}
      </span>
    </span>
  );
}

function Heading({ incidents, listed, params }: Omit<ListProps, 'regrouped'> & { listed: number }) {
  const planned = incidents.filter((incident) => incident.planned).length;
  const all = formatCount(incidents.length);
  return (
    <>
      <Toolbar>
        <h2>Incidents</h2>
        <Muted>{listed < incidents.length ? `${formatCount(listed)} of ${all}` : all}</Muted>
        <Spacer />
        {planned > 0 && (
          <Toggle
            isSelected={params.hidesPlanned}
            onChange={(hidesPlanned) => amend('overview', { hidesPlanned })}
          >
            Hide {formatCount(planned)} planned
          </Toggle>
        )}
      </Toolbar>
      {(incidents.length > FEW || params.filter !== '') && (
        <Toolbar>
          <FilterField
            label="Filter by host, day or reason"
            value={params.filter}
            onChange={(filter) => amend('overview', { filter })}
          />
        </Toolbar>
      )}
    </>
  );
}

function UndoRegrouping() {
  return (
    <div className={styles.foot}>
      <Button icon={Undo2} onPress={() => perform('incident.regroup')}>
        Take back splits and merges
      </Button>
    </div>
  );
}

interface ListProps {
  /** Best first, and one at least. */
  incidents: Incident[];
  regrouped: boolean;
  params: OverviewParams;
}

/** A click or Enter picks an incident. The arrow keys only move, since each pick is an edit. */
export function IncidentList({ incidents, regrouped, params }: ListProps) {
  const { pickedAt, filter, hidesPlanned } = params;
  const zone = useDisplayZone();
  const shown = incidents[0]!;
  const [moved, setMoved] = useState<{ from: string; to: string } | null>(null);
  const ranked = useMemo(() => withPickInPlace(incidents, pickedAt), [incidents, pickedAt]);
  const rows = useMemo(
    () => matching(ranked, filter, zone).filter(({ planned }) => !(planned && hidesPlanned)),
    [ranked, filter, zone, hidesPlanned],
  );
  if (moved && moved.from !== shown.id) setMoved(null);
  const cursor = rows.findIndex(({ id }) => id === (moved?.to ?? shown.id));

  async function pick(incident: Incident) {
    if (incident === shown) return;
    const places = { ...pickedAt, [incident.id]: ranked.indexOf(incident) };
    amend('overview', { pickedAt: places, sought: null });
    await perform('incident.choose', { id: incident.id });
  }

  function onCursor(row: number, { pointer }: { pointer: boolean }) {
    setMoved({ from: shown.id, to: rows[row]!.id });
    if (pointer) void pick(rows[row]!);
  }

  return (
    <Pane side label="Incidents">
      <Heading incidents={incidents} listed={rows.length} params={params} />
      {rows.length === 0 ? (
        <p className={styles.none}>{filter ? 'No incident matches.' : 'All are planned.'}</p>
      ) : (
        <VirtualList
          label="Incidents"
          count={rows.length}
          rowHeight={ROW_HEIGHT}
          cursor={cursor < 0 ? null : cursor}
          onCursor={onCursor}
          onActivate={(row) => void pick(rows[row]!)}
        >
          {(row) => <IncidentRow incident={rows[row]!} isShown={rows[row] === shown} />}
        </VirtualList>
      )}
      {regrouped && <UndoRegrouping />}
    </Pane>
  );
}

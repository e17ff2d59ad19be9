import { useState } from 'react';
import { Autocomplete } from 'react-aria-components';
import { counted } from '../../../shared/quantities.ts';
import { TextField } from '../../kit/controls/field.tsx';
import { OptionList } from '../../kit/controls/menu.tsx';
import { Muted } from '../../kit/display/layout.tsx';
import { perform } from '../../state/actions.ts';
import { closeDialog } from '../../state/dialogs.ts';
import { useCase } from '../../state/session.ts';
import { zoneChoices } from '../../text/zones.ts';
import { Dialog } from '../../widgets/dialog.tsx';

const SHOWN = 12;

const loosely = (text: string) => text.toLowerCase().replaceAll('_', ' ').trim();

export function ZoneDialog() {
  const summary = useCase();
  const [typed, setTyped] = useState('');
  const options = zoneChoices(summary)
    .filter((zone) => loosely(zone).includes(loosely(typed)))
    .slice(0, SHOWN)
    .map((zone) => {
      const hosts = summary.hosts.filter((host) => host.zone === zone).length;
      return { id: zone, label: zone, detail: hosts > 0 ? counted(hosts, 'host') : undefined };
    });

  function choose(zone: string) {
    closeDialog();
    void perform('case.setDisplayZone', { zone });
  }

  return (
    <Dialog title="Display zone">
      <Autocomplete inputValue={typed} onInputChange={setTyped}>
        <TextField
          label="Zone"
          placeholder="A city, or an offset such as UTC-6"
          hint={`Times are now shown and typed in ${summary.displayZone}.`}
          value={typed}
          onChange={setTyped}
        />
        <OptionList
          aria-label="Zones"
          options={options}
          onAction={(zone) => choose(String(zone))}
          renderEmptyState={() => <Muted>No zone has that name.</Muted>}
        />
      </Autocomplete>
    </Dialog>
  );
}

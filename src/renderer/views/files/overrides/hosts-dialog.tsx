import { Server } from 'lucide-react';
import { useState } from 'react';
import { call } from '../../../bridge/call.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Select } from '../../../kit/controls/field.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { showDialog } from '../../../state/dialogs.ts';
import { useCase } from '../../../state/session.ts';
import { FormDialog } from '../../../widgets/dialog.tsx';

const NONE = '';

const optionsOf = (names: string[], none: string) => [
  { id: NONE, label: none },
  ...names.map((id) => ({ id, label: id })),
];

/** Merges a host into another, or splits one of its other names off. */
function HostsDialog({ host: initial }: { host: string }) {
  const { hosts } = useCase();
  const [{ host, into, split }, setChoice] = useState({ host: initial, into: NONE, split: NONE });
  const names = hosts.map(({ name }) => name);
  const others = names.filter((name) => name !== host);
  const aliases = hosts.find(({ name }) => name === host)?.aliases ?? [];
  const choose = (choice: { host?: string; into?: string; split?: string }) =>
    setChoice({ host, into: NONE, split: NONE, ...choice });
  return (
    <FormDialog
      title="Merge or split hosts"
      submitLabel={split === NONE ? 'Merge' : 'Split'}
      canSubmit={into !== NONE || split !== NONE}
      onSubmit={() =>
        split === NONE ? call('hosts.merge', { host, into }) : call('hosts.split', { name: split })
      }
    >
      <Select
        label="Host"
        value={host}
        options={names.map((id) => ({ id, label: id }))}
        onChange={(name) => choose({ host: name })}
      />
      <Select
        label="Is the same machine as"
        value={into}
        options={optionsOf(others, 'No other host')}
        onChange={(name) => choose({ into: name })}
      />
      <Select
        label="Is not the same machine as its other name"
        value={split}
        options={optionsOf(
          aliases,
          aliases.length > 0 ? 'All are its own' : 'It has no other name',
        )}
        onChange={(name) => choose({ split: name })}
      />
      <Muted>
        To move single files to another host, overrule their host. Undo takes this back.
      </Muted>
    </FormDialog>
  );
}

export function HostsButton({ host }: { host: string }) {
  return (
    <Button variant="quiet" icon={Server} onPress={() => showDialog(<HostsDialog host={host} />)}>
      Hosts…
    </Button>
  );
}

import { FileCode } from 'lucide-react';
import { call } from '../bridge/call.ts';
import { useCall } from '../bridge/queries.ts';
import { Button } from '../kit/controls/button.tsx';
import { Menu, MenuItem } from '../kit/controls/menu.tsx';
import { attempt, saveAs } from '../state/actions.ts';

const save = (script: string) =>
  saveAs(script, (out) => call('desktop.writeCollector', { script, out }));

/** The read-only scripts that gather what the packs need, to send to the customer. */
export function CollectorButton() {
  const collectors = useCall('packs.whatToCollect').data?.collectors ?? [];
  return (
    <Menu trigger={<Button icon={FileCode}>Save a collector script</Button>}>
      {collectors.map(({ script, title }) => (
        <MenuItem key={script} onAction={() => attempt(() => save(script))}>
          {`${title}…`}
        </MenuItem>
      ))}
    </Menu>
  );
}

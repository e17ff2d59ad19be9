import { ArrowLeftRight } from 'lucide-react';
import type { Side } from '../../../shared/contract/workbench.ts';
import type { Finding } from '../../../shared/findings.ts';
import { Button, IconButton } from '../../kit/controls/button.tsx';
import { FilterField } from '../../kit/controls/field.tsx';
import { Menu, MenuItem } from '../../kit/controls/menu.tsx';
import { Muted, Toolbar } from '../../kit/display/layout.tsx';
import { amend, revisit } from '../../state/navigation.ts';
import { SidePicker } from './side-picker.tsx';
import { suspectsOf, type SettingsSources } from './sides.ts';

interface SidesToolbarProps {
  left: Side;
  right: Side;
  holders: SettingsSources;
  /** Those whose hosts can be taken as the suspects. */
  findings: Finding[];
  filter: string;
}

export function SidesToolbar({ left, right, holders, findings, filter }: SidesToolbarProps) {
  const suspect = ({ hosts }: Finding) =>
    revisit('settings-diff', { left: suspectsOf(hosts, holders), right: null });

  /** A host that is taken to one side leaves the other, unless they read different inputs. */
  const apartFrom = (chosen: Side, other: Side): Side =>
    chosen.input === other.input
      ? { ...other, hosts: other.hosts.filter((host) => !chosen.hosts.includes(host)) }
      : other;

  return (
    <Toolbar>
      <Muted>Suspect</Muted>
      <SidePicker
        label="Suspect"
        side={left}
        holders={holders}
        onChange={(side) => amend('settings-diff', { left: side, right: apartFrom(side, right) })}
      />
      <IconButton
        icon={ArrowLeftRight}
        label="Swap the sides"
        onPress={() => revisit('settings-diff', { left: right, right: left })}
      />
      <Muted>Baseline</Muted>
      <SidePicker
        label="Baseline"
        side={right}
        holders={holders}
        onChange={(side) => amend('settings-diff', { left: apartFrom(side, left), right: side })}
      />
      {findings.length > 0 && (
        <Menu trigger={<Button variant="quiet">From a finding…</Button>}>
          {findings.map((finding) => (
            <MenuItem key={finding.id} onAction={() => suspect(finding)}>
              {finding.title}
            </MenuItem>
          ))}
        </Menu>
      )}
      <FilterField
        label="Filter by key, name or value"
        value={filter}
        onChange={(text) => amend('settings-diff', { filter: text })}
      />
    </Toolbar>
  );
}

import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { Dialog, DialogTrigger } from 'react-aria-components';
import type { Side } from '../../../shared/contract/workbench.ts';
import { Button } from '../../kit/controls/button.tsx';
import { FilterField, Select } from '../../kit/controls/field.tsx';
import { OptionList, Popover } from '../../kit/controls/menu.tsx';
import { Row } from '../../kit/display/layout.tsx';
import styles from './settings-diff.module.css';
import { describeSide, type SettingsSources } from './sides.ts';

/** No input has a slash in its name. */
const ANY_INPUT = '/';

interface SidePickerProps {
  label: string;
  side: Side;
  holders: SettingsSources;
  onChange(side: Side): void;
}

function Choices({ side, holders, onChange }: SidePickerProps) {
  const [filter, setFilter] = useState('');
  const options = holders.hosts
    .map(({ name, roles }) => ({ id: name, label: name, detail: roles.join(', ') }))
    .filter(({ id, detail }) => `${id} ${detail}`.toLowerCase().includes(filter.toLowerCase()));
  const shown = options.map(({ id }) => id);
  const choose = (hosts: string[]) => onChange({ ...side, hosts: [...new Set(hosts)] });
  const inputs = holders.inputs.map((id) => ({ id, label: `In ${id}` }));
  return (
    <>
      {inputs.length > 1 && (
        <Select
          label="Input"
          hideLabel
          options={[{ id: ANY_INPUT, label: 'In any input' }, ...inputs]}
          value={side.input ?? ANY_INPUT}
          onChange={(id) => onChange({ ...side, input: id === ANY_INPUT ? null : id })}
        />
      )}
      <Row>
        <FilterField label="Filter by name or role" value={filter} onChange={setFilter} />
        <Button onPress={() => choose([...side.hosts, ...shown])}>All</Button>
        <Button onPress={() => choose([])}>None</Button>
      </Row>
      <OptionList
        aria-label="Hosts"
        options={options}
        selectionMode="multiple"
        escapeKeyBehavior="none"
        selectedKeys={side.hosts}
        onSelectionChange={(keys) => choose(keys === 'all' ? shown : [...keys].map(String))}
      />
    </>
  );
}

export function SidePicker(props: SidePickerProps) {
  const description = describeSide(props.side) || 'Choose hosts';
  return (
    <DialogTrigger>
      <Button className={styles.picker} aria-label={`${props.label}: ${description}`}>
        <span>{description}</span>
        <ChevronDown aria-hidden />
      </Button>
      <Popover placement="bottom start">
        <Dialog aria-label={props.label} className={styles.choices}>
          <Choices {...props} />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

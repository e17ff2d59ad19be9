import { X } from 'lucide-react';
import type { SettingDifference, ValueHeld } from '../../../shared/contract/workbench.ts';
import { settingText } from '../../../shared/model.ts';
import { IconButton } from '../../kit/controls/button.tsx';
import { Muted, Pane, Row, Scroller, Section, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { CitationLink } from '../../records/citation-link.tsx';
import { EvidenceButtons } from '../../records/evidence-buttons.tsx';
import styles from './settings-diff.module.css';

/** A binary value may run to megabytes. Its file has the rest. */
const LONGEST_VALUE = 2000;

export function ValueText({ value }: Pick<ValueHeld, 'value'>) {
  if (value === null || value === '') return <i>{value === null ? 'not set' : 'empty'}</i>;
  return <code>{value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value}</code>;
}

function HostsWithValue({ difference, held }: { difference: SettingDifference; held: ValueHeld }) {
  const { value, hosts, place } = held;
  const text = settingText({ ...difference, value: value ?? '' });
  return (
    <div className={styles.held}>
      <ValueText value={value} />
      <Row>
        <Muted>{hosts.join(', ')}</Muted>
        {place && <CitationLink place={place} />}
        {place && <EvidenceButtons citation={{ ...place, text, host: hosts[0]!, time: null }} />}
      </Row>
    </div>
  );
}

interface DifferenceDetailProps {
  difference: SettingDifference;
  onClose(): void;
}

/** Every value in full, with the hosts that hold it and where it was read. */
export function DifferenceDetail({ difference, onClose }: DifferenceDetailProps) {
  const column = (title: string, side: ValueHeld[]) => (
    <Scroller label={`${title} values`}>
      <Section title={title}>
        {side.map((held) => (
          <HostsWithValue key={JSON.stringify(held.value)} difference={difference} held={held} />
        ))}
      </Section>
    </Scroller>
  );
  return (
    <Pane label="Setting">
      <Toolbar>
        <h2>{difference.name || '(Default)'}</h2>
        <span className={styles.key}>{difference.key}</span>
        <Spacer />
        <IconButton icon={X} label="Close the detail" keys="Escape" onPress={onClose} />
      </Toolbar>
      <div className={styles.columns}>
        {column('Suspect', difference.left)}
        {column('Baseline', difference.right)}
      </div>
    </Pane>
  );
}

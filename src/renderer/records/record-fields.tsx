import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import type { RecordDetail } from '../../shared/contract/search.ts';
import type { Field } from '../../shared/model.ts';
import { Button, IconButton } from '../kit/controls/button.tsx';
import { Fact, Facts, Muted, Section } from '../kit/display/layout.tsx';
import { LongName } from '../kit/display/long-name.tsx';
import { filterSearch } from '../state/search.ts';
import { baseName } from '../text/paths.ts';
import { Time } from '../widgets/time.tsx';
import { CitationLink } from './citation-link.tsx';
import { followId } from './follow-id.ts';
import styles from './record-pane.module.css';

const LONGEST_VALUE = 300;

interface ValueProps {
  name: string;
  /** The query's field. With none, the value is searched as text. */
  field?: string | null;
  value: string | number | null;
  children?: ReactNode;
}

function Value({ name, field = name, value, children }: ValueProps) {
  if (value === null) return null;
  const text = String(value);
  const isSearchable = text.trim() !== '' && text.length <= LONGEST_VALUE && !text.includes('\n');
  return (
    <Fact name={name}>
      <span className={styles.value}>
        <span>
          {children ?? (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text)}
        </span>
        {isSearchable && (
          <>
            <IconButton
              small
              icon={Plus}
              label={`Include this ${name}`}
              onPress={() => filterSearch(field, text, 'include')}
            />
            <IconButton
              small
              icon={Minus}
              label={`Exclude this ${name}`}
              onPress={() => filterSearch(field, text, 'exclude')}
            />
          </>
        )}
      </span>
    </Fact>
  );
}

function IdLink({ id, host }: { id: Field; host?: string | null }) {
  return (
    <Button
      variant="link"
      className={styles.id}
      aria-label={`${id.name} ${id.value}`}
      onPress={() => followId(id, host)}
    >
      {id.value}
    </Button>
  );
}

export function RecordFields({ detail: { record, extracted } }: { detail: RecordDetail }) {
  return (
    // One stop for the Tab key. The arrow keys reach each button.
    <Toolbar aria-label="Fields" orientation="vertical" className={styles.groups}>
      <Facts>
        <Fact name="time">
          <Time time={record.time} precision="millisecond" />
        </Fact>
        {extracted.map((id, index) => (
          <Value key={index} name={id.name} value={id.value}>
            <IdLink id={id} />
          </Value>
        ))}
        <Value name="host" value={record.host} />
        <Value name="level" value={record.level} />
        <Value name="source" value={record.source} />
        <Value name="event" value={record.event} />
        <Value name="pid" value={record.pid}>
          <IdLink id={{ name: 'pid', value: String(record.pid) }} host={record.host} />
        </Value>
        <Value name="file" value={record.file}>
          <LongName name={baseName(record.file)} title={record.file} />
        </Value>
        <Value name="pattern" value={record.pattern}>
          <Muted>messages like this</Muted>
        </Value>
      </Facts>
      {record.fields.length > 0 && (
        <Section title="Data">
          <Facts>
            {record.fields.map(({ name, value }, index) => (
              <Value key={index} name={name || `value ${index + 1}`} field={null} value={value} />
            ))}
          </Facts>
        </Section>
      )}
      {record.alsoIn.length > 0 && (
        <Section title="The same event is also in">
          {record.alsoIn.map((place, index) => (
            <CitationLink key={index} place={place} fullPath />
          ))}
        </Section>
      )}
    </Toolbar>
  );
}

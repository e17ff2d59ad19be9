import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Spacer, Toolbar } from '../display/layout.tsx';
import styles from './tabs.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; title: string; content: ReactNode }[];
  selected: Id;
  onSelect(id: Id): void;
  /** Stands at the far end of the row of tabs. */
  actions?: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  actions,
}: TabsProps<Id>) {
  return (
    <Aria.Tabs
      className={styles.fill}
      selectedKey={selected}
      onSelectionChange={(id) => onSelect(id as Id)}
    >
      <Toolbar>
        <Aria.TabList aria-label={label} className={styles.list}>
          {tabs.map(({ id, title }) => (
            <Aria.Tab key={id} id={id} className={styles.tab}>
              {title}
            </Aria.Tab>
          ))}
        </Aria.TabList>
        <Spacer />
        {actions}
      </Toolbar>
      {tabs.map(({ id, content }) => (
        <Aria.TabPanel key={id} id={id} className={styles.fill}>
          {content}
        </Aria.TabPanel>
      ))}
    </Aria.Tabs>
  );
}

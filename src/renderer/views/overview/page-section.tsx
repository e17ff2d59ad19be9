import type { ReactNode } from 'react';
import { Button } from '../../kit/controls/button.tsx';
import { Muted, Spacer } from '../../kit/display/layout.tsx';
import styles from './overview.module.css';

/** The parts of the page, from the top. */
const SECTIONS = {
  incident: 'Incident',
  findings: 'Findings',
  counters: 'Counters',
  pins: 'Pinned evidence',
  hosts: 'Hosts',
  coverage: 'Coverage',
  history: 'Boots and shutdowns',
  unread: 'Not read',
  collect: 'What to collect next',
  visit: 'Second visit',
};

interface PageSectionProps {
  id: keyof typeof SECTIONS;
  hasOwnHeading?: boolean;
  summary?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function PageSection({ id, hasOwnHeading, summary, actions, children }: PageSectionProps) {
  return (
    <section
      id={`section-${id}`}
      aria-label={SECTIONS[id]}
      tabIndex={-1}
      className={styles.section}
    >
      {!hasOwnHeading && (
        <header>
          <h2>{SECTIONS[id]}</h2>
          <Muted>{summary}</Muted>
          <Spacer />
          {actions}
        </header>
      )}
      {children}
    </section>
  );
}

export function jumpTo(id: string) {
  const section = document.getElementById(`section-${id}`);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

export function Contents() {
  return (
    <nav aria-label="On this page" className={styles.contents}>
      {Object.entries(SECTIONS).map(([id, title]) => (
        <Button key={id} variant="quiet" onPress={() => jumpTo(id)}>
          {title}
        </Button>
      ))}
    </nav>
  );
}

export const ONCE_READ = 'Shown once the bundle is read.';

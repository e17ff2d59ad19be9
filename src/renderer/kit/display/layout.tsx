import type { ReactNode } from 'react';
import { classes } from '../classes.ts';
import { mainControl } from '../controls/main-control.ts';
import styles from './layout.module.css';

/** Fills its place, and stacks its children from the top. With a label it is a landmark. */
export function Pane({
  label,
  side,
  children,
}: {
  label?: string;
  side?: boolean;
  children: ReactNode;
}) {
  return (
    <section aria-label={label} className={classes(styles.pane, side && styles.side)}>
      {children}
    </section>
  );
}

interface ScrollerProps {
  label: string;
  /** It takes the keys when its view opens. */
  isMain?: boolean;
  children: ReactNode;
}

/** The padded part of a pane that scrolls, by keyboard too. */
export function Scroller({ label, isMain = false, children }: ScrollerProps) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- WCAG 2.1.1 asks for it.
    <section aria-label={label} tabIndex={0} className={styles.scroller} {...mainControl(isMain)}>
      {children}
    </section>
  );
}

export function Toolbar({ children }: { children: ReactNode }) {
  return <div className={styles.toolbar}>{children}</div>;
}

export function Row({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}

/** Pushes what follows to the far end of a toolbar or row. */
export function Spacer() {
  return <span className={styles.spacer} />;
}

export function Muted({ children }: { children: ReactNode }) {
  return <span className={styles.muted}>{children}</span>;
}

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className={styles.section}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Names and values in two columns. Its children are `Fact`s. */
export function Facts({ children }: { children: ReactNode }) {
  return <dl className={styles.facts}>{children}</dl>;
}

export function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

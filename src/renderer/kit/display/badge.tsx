import type { ReactNode } from 'react';
import type { Level } from '../../../shared/model.ts';
import { classes } from '../classes.ts';
import styles from './badge.module.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={classes(styles.badge, styles[tone])}>{children}</span>;
}

export const levelColor = (level: Level) => `var(--level-${level})`;

const LEVEL_WORDS: Record<Level, string> = {
  debug: 'debug',
  info: 'info',
  warning: 'warn',
  error: 'error',
  critical: 'crit',
};

/** A level in a word as well as a colour, of one width so that rows line up. */
export function LevelLabel({ level }: { level: Level }) {
  return (
    <span className={styles.level} data-level={level} style={{ borderColor: levelColor(level) }}>
      {LEVEL_WORDS[level]}
    </span>
  );
}

import { Eye, EyeOff } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { formatCount } from '../../../shared/quantities.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/button.tsx';
import { isShortcut } from '../../kit/controls/keys.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { VirtualList } from '../../kit/virtual-list/virtual-list.tsx';
import { perform } from '../../state/actions.ts';
import styles from './report.module.css';

export interface ValueRow {
  /** Its class, or why a word that stays is listed. */
  kind: string;
  value: string;
  /** What the reader will see. */
  outcome: string;
  count: number;
  example: string;
  kept: boolean;
}

interface ValueListProps {
  title: string;
  kindTitle: string;
  rows: ValueRow[];
  empty: string;
  /** Redaction would not hide these by itself. */
  areLeftovers?: boolean;
}

const EXAMPLE_LEAD = 24;
const CHOICE_KEYS = [
  { key: 'K', choice: 'keep' },
  { key: 'H', choice: 'hide' },
] as const;

const keyOf = ({ kind, value }: ValueRow) => `${kind}\n${value}`;

/** Starts shortly before the value, so that a narrow column still shows it. */
function Example({ example, value }: Pick<ValueRow, 'example' | 'value'>) {
  const at = example.indexOf(value);
  if (at < 0) return <code className={styles.example}>{example}</code>;
  const start = Math.max(at - EXAMPLE_LEAD, 0);
  return (
    <code title={example} className={styles.example}>
      {start > 0 && '…'}
      {example.slice(start, at)}
      <mark>{value}</mark>
      {example.slice(at + value.length)}
    </code>
  );
}

function Cells({ row: { kind, value, outcome, count, example, kept } }: { row: ValueRow }) {
  return (
    <div className={styles.valueRow}>
      <span title={kind}>{kind}</span>
      <code title={value}>{value}</code>
      <span>{kept ? <Badge tone="warning">{outcome}</Badge> : <code>{outcome}</code>}</span>
      <span className={styles.count}>{formatCount(count)}</span>
      <Example example={example} value={value} />
    </div>
  );
}

/** The selection follows values and not rows, so that a list that changes cannot shift a choice. */
function useSelection(rows: ValueRow[]) {
  const [ends, setEnds] = useState<{ cursor: string; anchor: string } | null>(null);
  const rowOf = (key?: string) => rows.findIndex((row) => keyOf(row) === key);
  const [cursor, anchor] = [rowOf(ends?.cursor), rowOf(ends?.anchor)];
  const isSelected = cursor >= 0 && anchor >= 0;
  return {
    selected: isSelected ? rows.slice(Math.min(cursor, anchor), Math.max(cursor, anchor) + 1) : [],
    cursor: isSelected ? cursor : null,
    anchor: isSelected ? anchor : null,
    onCursor(row: number, { extend }: { extend: boolean }) {
      const key = keyOf(rows[row]!);
      setEnds({ cursor: key, anchor: extend && isSelected ? ends!.anchor : key });
    },
  };
}

export function ValueList({ title, kindTitle, rows, empty, areLeftovers }: ValueListProps) {
  const { selected, ...selection } = useSelection(rows);
  const toKeep = selected.filter(({ kept }) => !kept);
  const toHide = selected.filter(({ kept }) => kept || areLeftovers);
  const choose = (chosen: ValueRow[], choice: 'keep' | 'hide') =>
    void perform('redaction.choose', { values: chosen.map(({ value }) => value), choice });

  /** K keeps and H hides. Either moves on, so that a list is one key a word. */
  function onKeyDown(event: KeyboardEvent) {
    const choice = CHOICE_KEYS.find(({ key }) => isShortcut(event, key))?.choice;
    if (!choice || selected.length === 0) return;
    const chosen = choice === 'keep' ? toKeep : toHide;
    if (chosen.length > 0) choose(chosen, choice);
    const next = rows.indexOf(selected.at(-1)!) + 1;
    if (next < rows.length) selection.onCursor(next, { extend: false });
  }

  return (
    <Pane label={title}>
      <Toolbar>
        <h2>{title}</h2>
        <Muted>{formatCount(rows.length)}</Muted>
        <Spacer />
        <Muted>K keeps, H hides</Muted>
        <Button icon={Eye} isDisabled={toKeep.length === 0} onPress={() => choose(toKeep, 'keep')}>
          Keep
        </Button>
        <Button
          icon={EyeOff}
          isDisabled={toHide.length === 0}
          onPress={() => choose(toHide, 'hide')}
        >
          Hide
        </Button>
      </Toolbar>
      {rows.length === 0 ? (
        <p className={styles.nothing}>{empty}</p>
      ) : (
        <>
          <div aria-hidden className={classes(styles.valueRow, styles.valueHead)}>
            <span>{kindTitle}</span>
            <span>Value</span>
            <span>Leaves as</span>
            <span className={styles.count}>Count</span>
            <span>Example</span>
          </div>
          <VirtualList label={title} count={rows.length} {...selection} onKeyDown={onKeyDown}>
            {(row) => <Cells row={rows[row]!} />}
          </VirtualList>
        </>
      )}
    </Pane>
  );
}

import { useState, type ReactNode } from 'react';
import { FilterField } from '../../../kit/controls/field.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { FirstFew } from '../../../kit/display/page.tsx';
import { holdsWords } from '../../../text/lists.ts';
import styles from '../overview.module.css';

const FIRST_SHOWN = 12;

interface TableProps<Item> {
  /** What the rows are, in the plural. */
  noun: string;
  /** The width is a CSS length. A column with none shares what is left. */
  columns: { title: ReactNode; width?: string }[];
  items: Item[];
  /** What the filter looks in. */
  textOf(item: Item): string;
  /** An item's cells. */
  children(item: Item): ReactNode;
}

/** A long one starts short, and can be filtered. */
export function Table<Item>({ noun, columns, items, textOf, children }: TableProps<Item>) {
  const [filter, setFilter] = useState('');
  const matching = items.filter((item) => holdsWords(textOf(item), filter));
  const headings = columns.map(({ title, width }, index) => (
    <th key={index} scope="col" style={{ width }}>
      {title}
    </th>
  ));
  return (
    <>
      {(items.length > FIRST_SHOWN || filter !== '') && (
        <div className={styles.filter}>
          <FilterField label={`Filter the ${noun}`} value={filter} onChange={setFilter} />
        </div>
      )}
      <FirstFew of={matching} count={FIRST_SHOWN}>
        {(shown) => (
          <table className={styles.table}>
            <thead>
              <tr>{headings}</tr>
            </thead>
            <tbody>
              {shown.map((item, index) => (
                <tr key={index}>{children(item)}</tr>
              ))}
            </tbody>
          </table>
        )}
      </FirstFew>
      {matching.length === 0 && <Muted>No {noun} match.</Muted>}
    </>
  );
}

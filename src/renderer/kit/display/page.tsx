import { useState, type ReactNode } from 'react';
import { formatCount } from '../../../shared/quantities.ts';
import { Button } from '../controls/button.tsx';
import styles from './page.module.css';

const MOST_ADDED = 100;

/** A titled passage of running text. */
export function Passage({
  title,
  level = 4,
  aside,
  children,
}: {
  title: string;
  level?: 3 | 4;
  aside?: ReactNode;
  children: ReactNode;
}) {
  const Heading = `h${level}` as const;
  return (
    <div className={styles.passage}>
      <div className={styles.caption}>
        <Heading>{title}</Heading>
        {aside}
      </div>
      {children}
    </div>
  );
}

/** One sentence as it is, and several as a list. */
export function Sentences({ of, numbered }: { of: string[]; numbered?: boolean }) {
  if (of.length === 1) return <p>{of[0]}</p>;
  const List = numbered ? 'ol' : 'ul';
  return (
    <List className={styles.sentences}>
      {of.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </List>
  );
}

interface FirstFewProps<Item> {
  of: Item[];
  count: number;
  children(shown: Item[]): ReactNode;
}

/** The start of a list that may be long, and a button for more of it. */
export function FirstFew<Item>({ of: items, count, children }: FirstFewProps<Item>) {
  const [added, setAdded] = useState(0);
  const shown = items.slice(0, count + added);
  const left = items.length - shown.length;
  const more = left > MOST_ADDED ? `${MOST_ADDED} more of ${formatCount(left)}` : `${left} more`;
  return (
    <>
      {children(shown)}
      {items.length > count && (
        <Button
          variant="link"
          className={styles.more}
          onPress={() => setAdded(left > 0 ? added + MOST_ADDED : 0)}
        >
          {left > 0 ? `Show ${more}` : 'Show fewer'}
        </Button>
      )}
    </>
  );
}

/** One thing to read from top to bottom, at a width that suits reading. */
export function Article({
  title,
  above,
  children,
}: {
  title: string;
  above: ReactNode;
  children: ReactNode;
}) {
  return (
    <article className={styles.article}>
      <header>
        {above}
        <h2>{title}</h2>
      </header>
      {children}
    </article>
  );
}

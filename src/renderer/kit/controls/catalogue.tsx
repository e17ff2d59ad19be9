import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Muted } from '../display/layout.tsx';
import styles from './catalogue.module.css';

interface CatalogueProps<Item> {
  label: string;
  items: Item[];
  /** Items stand under these headings, in the order in which the headings first occur. */
  headingOf(item: Item): string;
  selected: string | undefined;
  onSelect(id: string): void;
  /** Stands below an item's title. */
  detailOf(item: Item): ReactNode;
}

function revealSelected(item: HTMLElement | null) {
  item?.scrollIntoView({ block: 'nearest' });
}

/** A list of titled things, one of which is shown beside it. */
export function Catalogue<Item extends { id: string; title: string }>(props: CatalogueProps<Item>) {
  const { label, items, headingOf, selected, onSelect, detailOf } = props;
  return (
    <Aria.ListBox
      aria-label={label}
      className={styles.list}
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      selectedKeys={selected === undefined ? [] : [selected]}
      onSelectionChange={(keys) => [...keys].forEach((id) => onSelect(String(id)))}
    >
      {[...Map.groupBy(items, headingOf)].map(([heading, members]) => (
        <Aria.ListBoxSection key={heading}>
          <Aria.Header className={styles.heading}>{heading}</Aria.Header>
          {members.map((item) => (
            <Aria.ListBoxItem
              key={item.id}
              id={item.id}
              ref={item.id === selected ? revealSelected : undefined}
              textValue={item.title}
              className={styles.item}
            >
              {item.title}
              <Muted>{detailOf(item)}</Muted>
            </Aria.ListBoxItem>
          ))}
        </Aria.ListBoxSection>
      ))}
    </Aria.ListBox>
  );
}

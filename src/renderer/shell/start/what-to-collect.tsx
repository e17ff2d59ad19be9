import { Copy } from 'lucide-react';
import { useState } from 'react';
import type { CollectList } from '../../../shared/contract/packs.ts';
import { useCall } from '../../bridge/queries.ts';
import { CollectorButton } from '../../findings/collector-button.tsx';
import { IconButton } from '../../kit/controls/button.tsx';
import { Tabs } from '../../kit/controls/tabs.tsx';
import { Muted, Row, Section, Spacer } from '../../kit/display/layout.tsx';
import { copyText } from '../../state/actions.ts';
import styles from './start.module.css';

function Items({ items }: Pick<CollectList, 'items'>) {
  return (
    <dl className={styles.collect}>
      {items.map(({ what, how }) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>
            <code>{how}</code>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function WhatToCollect() {
  const lists = useCall('packs.whatToCollect').data?.lists ?? [];
  const [chosen, choose] = useState<string>();
  const shown = lists.find(({ pack }) => pack === chosen) ?? lists[0];
  if (!shown) return null;
  const asText = () => shown.items.map(({ what, how }) => `- ${what}: ${how}`).join('\n');
  return (
    <Section title="What to collect">
      <div className={styles.card}>
        <Tabs
          label="Product"
          selected={shown.pack}
          onSelect={choose}
          tabs={lists.map(({ pack, title, items }) => ({
            id: pack,
            title,
            content: <Items items={items} />,
          }))}
          actions={
            <IconButton icon={Copy} label="Copy the list" onPress={() => copyText(asText())} />
          }
        />
      </div>
      <Row>
        <Muted>Or let a script gather it.</Muted>
        <Spacer />
        <CollectorButton />
      </Row>
    </Section>
  );
}

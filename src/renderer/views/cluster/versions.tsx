import { Server } from 'lucide-react';
import type { ProductVersions } from '../../../shared/contract/cluster.ts';
import { counted, formatCount } from '../../../shared/quantities.ts';
import { quoteValue } from '../../../shared/query/write.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Badge } from '../../kit/display/badge.tsx';
import { Muted, Scroller } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { go } from '../../state/navigation.ts';
import styles from './cluster.module.css';

const HOSTS_NAMED = 24;

function hostList(hosts: string[]): string {
  const more = hosts.length - HOSTS_NAMED;
  return `${hosts.slice(0, HOSTS_NAMED).join(', ')}${more > 0 ? ` and ${formatCount(more)} more` : ''}`;
}

function Product({ product, versions }: ProductVersions) {
  return (
    <section aria-label={product} className={styles.product}>
      <h2 className={styles.title}>
        {product} {versions.length > 1 && <Badge tone="warning">{versions.length} versions</Badge>}
      </h2>
      {versions.map(({ version, hosts }) => (
        <div key={version} className={styles.version}>
          <Button variant="link" onPress={() => go('search', { query: quoteValue(version) }, null)}>
            {version}
          </Button>
          <Muted>{counted(hosts.length, 'host')}</Muted>
          <span>{hostList(hosts)}</span>
        </div>
      ))}
    </section>
  );
}

export function Versions() {
  return (
    <Answer to={useCall('cluster.versions')}>
      {(products) =>
        products.length === 0 ? (
          <Empty icon={Server} title="No file tells of a version">
            <p>
              Add, for each host, a log that holds a service's start, a listing of the cluster's
              nodes, or the system's own description, such as its release file or registry.
            </p>
          </Empty>
        ) : (
          <Scroller isMain label="Versions">
            <Muted>
              The newest version that each host's files show. Hosts that show none are left out.
            </Muted>
            {products.map((product) => (
              <Product key={product.product} {...product} />
            ))}
          </Scroller>
        )
      }
    </Answer>
  );
}

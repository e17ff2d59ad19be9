import { TriangleAlert } from 'lucide-react';
import { Link } from 'react-aria-components';
import type { Incident } from '../../../../shared/incidents.ts';
import type { Host } from '../../../../shared/model.ts';
import { counted } from '../../../../shared/quantities.ts';
import { Badge } from '../../../kit/display/badge.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { go } from '../../../state/navigation.ts';
import { useCase } from '../../../state/session.ts';
import { someOf } from '../../../text/lists.ts';
import styles from '../overview.module.css';
import { PageSection } from '../page-section.tsx';
import { Table } from './table.tsx';

const COLUMNS = [
  { title: 'Host', width: '22%' },
  { title: 'Roles', width: '15%' },
  { title: 'Versions', width: '26%' },
  { title: 'Zone', width: '10%' },
  { title: 'Other names and notes' },
];

const UNTOLD = <Muted>–</Muted>;

const versionsOf = (host: Host) => Object.entries(host.versions).map((pair) => pair.join(' '));

const textOf = (host: Host) =>
  [host.name, ...host.aliases, ...host.roles, ...versionsOf(host), ...host.notes].join(' ');

export function HostLink({ host }: { host: string | null }) {
  if (host === null) return <Muted>no host</Muted>;
  return (
    <Link className={styles.link} onPress={() => go('timeline', { host })}>
      {host}
    </Link>
  );
}

function Cells({ host, isNamed }: { host: Host; isNamed: boolean }) {
  const versions = versionsOf(host);
  return (
    <>
      <td className={styles.links}>
        <HostLink host={host.name} />
        {isNamed && <Badge tone="warning">in the incident</Badge>}
      </td>
      <td>{host.roles.join(', ') || UNTOLD}</td>
      <td>{versions.length > 0 ? versions.map((text) => <p key={text}>{text}</p>) : UNTOLD}</td>
      <td>{host.zone ?? UNTOLD}</td>
      <td>
        <span title={host.aliases.join('\n')}>
          <Muted>{someOf(host.aliases)}</Muted>
        </span>
        {host.notes.map((note) => (
          <p key={note} className={styles.caution}>
            <TriangleAlert aria-hidden />
            {note}
          </p>
        ))}
      </td>
    </>
  );
}

export function Hosts({ incident }: { incident: Incident | undefined }) {
  const { hosts } = useCase();
  const named = new Set(incident?.hosts);
  const interest = ({ name, notes }: Host) =>
    (named.has(name) ? 2 : 0) + (notes.length > 0 ? 1 : 0);
  const ranked = hosts.toSorted((one, other) => interest(other) - interest(one));
  return (
    <PageSection id="hosts" summary={hosts.length > 0 && counted(hosts.length, 'host')}>
      {hosts.length === 0 ? (
        <Muted>No file says which host it is from. You can set that in Files.</Muted>
      ) : (
        <Table noun="hosts" columns={COLUMNS} items={ranked} textOf={textOf}>
          {(host) => <Cells host={host} isNamed={named.has(host.name)} />}
        </Table>
      )}
    </PageSection>
  );
}

import { X } from 'lucide-react';
import { formatCount } from '../../../../shared/quantities.ts';
import { Button, IconButton } from '../../../kit/controls/button.tsx';
import { Muted, Pane, Toolbar } from '../../../kit/display/layout.tsx';
import { VirtualList } from '../../../kit/virtual-list/virtual-list.tsx';
import { CitationLink, openPlace } from '../../../records/citation-link.tsx';
import { amend, setRange } from '../../../state/navigation.ts';
import { useDisplayZone } from '../../../state/session.ts';
import { formatRange, formatTime } from '../../../text/times.ts';
import { showFinding, showIncident } from '../../overview/overview-location.ts';
import { hostName } from '../lane-rows.ts';
import styles from '../timeline.module.css';
import { KindIcon } from './marker-icons.tsx';
import { KIND_NAMES, isIncident, type Marker, type MarkerKind } from './markers.ts';

interface MarkerRowProps {
  marker: Marker;
  hasHosts: boolean;
  showsHost: boolean;
}

function whereOf({ hosts }: Marker, hasHosts: boolean): string {
  if (hosts.length !== 1) return `${hosts.length} hosts`;
  return hosts[0] === null && !hasHosts ? '' : hostName(hosts[0]!, hasHosts);
}

function MarkerRow({ marker, hasHosts, showsHost }: MarkerRowProps) {
  const zone = useDisplayZone();
  const { kind, from, to, hosts, text } = marker;
  return (
    <span className={styles.marker} data-host={showsHost}>
      <span>{from === to ? formatTime(from, zone) : formatRange(marker, zone)}</span>
      <span className={styles.kind}>
        <KindIcon kind={kind} />
        {KIND_NAMES[kind]}
      </span>
      {showsHost && <span title={hosts.join(', ')}>{whereOf(marker, hasHosts)}</span>}
      <span title={text}>{text}</span>
    </span>
  );
}

/** It is the key to the marks, too. */
function Counts({ markers }: { markers: Marker[] }) {
  const byKind = Object.groupBy(markers, ({ kind }) => kind);
  return (Object.keys(KIND_NAMES) as MarkerKind[]).map((kind) => {
    const count = byKind[kind]?.length;
    return (
      count && (
        <span key={kind} className={styles.kind}>
          <KindIcon kind={kind} />
          <Muted>
            {KIND_NAMES[kind]} {formatCount(count)}
          </Muted>
        </span>
      )
    );
  });
}

function SelectedActions({ marker }: { marker: Marker }) {
  const { id, kind, from, to, places } = marker;
  return (
    <>
      {places.map((place) => (
        <CitationLink key={`${place.file}:${place.line}`} place={place} />
      ))}
      {kind === 'finding' && <Button onPress={() => showFinding(id)}>Open the finding</Button>}
      {isIncident(marker) && <Button onPress={() => showIncident(id)}>Open the incident</Button>}
      {to > from && <Button onPress={() => setRange({ from, to })}>Pick this period</Button>}
    </>
  );
}

interface MarkerListProps {
  /** Null for all hosts. */
  title: string | null;
  /** Whether any of the case's logs has a host. A mark may name a node all the same. */
  hasHosts: boolean;
  markers: Marker[];
  selected: Marker | null;
  /** What the list lacks, and why. */
  remarks: string[];
  onPick(marker: Marker): void;
}

export function MarkerList(props: MarkerListProps) {
  const { title, hasHosts, markers, selected, remarks, onPick } = props;
  const showsHost = markers.some(({ hosts }) => hosts.some((host) => host !== null));
  const cursor = markers.findIndex(({ id }) => id === selected?.id);
  const listAll = () => amend('timeline', { lane: null, host: null });
  return (
    <Pane label="What happened">
      <Toolbar>
        <h2>{title ?? (hasHosts ? 'All hosts' : 'All logs')}</h2>
        {title && <IconButton small icon={X} label="List all hosts" onPress={listAll} />}
        <span className={styles.key}>
          <Counts markers={markers} />
        </span>
        {cursor >= 0 && <SelectedActions marker={markers[cursor]!} />}
      </Toolbar>
      {markers.length === 0 ? (
        <p className={styles.remark}>
          No incident, finding, change, boot, shutdown, restart or silence was seen.
        </p>
      ) : (
        <VirtualList
          key={title}
          label="Incidents, findings, boots, restarts and silences"
          count={markers.length}
          cursor={cursor < 0 ? null : cursor}
          onCursor={(at) => onPick(markers[at]!)}
          onActivate={(at) => markers[at]!.places.slice(0, 1).forEach(openPlace)}
        >
          {(at) => <MarkerRow marker={markers[at]!} {...{ hasHosts, showsHost }} />}
        </VirtualList>
      )}
      {remarks.length > 0 && <p className={styles.remark}>{remarks.join(' ')}</p>}
    </Pane>
  );
}

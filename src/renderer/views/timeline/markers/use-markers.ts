import { useMemo } from 'react';
import { counted } from '../../../../shared/quantities.ts';
import { useCall } from '../../../bridge/queries.ts';
import { useDiagnosis } from '../../../findings/use-diagnosis.ts';
import { fromChange, fromFindings, fromIncidents, fromTransition, type Marker } from './markers.ts';
import { useSilences } from './use-silences.ts';

/** With more, silences are listed for one host at a time: finding them reads all its times. */
const MOST_HOSTS_LISTED = 24;

function groupByHost(markers: Marker[]) {
  const byHost = new Map<string | null, Marker[]>();
  for (const marker of markers) {
    for (const host of marker.hosts) {
      if (!byHost.has(host)) byHost.set(host, []);
      byHost.get(host)!.push(marker);
    }
  }
  return byHost;
}

/** The marks of every host, and the list for some of them, newest first. */
export function useMarkers(listedHosts: (string | null)[], isNarrowed: boolean) {
  const history = useCall('history.transitions');
  const changes = useCall('changes.list');
  const diagnosis = useDiagnosis();
  const listsSilences = listedHosts.length <= MOST_HOSTS_LISTED;
  const { silences, error } = useSilences(listsSilences ? listedHosts : []);

  const incidents = useMemo(() => fromIncidents(diagnosis.data?.incidents ?? []), [diagnosis.data]);
  const marks = useMemo(
    () => [
      ...fromFindings(diagnosis.data?.findings ?? []),
      ...(history.data?.transitions.map(fromTransition) ?? []),
      ...(changes.data?.changes.map(fromChange) ?? []),
    ],
    [diagnosis.data, history.data, changes.data],
  );
  const byHost = useMemo(() => groupByHost(marks), [marks]);
  const listed = useMemo(() => {
    const wanted = new Set([...listedHosts, null]);
    // A node that only its controller tells of has no lane, and is listed with all hosts.
    const isListed = ({ hosts }: Marker) => !isNarrowed || hosts.some((host) => wanted.has(host));
    const marked = [...incidents, ...marks].filter(isListed);
    return [...marked, ...silences].sort((a, b) => b.from - a.from);
  }, [listedHosts, isNarrowed, incidents, marks, silences]);

  const omitted = history.data?.omitted ?? 0;
  const remarks = [
    ...[history.error, changes.error, diagnosis.error, error].map((failure) => failure?.message),
    omitted > 0 && `${counted(omitted, 'older record')} of boots or restarts left out.`,
    !!changes.data?.omitted && `${counted(changes.data.omitted, 'older change')} left out.`,
    !listsSilences && 'Select a host to list its silences too.',
  ].filter((remark) => typeof remark === 'string');
  const best = incidents.find(({ id }) => id === diagnosis.data?.incidents[0]?.id);
  return { best, incidents, byHost, listed, remarks };
}

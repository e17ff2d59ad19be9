import type { Change } from '../../../../shared/changes.ts';
import type { LogSilence, Transition } from '../../../../shared/contract/workbench.ts';
import type { Finding } from '../../../../shared/findings.ts';
import type { Incident } from '../../../../shared/incidents.ts';
import type { Place } from '../../../../shared/model.ts';
import type { TimeRange } from '../../../../shared/time.ts';
import { someOf } from '../../../text/lists.ts';
import { formatDuration } from '../../../text/times.ts';

export type MarkerKind =
  Transition['kind'] | 'change' | 'silence' | 'finding' | 'incident' | 'planned';

/** Anything that is marked on a lane and listed below the lanes. */
export interface Marker extends TimeRange {
  id: string;
  kind: MarkerKind;
  hosts: (string | null)[];
  text: string;
  /** The log that fell silent. */
  log?: string;
  places: Place[];
}

export const KIND_NAMES: Record<MarkerKind, string> = {
  incident: 'Incident',
  planned: 'Planned',
  finding: 'Finding',
  change: 'Change',
  silence: 'Silence',
  boot: 'Boot',
  shutdown: 'Shutdown',
  crash: 'Crash',
  start: 'Service start',
  exit: 'Service exit',
};

const LONGEST_TEXT = 300;

export function fromTransition({ kind, host, time, service, citation }: Transition): Marker {
  const [firstLine] = citation.text.slice(0, LONGEST_TEXT).split('\n');
  return {
    id: `${kind} ${host} ${service} ${citation.file}:${citation.line}`,
    kind,
    hosts: [host],
    from: time,
    to: time,
    text: service === null ? firstLine! : `${service} ${kind === 'start' ? 'started' : 'ended'}`,
    places: [citation],
  };
}

export const fromChange = ({ from, to, text, hosts, citation }: Change): Marker => ({
  id: `change ${citation.file}:${citation.line}`,
  kind: 'change',
  hosts: hosts.length > 0 ? hosts : [null],
  from,
  to,
  text,
  places: [citation],
});

function meanwhile(goingOn: string[]): string {
  if (goingOn.length === 0) return ', and no other log of the host has a record meanwhile';
  return `, while ${someOf(goingOn)} ${goingOn.length === 1 ? 'goes' : 'go'} on`;
}

export function fromSilence(silence: LogSilence): Marker {
  const { from, to, host, log, goingOn, lastBefore, firstAfter } = silence;
  return {
    id: `silence ${lastBefore.file}:${lastBefore.line}`,
    kind: 'silence',
    hosts: [host],
    from,
    to,
    text: `${log} is silent for ${formatDuration(to - from)}${meanwhile(goingOn)}`,
    log,
    places: [lastBefore, firstAfter],
  };
}

/** Those that stand and have a time, best first. A mere `info` is marked once it is confirmed. */
export const fromFindings = (findings: Finding[]): Marker[] =>
  findings.flatMap(({ id, span, verdict, severity, hosts, title, evidence }) => {
    if (!span || verdict === 'dismissed' || (severity === 'info' && !verdict)) return [];
    const lanes = hosts.length > 0 ? hosts : [null];
    return {
      ...span,
      id,
      kind: 'finding',
      hosts: lanes,
      text: title,
      places: evidence.slice(0, 1),
    };
  });

/** Those that have a time, best first. */
export const fromIncidents = (incidents: Incident[]): Marker[] =>
  incidents.flatMap(({ id, span, planned, hosts, title, story }) => {
    if (!span) return [];
    const opening = story.find(({ role }) => role !== 'before');
    return {
      ...span,
      id,
      kind: planned ? 'planned' : 'incident',
      hosts: hosts.length > 0 ? hosts : [null],
      text: title,
      places: opening ? [opening.citation] : [],
    };
  });

export const isIncident = ({ kind }: Marker) => kind === 'incident' || kind === 'planned';

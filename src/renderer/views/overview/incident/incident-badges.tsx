import type { Incident, IncidentState } from '../../../../shared/incidents.ts';
import { Badge } from '../../../kit/display/badge.tsx';
import { formatRoughDuration } from '../../../text/times.ts';

const STATE_WORDS: Record<IncidentState, string> = {
  open: 'still open',
  over: 'over',
  unknown: 'end not logged',
};

/** The length tells a blip from an outage. */
function describeState({ state, span }: Incident) {
  if (state !== 'over' || !span || span.to === span.from) return STATE_WORDS[state];
  return `over, lasted ${formatRoughDuration(span.to - span.from)}`;
}

export function IncidentBadges({ incident }: { incident: Incident }) {
  const { planned, state } = incident;
  return (
    <>
      {planned && <Badge tone="accent">planned</Badge>}
      <Badge tone={state === 'open' && !planned ? 'danger' : 'neutral'}>
        {describeState(incident)}
      </Badge>
    </>
  );
}

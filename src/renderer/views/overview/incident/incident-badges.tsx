import type { Incident, IncidentState } from '../../../../shared/incidents.ts';
import { Badge } from '../../../kit/display/badge.tsx';

const STATE_WORDS: Record<IncidentState, string> = {
  open: 'still open',
  over: 'over',
  unknown: 'end not logged',
};

export function IncidentBadges({ incident: { planned, state } }: { incident: Incident }) {
  return (
    <>
      <Badge tone={planned ? 'neutral' : 'warning'}>{planned ? 'planned' : 'unplanned'}</Badge>
      <Badge tone={state === 'open' && !planned ? 'danger' : 'neutral'}>{STATE_WORDS[state]}</Badge>
    </>
  );
}

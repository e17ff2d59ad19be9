import type { Incident } from '../../../../shared/incidents.ts';
import type { OverviewParams } from '../../../state/view-params.ts';
import { holdsWords } from '../../../text/lists.ts';
import { formatTime } from '../../../text/times.ts';

export const beginningOf = ({ span }: Incident, zone: string) =>
  span ? formatTime(span.from, zone, 'minute') : 'no time';

/** Those with the typed words in their time, title, reason, hosts or subjects. */
export function matching(incidents: Incident[], typed: string, zone: string): Incident[] {
  if (typed.trim() === '') return incidents;
  return incidents.filter((incident) => {
    const { title, reason, hosts, harms } = incident;
    const names = harms.flatMap((harm) => harm.names);
    const words = [beginningOf(incident, zone), title, reason, ...hosts, ...names];
    return holdsWords(words.join(' '), typed);
  });
}

/** The engine puts a chosen incident first. Its row stays put, or the list would jump at each pick. */
export function withPickInPlace(incidents: Incident[], pickedAt: OverviewParams['pickedAt']) {
  const [first, ...rest] = incidents;
  return first?.chosen ? rest.toSpliced(pickedAt[first.id] ?? 0, 0, first) : incidents;
}

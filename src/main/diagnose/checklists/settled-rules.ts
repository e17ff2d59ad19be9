import type { Incident } from '../../../shared/incidents.ts';
import type { Examination } from '../examination.ts';

/** The rules that a checklist need not run again, by their ids. */
export interface SettledRules {
  /** They have matches in the incident. */
  holding: string[];
  /** They have none anywhere, and the bundle lacks nothing to tell. */
  clear: string[];
}

export function settledRules(
  { candidates, outcomes, lastMatches }: Examination,
  incident: Incident | undefined,
): SettledRules {
  const own = new Set(incident?.findings);
  const families = candidates
    .flatMap(({ findings }) => findings)
    .flatMap(({ finding, families }) => (own.has(finding.id) ? families : []));
  return {
    holding: Object.keys(lastMatches).filter((rule) => families.includes(rule)),
    clear: outcomes.filter(({ outcome }) => outcome === 'clear').map(({ rule }) => rule),
  };
}

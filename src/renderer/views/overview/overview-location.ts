import { refresh } from '../../bridge/queries.ts';
import { perform } from '../../state/actions.ts';
import { amend, currentLocation, go } from '../../state/navigation.ts';
import type { OverviewParams } from '../../state/view-params.ts';

export const OVERVIEW_DEFAULTS: OverviewParams = {
  toggled: {},
  sought: null,
  reveals: false,
  scrollTop: 0,
  filter: '',
  hidesPlanned: false,
  pickedAt: {},
};

export const showFinding = (id: string) =>
  go('overview', { toggled: { [id]: true }, sought: id, reveals: true });

/** For one that is on the page already. */
export function revealFinding(id: string) {
  const toggled = { ...currentLocation().params.overview?.toggled, [id]: true };
  amend('overview', { toggled, sought: id, reveals: true });
}

/** It becomes the report's incident too. */
export async function showIncident(id: string) {
  if (!(await perform('incident.choose', { id }))) return;
  await refresh('diagnosis.get');
  go('overview', {});
}

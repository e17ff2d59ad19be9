import { fieldTerm } from '../../../shared/query/write.ts';
import { MINUTE, utcMs, type TimeRange, type UtcMs } from '../../../shared/time.ts';
import { amend, currentLocation, go, rangeHolding } from '../../state/navigation.ts';
import type { TimelineParams } from '../../state/view-params.ts';

export const TIMELINE_DEFAULTS: TimelineParams = {
  host: null,
  lane: null,
  opened: null,
  stateRow: null,
  openedKinds: {},
  filter: '',
  order: 'name',
  zoom: null,
};

export const showPeriod = (shown: TimeRange) =>
  amend('timeline', { zoom: { shown, range: currentLocation().range } });

/** Enough to show what led up to a period, and a silence around it. */
const MARGIN_MS = 45 * MINUTE;

export function showOnTimeline({ from, to }: TimeRange, host: string | null) {
  const shown = { from: utcMs(from - MARGIN_MS), to: utcMs(to + MARGIN_MS) };
  go('timeline', { host, zoom: { shown, range: null } }, null);
}

/** Opens Search on a lane's records, at a time. `files` is null for all of the host's. */
export function showRecords(host: string | null, files: string[] | null, at: UtcMs) {
  const inFiles = files?.map((file) => fieldTerm('file', file)).join(' OR ') ?? '';
  const query = `${host === null ? '-host:*' : fieldTerm('host', host)} ${inFiles}`.trim();
  go('search', { query, at }, rangeHolding(at));
}

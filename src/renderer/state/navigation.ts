import { create } from 'zustand';
import type { TimeRange, UtcMs } from '../../shared/time.ts';
import type { ViewId, ViewParams } from './view-params.ts';

/** All that back and forward restore. */
interface Location {
  /** Null until the engineer leaves the view that a case opens on. */
  view: ViewId | null;
  /** Each view as it was last left. What is missing has the view's default. */
  params: { [Id in ViewId]?: Partial<ViewParams[Id]> };
  /** The period that every view is narrowed to. */
  range: TimeRange | null;
}

interface History {
  past: Location[];
  here: Location;
  future: Location[];
}

const REMEMBERED = 200;
const BEGINNING: History = { past: [], here: { view: null, params: {}, range: null }, future: [] };

export const useNavigation = create<History>(() => BEGINNING);

export const useRange = () => useNavigation(({ here }) => here.range);

export const currentLocation = () => useNavigation.getState().here;

function push(change: Partial<Location>) {
  const { past, here } = useNavigation.getState();
  const next = { ...here, ...change };
  if (JSON.stringify(next) === JSON.stringify(here)) return;
  useNavigation.setState({ past: [...past.slice(-REMEMBERED), here], here: next, future: [] });
}

function withChanges<Id extends ViewId>(view: Id, changes: Partial<ViewParams[Id]>) {
  const { params } = currentLocation();
  return { ...params, [view]: { ...params[view], ...changes } };
}

/** Opens a view afresh with these parameters, and with another range where one is given. */
export function go<Id extends ViewId>(
  view: Id,
  params: Partial<ViewParams[Id]>,
  range = currentLocation().range,
) {
  push({ view, params: { ...currentLocation().params, [view]: params }, range });
}

/** Opens a view as it was left, but for the changes. */
export function revisit<Id extends ViewId>(
  view: Id,
  changes: Partial<ViewParams[Id]> = {},
  range = currentLocation().range,
) {
  push({ view, params: withChanges(view, changes), range });
}

/** Changes parameters with no step in the history, as moving a selection should. */
export function amend<Id extends ViewId>(view: Id, changes: Partial<ViewParams[Id]>) {
  useNavigation.setState({ here: { ...currentLocation(), params: withChanges(view, changes) } });
}

export const setRange = (range: TimeRange | null) => push({ range });

/** The picked range, unless this time lies outside of it. */
export function rangeHolding(time: UtcMs): TimeRange | null {
  const { range } = currentLocation();
  return range !== null && range.from <= time && time <= range.to ? range : null;
}

export function goBack() {
  const { past, here, future } = useNavigation.getState();
  const previous = past.at(-1);
  if (!previous) return;
  useNavigation.setState({ past: past.slice(0, -1), here: previous, future: [here, ...future] });
}

export function goForward() {
  const { past, here, future } = useNavigation.getState();
  const [next, ...later] = future;
  if (next) useNavigation.setState({ past: [...past, here], here: next, future: later });
}

export const forgetHistory = () => useNavigation.setState(BEGINNING);

import { Clock } from '../../formats/record-head.ts';
import { APART, repeatsHour, type LocalEnds, type Period } from './stamps.ts';
import { NEAR, newYearsIn } from './yearless-stamps.ts';

interface PartStamps {
  periods: Period[];
  ends: LocalEnds | null;
}

function goesOnFrom(before: LocalEnds, next: LocalEnds, { clock, min }: Period): boolean {
  if (min < before.repeatedUntil || repeatsHour(before.last, next.first)) return false;
  return clock !== Clock.yearless || Math.abs(next.first - before.last) <= NEAR;
}

/**
 * The periods of a file whose parts were followed apart. Null unless one sequence would have stored
 * the same stamps: that is, unless the file has a single period, and no cut hides a step in it.
 */
export function joinPeriods(parts: readonly PartStamps[]): Period[] | null {
  let whole: Period | undefined;
  let before: LocalEnds | undefined;
  for (const { periods, ends } of parts) {
    const [period] = periods;
    if (!period) continue;
    if (periods.length > 1 || period.clock !== (whole ?? period).clock) return null;
    if (!whole && period.clock === Clock.yearless && newYearsIn(ends!.first) !== 0) return null;
    if (before && !goesOnFrom(before, ends!, period)) return null;
    const isApart = whole && (period.min < whole.min - APART || period.max > whole.max + APART);
    if (isApart && period.clock !== Clock.yearless) return null;
    before = ends ?? undefined;
    whole = {
      ...period,
      min: Math.min(period.min, whole?.min ?? Infinity),
      max: Math.max(period.max, whole?.max ?? -Infinity),
      count: period.count + (whole?.count ?? 0),
    };
  }
  return whole ? [whole] : [];
}

import { Matches } from '../../evidence/matches.ts';
import { QUIET } from '../../history/spans.ts';
import { runsOf } from '../order.ts';
import { memberOfOccurrence, type Member } from './members.ts';
import type { Occurrence } from './occurrences.ts';

/** So many occurrences of one rule take more memory to link and group than they are worth. */
const STORM = 20_000;

const joined = (run: Occurrence[]): Occurrence => ({
  ...run.at(-1)!,
  from: run[0]!.from,
  matches: Matches.joined(run.map(({ matches }) => matches)),
});

/**
 * A member for each of one rule's occurrences. In a storm, those that `repetitions` would tie, and
 * that no recovery parts, are one member. No match is lost.
 */
export function membersOf(all: readonly Occurrence[], harmful: ReadonlySet<Occurrence>): Member[] {
  if (all.length <= STORM) return all.map((each) => memberOfOccurrence(each, harmful.has(each)));
  const parts = (last: Occurrence, next: Occurrence) =>
    harmful.has(last) !== harmful.has(next) ||
    next.from - last.to > QUIET ||
    (last.recovery !== null && last.recovery.time <= next.from);
  return [...Map.groupBy(all, ({ series }) => series).values()]
    .flatMap((series) => runsOf(series, parts))
    .map((run) => memberOfOccurrence(joined(run), harmful.has(run[0]!)));
}

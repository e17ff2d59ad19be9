import type { IncidentState } from '../../../shared/incidents.ts';
import { DAY, HOUR, MINUTE } from '../../../shared/time.ts';
import { isMinor } from '../../history/spans.ts';
import { maxOf } from '../order.ts';
import type { Member } from './members.ts';
import { HOLDS, recordsOf } from './occurrences.ts';

/** Failures that were logged this near the end of the logs are still going on. */
export const GOING_ON = 15 * MINUTE;
const CEASED = 3 * HOUR;
const LOOP = 3;

/** How long before the bundle's end a member's log told of something at that time. */
export type AgeOf = (member: Member, time: number) => number;

function stateOfSpan(member: Member, all: readonly Member[], ageOf: AgeOf): IncidentState {
  const { span, to, recoveredAt, series } = member;
  if (span!.recovery) {
    if (recoveredAt === Infinity || ageOf(member, recoveredAt) >= HOLDS) return 'over';
    // A crash loop is in one of its good moments as often as not.
    const failures = all.filter((other) => other.series === series && to - other.to < HOUR);
    return failures.length >= LOOP ? 'open' : 'over';
  }
  if (span!.signs.at(-1)!.time === Infinity) return 'open';
  // Many recoveries are not logged, so a state that nothing has told of for long may have ended.
  return ageOf(member, to) <= (isMinor(span!) ? HOUR : DAY) ? 'open' : 'unknown';
}

function stateOfOccurrence(member: Member, ageOf: AgeOf): IncidentState {
  const { occurrence, to, recoveredAt } = member;
  if (recoveredAt < Infinity) return 'over';
  if (to === Infinity) return 'unknown';
  const age = ageOf(member, to);
  if (age <= GOING_ON) return 'open';
  // Requests that no longer fail are over. A program that no longer logs its failure may be dead.
  return occurrence!.rule.harm === 'if-repeated' && age > CEASED ? 'over' : 'unknown';
}

/** A command's output still shows the cause, such as a firewall's rule, and it did harm just now. */
function isCauseStanding(members: readonly Member[], ageOf: AgeOf): boolean {
  const isShown = ({ occurrence, from }: Member) =>
    occurrence && from === Infinity && !recordsOf(occurrence).next().done;
  const isFresh = (member: Member) =>
    member.isHarm && member.to < Infinity && ageOf(member, member.to) <= GOING_ON;
  return members.some((member) => !member.isHarm && isShown(member)) && members.some(isFresh);
}

/** The states of the cluster's own subjects decide. Only what went on past them speaks beside them. */
export function stateOf(members: readonly Member[], ageOf: AgeOf): IncidentState {
  if (isCauseStanding(members, ageOf)) return 'open';
  const spans = members.filter(({ span }) => span);
  const major = spans.filter(({ span }) => !isMinor(span!));
  const deciding = major.length > 0 ? major : spans;
  const end = maxOf(deciding, ({ recoveredAt }) => recoveredAt);
  const later = members.filter(
    ({ occurrence, isHarm, to }) => occurrence && isHarm && to > end + HOLDS,
  );
  const lastOfSeries = new Map(later.map((member) => [member.series, member]));
  const states = [
    ...deciding.map((member) => stateOfSpan(member, deciding, ageOf)),
    ...[...lastOfSeries.values()].map((member) => stateOfOccurrence(member, ageOf)),
  ];
  return (['open', 'unknown'] as const).find((state) => states.includes(state)) ?? 'over';
}

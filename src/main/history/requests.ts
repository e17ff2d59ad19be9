import { ABSENCES } from '../../shared/history.ts';
import { MINUTE, SECOND } from '../../shared/time.ts';
import { isMinor, type Span } from './spans.ts';
import { isLocal, isMachine, machineOf, subjectKey } from './subjects.ts';

/** A peer may notice a machine's leaving before the machine has logged the request. */
const LOGGED_LATE = 10 * SECOND;
/** A shutdown takes so long at most, until the cluster has noticed it too. */
const TAKES_EFFECT = 15 * MINUTE;
/** What a cluster moves because of a request, it starts to move at once. */
const MOVES_AT_ONCE = 2 * MINUTE;

/** A machine that shuts down has ended its services by then, if need be by force. */
const ENDS_SERVICES = 5 * MINUTE;

const requestIn = ({ signs }: Span) => signs.find(({ change }) => change.requested);

function isInForce(request: Span, { from }: Span): boolean {
  if (from < request.from - LOGGED_LATE || from > (request.recovery?.time ?? Infinity))
    return false;
  // A drained machine may be worked on at any time. A stop whose end went unlogged must lapse.
  return request.state === 'drained' || from <= request.from + TAKES_EFFECT;
}

function accountsFor(request: Span, absence: Span): boolean {
  if (!isInForce(request, absence)) return false;
  if (absence.state === 'fenced' && request.state !== 'fenced') return false;
  if (subjectKey(request.subject) === subjectKey(absence.subject)) return true;
  if (isMinor(request)) return false;
  const machine = machineOf(request.subject);
  if (isMachine(absence.subject)) return absence.subject.name === machine;
  const isOnMachine = machine !== null && absence.signs[0]!.observer === machine;
  if (isLocal(absence.subject)) return isOnMachine && isMachine(request.subject);
  // What the cluster runs must come back elsewhere, unless the only machine that logs it has stopped.
  const cameBack = absence.recovery !== null || (isOnMachine && request.state !== 'drained');
  return cameBack && absence.from <= request.from + MOVES_AT_ONCE;
}

/**
 * The service failed as its machine was shutting down. For one of the cluster's own, the shutdown
 * must be seen to go on, or this may be a failure after a boot that was not logged.
 */
function wentWithShutdown(request: Span, failure: Span): boolean {
  const { subject, state, from, signs, recovery } = request;
  if (subject.kind !== 'host' || state !== 'stopped') return false;
  if (failure.subject.kind !== 'service' || failure.subject.host !== subject.name) return false;
  const seenUntil = isMinor(failure) ? Infinity : signs.at(-1)!.time;
  const end = Math.min(from + ENDS_SERVICES, recovery?.time ?? Infinity, seenUntil);
  return failure.from >= from && failure.signs.at(-1)!.time <= end;
}

/** Marks as planned each bad state that an operator's request accounts for. */
export function markPlanned(spans: readonly Span[]): void {
  const requests = spans.filter((span) => span.signs[0]!.change.requested);
  let inForce: Span[] = [];
  let next = 0;
  for (const span of spans) {
    const isAbsence = ABSENCES.some((state) => state === span.state);
    if (span.planned || !(isAbsence || span.subject.kind === 'service')) continue;
    while (requests[next] && requests[next]!.from - LOGGED_LATE <= span.from) {
      inForce.push(requests[next++]!);
    }
    inForce = inForce.filter((request) => isInForce(request, span));
    if (!isAbsence) {
      span.planned = inForce.some((request) => wentWithShutdown(request, span));
      continue;
    }
    span.planned =
      (span.continues?.planned ?? false) ||
      (requestIn(span)?.time ?? NaN) - span.from <= LOGGED_LATE ||
      inForce.some((request) => accountsFor(request, span));
  }
}

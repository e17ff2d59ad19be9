import type { Span } from '../../history/spans.ts';
import { isLocal, isMachine } from '../../history/subjects.ts';
import type { Occurrence, Part } from './occurrences.ts';

/** What an incident is made of: a span of a bad state or an occurrence, seen in one way. */
export interface Member {
  span?: Span;
  occurrence?: Occurrence;
  /** Its first and its last record. Infinity where they have no time. */
  from: number;
  to: number;
  /** Infinity where no recovery is logged. */
  recoveredAt: number;
  /** Equal for the same thing, happening again on the same subject. */
  series: string;
  observer: string | null;
  /** The machines that it is about, where it names them. */
  machines: readonly string[];
  part: Part | null;
  isHarm: boolean;
}

export function memberOfSpan(span: Span): Member {
  const { subject, state, from, signs, recovery } = span;
  const named = isMachine(subject);
  return {
    span,
    from,
    to: (signs.findLast(({ time }) => time < Infinity) ?? signs[0]!).time,
    recoveredAt: recovery?.time ?? Infinity,
    series: [state, subject.kind, subject.name, subject.host].join('\n').toLowerCase(),
    observer: isLocal(subject) ? subject.host : signs[0]!.observer,
    machines: named ? [subject.name] : [],
    part:
      named || subject.kind === 'cluster'
        ? null
        : {
            kind: subject.kind === 'group' ? 'resource' : subject.kind,
            name: subject.name.toLowerCase(),
          },
    isHarm: true,
  };
}

export function memberOfOccurrence(occurrence: Occurrence, isHarm: boolean): Member {
  const { from, to, series, observer, machines, part, recovery } = occurrence;
  const recoveredAt = recovery?.time ?? Infinity;
  return { occurrence, from, to, recoveredAt, series, observer, machines, part, isHarm };
}

/** The machines that it names, or else the one that logged it. */
export const placesOf = ({ machines, observer }: Member): readonly (string | null)[] =>
  machines.length > 0 ? machines : [observer];

/** They are about two things of one kind, such as two disks. */
export const areOtherParts = ({ part: one }: Member, { part: other }: Member) =>
  one !== null && other !== null && one.kind === other.kind && one.name !== other.name;

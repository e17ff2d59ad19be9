import type { SpanOutline, StateLane } from '../../../../shared/contract/workbench.ts';
import type { Subject, SubjectKind } from '../../../../shared/history.ts';
import { formatCount } from '../../../../shared/quantities.ts';
import type { TimeRange } from '../../../../shared/time.ts';
import type { TimelineParams } from '../../../state/view-params.ts';
import { filterBy } from '../lane-rows.ts';
import { overlaps } from '../period.ts';

/** So many rows of states leave room for the hosts' lanes on a laptop's screen. */
const MOST_STATE_ROWS = 7;

/** A span as it is drawn. An end that is not logged, or has no time, lies at the end of the case. */
export interface DrawnSpan extends TimeRange {
  subject: Subject;
  outline: SpanOutline;
}

/** One subject, or all subjects of a kind. */
export interface StateRow {
  id: string;
  kind: SubjectKind;
  name: string;
  /** A subject's kind, or how many of a group are in sight. */
  detail: string;
  /** In the order of their beginnings, also those out of sight. */
  spans: DrawnSpan[];
  /** Null for one subject. */
  isOpen: boolean | null;
  isNested: boolean;
}

interface StateGroup {
  all: StateRow;
  members: StateRow[];
}

export const subjectName = ({ name, host }: Subject) => (host ? `${name} on ${host}` : name);

const pluralOf = (kind: SubjectKind) => `${kind[0]!.toUpperCase()}${kind.slice(1)}s`;

function subjectRow({ subject, spans }: StateLane, { to: end }: TimeRange): StateRow {
  const { kind } = subject;
  return {
    id: `${kind} ${subjectName(subject)}`,
    kind,
    name: subjectName(subject),
    detail: kind,
    spans: spans.map((outline) => ({
      subject,
      outline,
      from: outline.from ?? end,
      to: outline.to ?? end,
    })),
    isOpen: null,
    isNested: false,
  };
}

/** The subjects that pass the filter, by kind. */
export function stateGroups(lanes: StateLane[], filter: string, whole: TimeRange): StateGroup[] {
  const isWanted = filterBy(filter);
  const rows = lanes.map((lane) => subjectRow(lane, whole)).filter(({ name }) => isWanted(name));
  return Array.from(
    Map.groupBy(rows, ({ kind }) => kind),
    ([kind, members]) => {
      const spans = members.flatMap((row) => row.spans).sort((a, b) => a.from - b.from);
      return { members, all: { ...members[0]!, id: kind, name: pluralOf(kind), spans } };
    },
  );
}

/** The room does not depend on what is in sight, or the lanes below would move at each pan. */
export const roomFor = (groups: StateGroup[]) =>
  Math.min(MOST_STATE_ROWS, groups.flatMap(({ members }) => members).length);

/** All subjects where they fit. Else those with a span in sight, folded by kind if still too many. */
export function stateRows(
  groups: StateGroup[],
  shown: TimeRange,
  opened: TimelineParams['openedKinds'],
): StateRow[] {
  const everyone = groups.flatMap(({ members }) => members);
  if (everyone.length <= MOST_STATE_ROWS) return everyone;
  const isInSight = ({ spans }: StateRow) => spans.some((span) => overlaps(span, shown));
  const seen = groups.map((group) => ({ ...group, inSight: group.members.filter(isInSight) }));
  const allFit = seen.flatMap(({ inSight }) => inSight).length <= MOST_STATE_ROWS;
  return seen.flatMap(({ all, members, inSight }) => {
    if (allFit || inSight.length <= 1) return inSight;
    const isOpen = opened[all.kind] ?? false;
    const some = inSight.length < members.length ? `${formatCount(inSight.length)} of ` : '';
    const nested = isOpen ? inSight.map((row) => ({ ...row, detail: '', isNested: true })) : [];
    return [{ ...all, detail: `${some}${formatCount(members.length)}`, isOpen }, ...nested];
  });
}

/** For each of so many equal steps of the period, how many subjects were in one of these spans. */
export function subjectsOverTime(spans: DrawnSpan[], shown: TimeRange, steps: number): number[] {
  const stepAt = (time: number) =>
    Math.min(steps - 1, Math.floor((steps * (time - shown.from)) / (shown.to - shown.from)));
  const changes = Array<number>(steps + 1).fill(0);
  // A subject may be in several states at once, and counts once.
  const countedTo = new Map<Subject, number>();
  for (const span of spans) {
    if (!overlaps(span, shown)) continue;
    const first = Math.max(stepAt(span.from), countedTo.get(span.subject) ?? 0);
    const end = stepAt(span.to) + 1;
    if (first >= end) continue;
    changes[first]!++;
    changes[end]!--;
    countedTo.set(span.subject, end);
  }
  let count = 0;
  return changes.slice(0, steps).map((change) => (count += change));
}

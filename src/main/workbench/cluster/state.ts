import {
  CELL_SHADES,
  STANDINGS,
  type ClusterPart,
  type ClusterRow,
  type ClusterState,
} from '../../../shared/contract/cluster.ts';
import type { Buckets } from '../../../shared/contract/workbench.ts';
import { FAILURES } from '../../../shared/history.ts';
import { byName } from '../../../shared/natural-order.ts';
import { utcMs, type TimeRange } from '../../../shared/time.ts';
import { describeSpan } from '../../history/history.ts';
import { isMinor, type Span } from '../../history/spans.ts';
import type { Knowledge } from '../../packs/knowledge.ts';
import type { Corpus } from '../../search/corpus.ts';
import { bucketsOver } from '../../search/summary.ts';
import { historyOf } from '../state-lanes.ts';
import { membersOf, type Member } from './members.ts';

const MOST_CELLS = 64;
const MOST_SPANS_QUOTED = 50;

/** A recovery with no time says only that it is over, so such a span ends with its last sign. */
function endOf({ recovery, signs }: Span): number {
  if (!recovery) return Infinity;
  return recovery.time < Infinity ? recovery.time : signs.at(-1)!.time;
}

function shadeOf({ planned, state }: Span): number {
  if (planned) return CELL_SHADES.indexOf('planned');
  return CELL_SHADES.indexOf(FAILURES.some((failure) => failure === state) ? 'failed' : 'absent');
}

/** The gravest state in each bucket. An open span reaches the case's end, and no further. */
function cellsOf(spans: Span[], { from, bucketMs, length }: Buckets, caseEnd: number): string {
  const cells = new Uint8Array(length);
  const cellAt = (time: number) => Math.floor((time - from) / bucketMs);
  for (const span of spans) {
    const last = Math.min(cellAt(Math.min(endOf(span), caseEnd)), length - 1);
    for (let cell = Math.max(cellAt(span.from), 0); cell <= last; cell++) {
      cells[cell] = Math.max(cells[cell]!, shadeOf(span));
    }
  }
  return cells.join('');
}

const timeOrNull = (time: number) => (time === Infinity ? null : utcMs(time));

/** A command cuts the reason to its column's width, where a log has all of it. */
function lastReason(spans: Span[]): string | null {
  const reasons = spans.flatMap(({ signs }) => signs.flatMap(({ reason }) => reason ?? []));
  const last = reasons.at(-1);
  if (last === undefined) return null;
  return reasons.findLast((reason) => reason !== last && reason.startsWith(last)) ?? last;
}

function lastWord(spans: Span[]): Pick<ClusterRow, 'standing' | 'states' | 'since' | 'reason'> {
  if (spans.length === 0) return { standing: 'quiet', states: [], since: null, reason: null };
  const open = spans.filter(({ recovery }) => recovery === null);
  if (open.length === 0) {
    const last = spans.reduce((a, b) => (b.recovery!.time >= a.recovery!.time ? b : a));
    const since = timeOrNull(last.recovery!.time);
    return { standing: 'recovered', states: [last.state], since, reason: lastReason([last]) };
  }
  const unplanned = open.filter(({ planned }) => !planned);
  return {
    standing: unplanned.length > 0 ? 'bad' : 'planned',
    states: [...new Set([...unplanned, ...open].map(({ state }) => state))],
    since: timeOrNull((unplanned[0] ?? open[0]!).from),
    reason: lastReason(unplanned) ?? lastReason(open),
  };
}

const isNoneOfTheClusters = ({ spans }: Member) => spans.length > 0 && spans.every(isMinor);

const troubleFirst = (a: ClusterRow, b: ClusterRow) =>
  STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) ||
  byName(a.name, b.name) ||
  byName(a.host ?? '', b.host ?? '');

export async function clusterState(
  corpus: Corpus,
  knowledge: Knowledge,
  range: TimeRange | null,
  caseSpan: TimeRange | null,
): Promise<ClusterState> {
  const members = [...(await membersOf(corpus, knowledge)).values()];
  const buckets = caseSpan && bucketsOver(range ?? caseSpan, MOST_CELLS);

  const rowOf = ({ key, subject: { name, host }, spans }: Member): ClusterRow => ({
    key,
    name,
    host,
    ...lastWord(spans),
    cells: buckets ? cellsOf(spans, buckets, caseSpan.to) : '',
  });

  function rowsOf(part: ClusterPart): ClusterRow[] {
    const { own = [], others = [] } = Object.groupBy(
      members.filter((member) => member.part === part),
      (member) => (isNoneOfTheClusters(member) ? 'others' : 'own'),
    );
    return [own, others].flatMap((group) => group.map(rowOf).sort(troubleFirst));
  }

  return {
    rows: { nodes: rowsOf('nodes'), services: rowsOf('services'), resources: rowsOf('resources') },
    buckets,
    collect: knowledge.statesFrom,
    warnings: (await historyOf(corpus, knowledge)).warnings,
  };
}

export async function spansOfRow(
  corpus: Corpus,
  knowledge: Knowledge,
  key: string,
  range: TimeRange | null,
) {
  const all = (await membersOf(corpus, knowledge)).get(key)?.spans ?? [];
  const spans = all.filter(
    (span) => !range || (span.from <= range.to && endOf(span) >= range.from),
  );
  const latest = spans.slice(-MOST_SPANS_QUOTED).reverse();
  return { spans: latest.map((span) => describeSpan(corpus, span)), count: spans.length };
}

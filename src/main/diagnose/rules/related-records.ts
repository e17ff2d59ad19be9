import type { TimeRange } from '../../../shared/time.ts';
import { comparisonsOf, type ClauseOf, type RecordClause } from '../../packs/schema/clause.ts';
import { byOnset } from '../order.ts';
import { widen } from '../periods.ts';
import { hasWindow, hostAsked, joinKeys, reachOf, type Chain, type KeyValues } from './chain.ts';
import { covers, filesOfLog, requestFor } from './coverage.ts';
import { distinctTest } from './distinct-values.ts';
import {
  FAILS,
  NOTHING,
  firstPassing,
  hitOf,
  holdsWith,
  holdsWithOnly,
  type Answer,
  type Hit,
  type Match,
  type Slice,
} from '../../evidence/hit.ts';
import { valueOf } from '../../evidence/inquiry.ts';
import { compares, looksBack } from '../../evidence/where.ts';
import { probeQuery, recordHits, type Probe, type HitFilter } from '../../evidence/record-hits.ts';

/** What one match asks of a clause. */
interface Question {
  wanted: KeyValues;
  period: TimeRange | null;
  /** The period with the allowance for clocks. Null for a clause that looks at all times. */
  window: TimeRange | null;
  /** False where the match lacks a key or a time that the clause needs. */
  askable: boolean;
}

function questionsOf(chain: Chain, place: number, matches: readonly Match[]): Question[] {
  const clause = chain.clauses[place] as RecordClause;
  const { skew } = reachOf(clause);
  return chain.wantedKeys(matches, place).map((wanted, row) => {
    const period = chain.periodOf(clause, matches[row]!);
    const window = hasWindow(clause) && period ? widen(period, skew) : null;
    return { wanted, period, window, askable: !!wanted && (!hasWindow(clause) || !!window) };
  });
}

function probeOf(clause: RecordClause, { wanted, window }: Question): Probe {
  // A record may spell a host in any way, so a value that names one narrows nothing.
  const values = clause.same.flatMap(({ own, earlier }, at): Probe['values'] =>
    earlier === 'host' && own !== 'host' ? [] : [[own, wanted![at]!]],
  );
  return { values, period: window };
}

function sliceWithin(hits: readonly Hit[], window: TimeRange | null): Slice {
  if (!window) return { hits, start: 0, end: hits.length };
  const start = firstPassing(hits, (hit) => hit.time >= window.from);
  return { hits, start, end: firstPassing(hits, (hit) => hit.time > window.to) };
}

/** Whether a time lies in one of the windows. With no window, a clause looks at all times. */
function inWindows(questions: readonly Question[]): (time: number) => boolean {
  const windows = questions.flatMap(({ window }) => window ?? []).sort(byOnset);
  if (windows.length === 0) return () => true;
  let reached = -Infinity;
  const ends = windows.map(({ to }) => (reached = Math.max(reached, to)));
  return (time) =>
    (ends[firstPassing(windows, ({ from }) => from > time) - 1] ?? -Infinity) >= time;
}

/** Of what a wide search finds, only what some match asks for is kept. */
function sieveFor(chain: Chain, clause: RecordClause, questions: readonly Question[]): HitFilter {
  const asked = new Set(questions.map(({ wanted }) => joinKeys(wanted!)));
  return {
    atTime: inWindows(questions),
    among(hits) {
      const keys = chain.ownKeys(hits, clause.same);
      return hits.filter((_, at) => keys[at] && asked.has(joinKeys(keys[at])));
    },
  };
}

/** Keeps a slice's records that pass the comparisons with values of the match's earlier clauses. */
function comparer(chain: Chain, clause: RecordClause): (match: Match, slice: Slice) => Slice {
  const { inquiry } = chain;
  const comparisons = comparisonsOf(clause.where).filter(looksBack);
  if (comparisons.length === 0) return (_, slice) => slice;
  // The matches of a storm ask the same few questions.
  const answered = new Map<string, Slice>();
  return (match, { hits, start, end }) => {
    const others = comparisons.map(({ operand }) => {
      if (operand.kind !== 'value') return undefined;
      const earlier = hitOf(match, chain.placeNamed(operand.clause));
      if (earlier) inquiry.read([earlier], [operand.name]);
      return valueOf(earlier, operand.name);
    });
    const passes = ({ record, values }: Hit) => {
      const own = inquiry.corpus.record(record!.id);
      return comparisons.every((each, at) =>
        compares(inquiry.corpus, own, each, others[at], values),
      );
    };
    const question = JSON.stringify([hits[0]?.record!.id, start, end, others]);
    if (!answered.has(question)) {
      answered.set(question, sliceWithin(hits.slice(start, end).filter(passes), null));
    }
    return answered.get(question)!;
  };
}

/** The clause's records that belong to each match, by one search for all of them. */
export async function relatedRecords(chain: Chain, place: number, matches: readonly Match[]) {
  const { inquiry } = chain;
  const clause = chain.clauses[place] as RecordClause;
  const questions = questionsOf(chain, place, matches);
  const asked = questions.filter(({ askable }) => askable);
  if (asked.length === 0) return { questions, slices: matches.map(() => NOTHING) };

  const probes = asked.map((question) => probeOf(clause, question));
  const selection = await inquiry.select(probeQuery(inquiry, clause, probes));
  const hits = recordHits(inquiry, clause, selection, sieveFor(chain, clause, asked));
  const keys = chain.ownKeys(hits, clause.same);
  const byKey = Map.groupBy(hits, (_, at) => keys[at] && joinKeys(keys[at]));
  const compared = comparer(chain, clause);
  const slices = questions.map(({ wanted, window, askable }, row) => {
    if (!askable) return NOTHING;
    const slice = sliceWithin(byKey.get(joinKeys(wanted!)) ?? [], window);
    return compared(matches[row]!, slice);
  });
  return { questions, slices };
}

/** How many of the slice's records are not the one that the clause starts from, and the nearest. */
function othersIn({ hits, start, end }: Slice, from: Hit | undefined) {
  const time = from?.time ?? Infinity;
  const id = from?.record?.id ?? -1;
  const next = firstPassing(
    hits,
    (hit) => hit.time > time || (hit.time === time && hit.record!.id >= id),
  );
  const at = Math.min(Math.max(next, start), end);
  const itself = at < end && hits[at]!.record!.id === id ? 1 : 0;
  const earlier = at > start ? hits[at - 1] : undefined;
  const later = at + itself < end ? hits[at + itself] : undefined;
  const laterIsNearer = later && (!earlier || later.time - time < time - earlier.time);
  return { count: end - start - itself, nearest: laterIsNearer ? later : earlier };
}

/** What an absence finds is the two ends of the period that was searched in vain. */
function absence({ period }: Question, host: string | null): Answer {
  const ends = period ? [period.from, period.to] : [Infinity];
  return holdsWith(ends.map((time) => ({ time, host, values: {} })));
}

const NOT_REFUTED: Answer = { holds: true };

/** A lone record needs no list, and so the search's list can be let go. */
const holdsIn = (found: Slice, nearest: Hit | undefined): Answer =>
  found.end - found.start === 1 ? holdsWithOnly(nearest) : { holds: true, nearest, found };

/** Answers `find`, `unless` and `absent`. Not finding is an answer only where the log is there. */
export async function answerByRecords(
  chain: Chain,
  place: number,
  matches: readonly Match[],
): Promise<Answer[]> {
  const { inquiry } = chain;
  const clause = chain.clauses[place] as ClauseOf<'find' | 'unless' | 'absent'>;
  const { questions, slices } = await relatedRecords(chain, place, matches);

  async function whenNone(question: Question): Promise<Answer> {
    const host = hostAsked(clause, question.wanted);
    if (clause.log) {
      const files = await filesOfLog(inquiry, clause.log, host);
      if (!question.askable || !covers(files, question.period)) {
        return { holds: null, collect: requestFor(inquiry, clause.log, host) };
      }
    }
    if (clause.form === 'find') return FAILS;
    return clause.form === 'absent' ? absence(question, host) : NOT_REFUTED;
  }

  const answers: Answer[] = [];
  const from = chain.placeNamed(clause.of);
  const { count: least, distinct } = clause.form === 'absent' ? { count: 1 } : clause;
  const isVaried = distinct ? distinctTest(inquiry, distinct, least) : undefined;
  for (const [row, found] of slices.entries()) {
    const { count, nearest } = othersIn(found, hitOf(matches[row]!, from));
    if (isVaried ? !isVaried(found) : count < least) {
      answers.push(await whenNone(questions[row]!));
    } else {
      answers.push(clause.form === 'find' ? holdsIn(found, nearest) : FAILS);
    }
  }
  return answers;
}

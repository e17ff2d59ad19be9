import { EVERYTHING, type Query } from '../../../shared/query/query.ts';
import { answersAt } from './answers.ts';
import type { Chain } from './chain.ts';
import { filesOfLog, requestFor } from './coverage.ts';
import { firstRecords } from './first-records.ts';
import {
  FAILS,
  byTime,
  holdsWithOnly,
  type Answer,
  type Hit,
  type Match,
} from '../../evidence/hit.ts';
import { MatchTable, type Matches } from '../../evidence/matches.ts';
import { answerOnHost, type HostCondition } from './host-conditions.ts';
import { answerBySilence } from './silence-clause.ts';

export interface Evaluation {
  /** Those for which every clause holds, in time order. */
  matches: Matches;
  /** What would settle the matches that no clause refutes and some clause cannot tell. */
  collect: string[];
  /** The first clause found something, so what is asked for is worth the customer's trouble. */
  suspected: boolean;
  /** The earliest records of the first clause that were left out, with so many matches after them. */
  skipped: number;
}

/** Limits what the first clause may find. The query only spares the index some work. */
export interface Among {
  query: Query;
  admits: (hit: Hit) => boolean;
}

export const ALL: Among = { query: EVERYTHING, admits: () => true };

/** That the first clause finds nothing is an answer only where its log is there. */
async function whenNothing({ inquiry, clauses }: Chain, answer: Answer): Promise<string[]> {
  const { log, form } = clauses[0]!;
  if (answer.holds === null) return [answer.collect];
  const isOfRecords = form === 'find' || form === 'silence';
  if (!isOfRecords || !log || (await filesOfLog(inquiry, log, null)).length > 0) return [];
  return [requestFor(inquiry, log, null)];
}

function requestsOf(matches: readonly Match[]): string[] {
  const requests = new Set<string>();
  for (const match of matches) {
    for (const answer of match) if (answer?.holds === null) requests.add(answer.collect);
  }
  return [...requests];
}

/** Puts the later clauses to some hits of the first. */
async function pursue(chain: Chain, required: number, hits: readonly Hit[]) {
  let open = hits.map((nearest): Match => [holdsWithOnly(nearest)]);
  for (let place = 1; place < required && open.length > 0; place++) {
    const answers = await answersAt(chain, place, open);
    // `push` would take room for sixteen more answers in each.
    open = open
      .map((match, row) => match.toSpliced(place, 0, answers[row]!))
      .filter((match) => match[place]!.holds !== false);
  }
  const matches = open.filter((match) => match.every(({ holds }) => holds));
  return { matches, collect: requestsOf(open) };
}

async function* firstHits(chain: Chain, required: number, among: Query) {
  const { inquiry } = chain;
  const clause = chain.clauses[0]!;
  if (clause.form === 'find') return yield* firstRecords(chain, required, among);
  const answer =
    clause.form === 'silence'
      ? await answerBySilence(inquiry, clause, null, null)
      : answerOnHost(inquiry, clause as HostCondition, null);
  const hits = answer.holds ? (answer.found?.hits ?? []) : [];
  yield { hits: hits.toSorted(byTime), earlier: 0, answer };
}

/** Finds where a chain's first `required` clauses all hold, back in time until it has `enough`. */
export async function evaluate(
  chain: Chain,
  required = chain.clauses.length,
  among = ALL,
  enough = chain.inquiry.limits.kept,
): Promise<Evaluation> {
  chain.startClock();
  const table = new MatchTable(chain.inquiry, chain.clauses.length);
  let [suspected, skipped, answer] = [false, 0, FAILS];
  const collect = new Set<string>();
  for await (const slice of firstHits(chain, required, among.query)) {
    chain.checkClock();
    const hits = slice.hits.filter(among.admits);
    const found = await pursue(chain, required, hits);
    for (const match of found.matches) table.add(match);
    for (const request of found.collect) collect.add(request);
    suspected ||= hits.length > 0;
    if ('answer' in slice) answer = slice.answer;
    skipped = slice.earlier;
    if (table.count >= enough) break;
  }
  const requests = suspected ? [...collect] : await whenNothing(chain, answer);
  return { matches: table.inTimeOrder(), collect: requests, suspected, skipped };
}

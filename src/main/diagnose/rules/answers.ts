import type { TimeRange } from '../../../shared/time.ts';
import type { WindowClause } from '../../packs/schema/clause.ts';
import { widen } from '../periods.ts';
import { distinct } from '../wording.ts';
import { answerByBlockedChild } from './blocked-clause.ts';
import { hasWindow, hostAsked, reachOf, type Chain } from './chain.ts';
import { answerByDifference } from './differs-clause.ts';
import { FAILS, type Answer, type Match } from '../../evidence/hit.ts';
import { answerOnHost, type HostCondition } from './host-conditions.ts';
import { answerByRecords } from './related-records.ts';
import { answerBySiblings } from './siblings-clause.ts';
import { answerBySilence } from './silence-clause.ts';
import { fill, placeholdersIn } from '../../packs/syntax/template.ts';

/** A comparison costs several searches, and one tells the story. */
const COMPARED_WITH_SIBLINGS = 1;

/** A setting's path may hold values of the match: `cib.xml\resources\{resource}\type`. */
function conditionsFor(chain: Chain, place: number, matches: readonly Match[]): HostCondition[] {
  const clause = chain.clauses[place] as HostCondition;
  const path = clause.form === 'setting' ? clause.setting : clause.form === 'unset' && clause.unset;
  if (!path) return matches.map(() => clause);
  const names = placeholdersIn(path).map(({ name }) => name);
  const columns = new Map(names.map((name) => [name, chain.valuesOf(matches, name, place)]));
  return matches.map((_, row) => ({
    ...clause,
    [clause.form]: fill(path, ({ name }) => ({
      text: columns.get(name)![row] ?? '?',
      many: false,
    })),
  }));
}

function windowOf(chain: Chain, clause: WindowClause, match: Match): TimeRange | null {
  const period = chain.periodOf(clause, match);
  return period && widen(period, reachOf(clause).skew);
}

/** What the clause at that place says of each match. */
export async function answersAt(
  chain: Chain,
  place: number,
  matches: readonly Match[],
): Promise<Answer[]> {
  const { inquiry } = chain;
  const clause = chain.clauses[place]!;
  const hosts = () => chain.wantedKeys(matches, place).map((wanted) => hostAsked(clause, wanted));
  async function forEach(answer: (host: string | null, row: number) => Answer | Promise<Answer>) {
    const answers: Answer[] = [];
    for (const [row, host] of hosts().entries()) {
      chain.checkClock();
      answers.push(await answer(host, row));
    }
    return answers;
  }

  chain.checkClock();
  switch (clause.form) {
    case 'find':
    case 'unless':
    case 'absent':
      return answerByRecords(chain, place, matches);
    case 'silence':
      return forEach((host, row) => {
        const window = windowOf(chain, clause, matches[row]!);
        return window ? answerBySilence(inquiry, clause, host, window) : FAILS;
      });
    case 'blocked': {
      const pids = chain.valuesOf(matches, clause.blocked, place);
      return forEach((host, row) => {
        const period = hasWindow(clause) ? windowOf(chain, clause, matches[row]!) : null;
        return answerByBlockedChild(inquiry, clause, { pid: pids[row], host, period });
      });
    }
    case 'siblings':
      return forEach((_, row) =>
        row < COMPARED_WITH_SIBLINGS ? answerBySiblings(chain, place, matches[row]!) : FAILS,
      );
    case 'differs': {
      const failing = distinct(hosts()).filter((host) => host !== null);
      const answer = answerByDifference(inquiry, clause, failing);
      return matches.map(() => answer);
    }
    default: {
      const conditions = conditionsFor(chain, place, matches);
      return forEach((host, row) =>
        inquiry.once(JSON.stringify([host, conditions[row]]), () =>
          answerOnHost(inquiry, conditions[row]!, host),
        ),
      );
    }
  }
}

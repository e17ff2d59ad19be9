import type { Citation } from '../../../shared/model.ts';
import { allOf } from '../../../shared/query/query.ts';
import type { Hit } from '../../evidence/hit.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';
import { queryOf, recordHits, type HitFilter } from '../../evidence/record-hits.ts';
import type { Clause } from '../../packs/schema/clause.ts';
import type { ChecklistPlan, Step } from '../../packs/schema/pack.ts';
import { Guard, reasonOf } from '../guard.ts';
import { wordingOf } from '../leads/failure-words.ts';
import type { Products } from '../products.ts';
import { MatchDescription } from '../rules/description.ts';
import { Chain } from '../rules/chain.ts';
import { filesOfLog, isOfAnotherTime, requestFor } from '../rules/coverage.ts';
import { evaluate, type Among } from '../rules/evaluate.ts';
import { distinct } from '../wording.ts';
import { among, type Scope } from './scope.ts';

const CITED = 5;

/** What a rule, or a step's own clauses, find at an incident's time and on its hosts. */
export interface Reading {
  /** Null where they do not hold there. */
  found: { detail: string; evidence: Citation[] } | null;
  /** A failure there that the first clause finds, and that the rest of the test refutes. */
  refuted: Citation | null;
  /** What the bundle lacks to tell. */
  collect: string[];
  /** Why the search did not end. */
  stopped: string | null;
  /** The hosts whose log of that time was searched, where the clauses name their log. */
  readOn: string[];
  /** False for a product that is not in the bundle, where finding nothing says nothing. */
  isTelling: boolean;
}

export interface StepReading {
  /** By the rule's id. */
  rules: Record<string, Reading>;
  failsWhen: Reading | null;
  passesWhen: Reading | null;
  /** The last match of `failsWhen`, where all are of other times or hosts. */
  failsElsewhere: Citation | null;
}

const NOTHING: Reading = {
  found: null,
  refuted: null,
  collect: [],
  stopped: null,
  readOn: [],
  isTelling: true,
};

class StepReader {
  readonly #inquiry: Inquiry;
  readonly #products: Products;
  readonly #scope: Scope;
  readonly #among: Among;

  constructor(inquiry: Inquiry, products: Products, scope: Scope) {
    this.#inquiry = inquiry;
    this.#products = products;
    this.#scope = scope;
    this.#among = among(inquiry, scope);
  }

  async read(step: Step, isPresent: boolean): Promise<StepReading> {
    const rules: StepReading['rules'] = {};
    for (const pack of this.#inquiry.knowledge.packs) {
      for (const { id, when } of pack.rules.filter((rule) => step.rules.includes(rule.id))) {
        // The log of the system beneath the product is worth asking for, though none of it came.
        const mayTell = this.#products.present.includes(pack) || when[0]!.log !== undefined;
        rules[id] = await this.#guarded(when, isPresent && mayTell);
      }
    }
    const failsWhen = step.failsWhen ? await this.#guarded(step.failsWhen, isPresent) : null;
    const passesWhen = step.passesWhen ? await this.#guarded(step.passesWhen, isPresent) : null;
    const isClear = failsWhen && !failsWhen.found && !failsWhen.stopped;
    const failsElsewhere = isClear ? await this.#lastMatch(step.failsWhen!) : null;
    return { rules, failsWhen, passesWhen, failsElsewhere };
  }

  async #guarded(clauses: Clause[], mayTell: boolean): Promise<Reading> {
    try {
      const reading = await this.#search(clauses);
      const collect = mayTell ? this.#products.worthAsking(reading.collect) : [];
      const isTelling = mayTell && (collect.length > 0 || reading.collect.length === 0);
      return { ...reading, collect, isTelling };
    } catch (error) {
      return { ...NOTHING, stopped: reasonOf(error) };
    }
  }

  async #search(clauses: Clause[]): Promise<Reading> {
    const chain = new Chain(this.#inquiry, clauses);
    const { matches, collect, skipped } = await evaluate(chain, clauses.length, this.#among);
    if (matches.length > 0) {
      const description = new MatchDescription(chain, matches, skipped === 0);
      const evidence = description.evidence().best.slice(0, CITED);
      return { ...NOTHING, found: { detail: description.observed().join('\n'), evidence } };
    }
    if (collect.length > 0) return { ...NOTHING, collect };
    const refuted = await this.#refuted(clauses);
    return { ...NOTHING, refuted, ...(await this.#coverage(clauses[0]!.log)) };
  }

  /** No sign of a fault says nothing where the log is of another time. */
  async #coverage(log: string | undefined): Promise<Partial<Reading>> {
    if (!log) return {};
    const { period } = this.#scope;
    const files = await filesOfLog(this.#inquiry, log, null);
    const timely = files.filter((file) => !period || !isOfAnotherTime(file, period));
    if (timely.length === 0) return { collect: [requestFor(this.#inquiry, log, null)] };
    return { readOn: distinct(timely.flatMap(({ host }) => host ?? [])) };
  }

  /** Many rules start from routine, such as a task's start, and that is no match to speak of. */
  async #refuted([first, second]: Clause[]): Promise<Citation | null> {
    if (first?.form !== 'find' || (!second && first.count === 1)) return null;
    const inquiry = this.#inquiry;
    const selection = await inquiry.select(allOf(this.#among.query, queryOf(inquiry, first)));
    const seen = new Set<number>();
    const isFirstOfItsPattern = (hit: Hit) => {
      if (seen.has(hit.record!.pattern) || !this.#among.admits(hit)) return false;
      seen.add(hit.record!.pattern);
      return true;
    };
    const hitFilter: HitFilter = {
      atTime: () => true,
      among: (hits) => hits.filter(isFirstOfItsPattern),
    };
    for (const hit of recordHits(inquiry, first, selection, hitFilter)) {
      const { level, message } = inquiry.corpus.record(hit.record!.id);
      const isRoutine = (level === 'info' || level === 'debug') && !wordingOf(message).failure;
      if (!isRoutine) return inquiry.cite(hit)[0]!;
    }
    return null;
  }

  async #lastMatch(clauses: Clause[]): Promise<Citation | null> {
    const chain = new Chain(this.#inquiry, clauses);
    const last = (await new Guard().run('A step', () => evaluate(chain)))?.matches.hitAt(-1);
    return (last && this.#inquiry.cite(last)[0]) ?? null;
  }
}

/** The costly stage of a checklist: its searches, by the step's id. No verdict changes them. */
export async function readSteps(
  inquiry: Inquiry,
  plan: ChecklistPlan,
  products: Products,
  scope: Scope,
): Promise<Record<string, StepReading>> {
  const reader = new StepReader(inquiry, products, scope);
  const isPresent = products.checklists.some(({ id }) => id === plan.id);
  const readings: Record<string, StepReading> = {};
  for (const step of plan.steps) readings[step.id] = await reader.read(step, isPresent);
  return readings;
}

import type { Citation } from '../../../shared/model.ts';
import { allOf } from '../../../shared/query/query.ts';
import type { Hit } from '../../evidence/hit.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';
import { queryOf, recordHits, type HitFilter } from '../../evidence/record-hits.ts';
import type { Clause } from '../../packs/schema/clause.ts';
import type { ChecklistPlan, Rule, Step } from '../../packs/schema/pack.ts';
import { Guard, reasonOf } from '../guard.ts';
import { wordingOf } from '../leads/failure-words.ts';
import type { Products } from '../products.ts';
import { MatchDescription } from '../rules/description.ts';
import { Chain } from '../rules/chain.ts';
import { filesOfLog, isOfAnotherTime, requestFor } from '../rules/coverage.ts';
import { ALL, evaluate, type Among } from '../rules/evaluate.ts';
import { distinct } from '../wording.ts';
import { among, type Scope } from './scope.ts';
import type { SettledRules } from './settled-rules.ts';

const CITED = 5;

/** What a rule, or a step's own clauses, find at an incident's time and on its hosts. */
export interface Reading {
  /** Null where they do not hold there. A rule's is bare, since its findings have the words. */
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
  readonly #settled: SettledRules;

  constructor(inquiry: Inquiry, products: Products, scope: Scope, settled: SettledRules) {
    this.#settled = settled;
    this.#inquiry = inquiry;
    this.#products = products;
    this.#scope = scope;
    this.#among = among(inquiry, scope);
  }

  async read(step: Step, isPresent: boolean): Promise<StepReading> {
    const rules: StepReading['rules'] = {};
    for (const pack of this.#inquiry.knowledge.packs) {
      for (const rule of pack.rules.filter(({ id }) => step.rules.includes(id))) {
        // The log of the system beneath the product is worth asking for, though none of it came.
        const mayTell = this.#products.present.includes(pack) || rule.when[0]!.log !== undefined;
        rules[rule.id] = await this.#guarded(() => this.#readRule(rule), isPresent && mayTell);
      }
    }
    const readOwn = (clauses: Clause[] | undefined) =>
      clauses ? this.#guarded(() => this.#readClauses(clauses), isPresent) : null;
    const failsWhen = await readOwn(step.failsWhen);
    const passesWhen = await readOwn(step.passesWhen);
    const isClear = failsWhen && !failsWhen.found && !failsWhen.stopped;
    const failsElsewhere = isClear ? await this.#lastMatch(step.failsWhen!) : null;
    return { rules, failsWhen, passesWhen, failsElsewhere };
  }

  async #guarded(read: () => Promise<Reading>, mayTell: boolean): Promise<Reading> {
    try {
      const reading = await read();
      const collect = mayTell ? this.#products.worthAsking(reading.collect) : [];
      const isTelling = mayTell && (collect.length > 0 || reading.collect.length === 0);
      return { ...reading, collect, isTelling };
    } catch (error) {
      return { ...NOTHING, stopped: reasonOf(error) };
    }
  }

  /** Only whether it holds there is asked. The diagnosis mostly knows that, or else one match shows it. */
  async #readRule({ id, when }: Rule): Promise<Reading> {
    const { holding, clear } = this.#settled;
    if (holding.includes(id)) return { ...NOTHING, found: { detail: '', evidence: [] } };
    if (clear.includes(id)) return this.#withNoMatch(when, []);
    const chain = new Chain(this.#inquiry, when);
    const { matches, collect } = await evaluate(chain, when.length, this.#among, 1);
    const last = matches.hitAt(-1);
    if (!last) return this.#withNoMatch(when, collect);
    return { ...NOTHING, found: { detail: '', evidence: this.#inquiry.cite(last) } };
  }

  async #readClauses(clauses: Clause[]): Promise<Reading> {
    const chain = new Chain(this.#inquiry, clauses);
    const { matches, collect, skipped } = await evaluate(chain, clauses.length, this.#among);
    if (matches.length > 0) {
      const description = new MatchDescription(chain, matches, skipped === 0);
      const evidence = description.evidence().best.slice(0, CITED);
      return { ...NOTHING, found: { detail: description.observed().join('\n'), evidence } };
    }
    return this.#withNoMatch(clauses, collect);
  }

  async #withNoMatch(clauses: Clause[], collect: string[]): Promise<Reading> {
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
    const search = () => evaluate(chain, clauses.length, ALL, 1);
    const last = (await new Guard().run('A step', search))?.matches.hitAt(-1);
    return (last && this.#inquiry.cite(last)[0]) ?? null;
  }
}

/** The costly stage of a checklist: its searches, by the step's id. No verdict changes them. */
export async function readSteps(
  inquiry: Inquiry,
  plan: ChecklistPlan,
  products: Products,
  scope: Scope,
  settled: SettledRules,
): Promise<Record<string, StepReading>> {
  const reader = new StepReader(inquiry, products, scope, settled);
  const isPresent = products.checklists.some(({ id }) => id === plan.id);
  const readings: Record<string, StepReading> = {};
  for (const step of plan.steps) readings[step.id] = await reader.read(step, isPresent);
  return readings;
}

import { setImmediate } from 'node:timers/promises';
import { withEffects, type RuleOutcome } from '../../shared/findings.ts';
import { formatCount } from '../../shared/quantities.ts';
import { allOf, anyOf, EVERYTHING, type Query } from '../../shared/query/query.ts';
import { utcMs } from '../../shared/time.ts';
import { Inquiry, type Limits } from '../evidence/inquiry.ts';
import { readChanges } from '../history/changes.ts';
import { readHistory, subjectsIn } from '../history/history.ts';
import type { Knowledge } from '../packs/knowledge.ts';
import type { Rule } from '../packs/schema/pack.ts';
import type { Pack } from '../packs/pack.ts';
import { unfilled } from '../packs/syntax/template.ts';
import type { Corpus } from '../search/corpus.ts';
import { withChecklists } from './checklists/suggest.ts';
import type { Examination } from './examination.ts';
import { Extent } from './extent.ts';
import { Guard } from './guard.ts';
import { findCandidates } from './incidents/incidents.ts';
import type { Regrouping } from './incidents/regrouping.ts';
import { surveyMessages } from './leads/suspects.ts';
import { Products } from './products.ts';
import { explainFailures } from './reasons/explain.ts';
import { matchRule, type RuleMatches } from './rules/run-rule.ts';
import { withChanges } from './what-changed.ts';
import { distinct } from './wording.ts';

interface ExamineOptions {
  corrections?: readonly Regrouping[];
  /** Leaves the packs' rules out. Their states and their noise still count. */
  leadsOnly?: boolean;
  signal?: AbortSignal;
  limits?: Partial<Limits>;
}

const WITH_A_TIME: Query = { kind: 'after', time: utcMs(0) };

async function packsShownBy(inquiry: Inquiry, among: Query, guard: Guard): Promise<Pack[]> {
  const shown: Pack[] = [];
  for (const pack of inquiry.knowledge.packs) {
    const { id, applies } = pack.manifest;
    const find = () =>
      inquiry.first(allOf(among, anyOf(...applies.map((query) => inquiry.parse(query)))));
    if (applies.length === 0 || (await guard.run(`Pack ${id}`, find))) shown.push(pack);
  }
  return shown;
}

/** A rule that was stopped is missing from the result. */
async function matchRules(inquiry: Inquiry, rules: readonly Rule[], guard: Guard) {
  const found = new Map<Rule, RuleMatches>();
  for (const rule of rules) {
    const result = await guard.run(`Rule ${rule.id}`, () => matchRule(inquiry, rule));
    if (result) found.set(rule, result);
    if (result?.skipped && !rule.symptom) {
      guard.warnings.push(
        `Rule ${rule.id}: it has so many matches that ${formatCount(result.skipped)} earlier records are left out.`,
      );
    }
    // Most rules need no thread, and would keep the threads' answers and a cancel waiting.
    await setImmediate();
  }
  return found;
}

function outcomeOf(result: RuleMatches | undefined, applies: boolean): RuleOutcome['outcome'] {
  if (!result) return 'cannot-tell';
  if (result.matches.length > 0) return 'found';
  if (!applies && !result.suspected) return 'not-applicable';
  return result.collect.length > 0 ? 'cannot-tell' : 'clear';
}

/** Pasted lines are in no product's format, so there the rules that hold tell whose they are. */
async function packsPresent(inquiry: Inquiry, found: Map<Rule, RuleMatches>, guard: Guard) {
  const shown = await packsShownBy(inquiry, EVERYTHING, guard);
  if (shown.some(({ manifest }) => manifest.applies.length > 0)) return shown;
  const holds = (rule: Rule) => Boolean(found.get(rule)?.matches.length);
  return inquiry.knowledge.packs.filter((pack) => shown.includes(pack) || pack.rules.some(holds));
}

function lastMatchesIn(inquiry: Inquiry, found: Map<Rule, RuleMatches>) {
  const entries = [...found].flatMap(([{ id }, { matches }]) =>
    matches
      .slice(-1)
      .firstHits()
      .flatMap((hit) => inquiry.cite(hit).slice(0, 1))
      .map((citation) => [id, citation] as const)
      .toArray(),
  );
  return Object.fromEntries(entries);
}

/** Reads the history, the rules' matches and the unusual messages, and makes incidents of them. */
export async function examine(
  corpus: Corpus,
  knowledge: Knowledge,
  { corrections = [], leadsOnly = false, signal, limits }: ExamineOptions = {},
): Promise<Examination> {
  const inquiry = new Inquiry(corpus, knowledge, signal, limits);
  const [extent, guard] = [new Extent(corpus), new Guard()];
  const packs = leadsOnly ? [] : knowledge.packs;
  const rules = packs.flatMap((pack) => pack.rules);
  const [survey, found, history, changed] = await Promise.all([
    guard.run('Leads', () => surveyMessages(inquiry, extent)),
    matchRules(inquiry, rules, guard),
    readHistory(inquiry),
    readChanges(inquiry),
  ]);
  const present = await packsPresent(inquiry, found, guard);
  const logged =
    extent.collected.size > 0 ? await packsShownBy(inquiry, WITH_A_TIME, guard) : packs;
  const ofLoggedProducts = new Set<Rule>(logged.flatMap((pack) => pack.rules));
  const facts = { inquiry, extent, history, found, survey, ofLoggedProducts };
  const grouped = await guard.without(found, () => findCandidates(facts, corrections, guard));
  const explain = () => explainFailures(inquiry, extent, grouped);
  const explained = (leadsOnly ? null : await guard.run('Stated reasons', explain)) ?? grouped;
  const candidates = withChanges(corpus, history, changed.changes, explained);

  const all = candidates.flatMap(({ findings }) =>
    findings.flatMap(({ finding }) => withEffects(finding)),
  );
  const byRule = Map.groupBy(all, ({ rule }) => rule);
  const described = knowledge.packs.map((pack) => ({
    id: pack.manifest.id,
    version: pack.manifest.version,
    present: present.includes(pack),
  }));
  const products = new Products(knowledge, described);
  const known = packs.flatMap((pack) =>
    pack.rules
      .filter((rule) => !rule.symptom)
      .map((rule) => {
        const result = found.get(rule);
        const outcome = outcomeOf(result, present.includes(pack));
        const collect = outcome === 'cannot-tell' ? (result?.collect ?? []) : [];
        const title = byRule.get(rule.id)?.[0]!.title ?? unfilled(rule.title);
        const isSuspected = result?.suspected && present.includes(pack);
        return { told: { rule: rule.id, title, outcome, collect }, isSuspected };
      }),
  );
  return {
    candidates: candidates.map((candidate) => withChecklists(candidate, products.checklists)),
    outcomes: known.map(({ told }) => told),
    collectNext: distinct(known.flatMap((each) => (each.isSuspected ? each.told.collect : []))),
    subjects: [...subjectsIn(history), ...changed.subjects],
    packs: described,
    warnings: distinct([...history.warnings, ...changed.warnings, ...guard.warnings]),
    lastMatches: lastMatchesIn(inquiry, found),
  };
}

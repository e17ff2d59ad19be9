import { UNPLACED, type Confidence, type Finding } from '../../../shared/findings.ts';
import { withoutRepeats } from '../../evidence/admissible.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';
import { Matches } from '../../evidence/matches.ts';
import type { Rule } from '../../packs/schema/pack.ts';
import { findingId } from '../finding-id.ts';
import { distinct } from '../wording.ts';
import { MatchDescription } from './description.ts';
import { Chain, joinKeys } from './chain.ts';
import { answersAt } from './answers.ts';
import { evaluate, type Evaluation } from './evaluate.ts';
import { fixText, fixesFor } from './fixes.ts';

/** A process tree is drawn for this many of a finding's first and last matches. */
const MAX_TRACED = 2000;
/** A comparison costs several searches for each finding, so only the latest findings get one. */
const MAX_COMPARED = 8;
const COMPARISONS = ['differs', 'siblings'];

/** Where one rule holds in a case. */
export interface RuleMatches extends Evaluation {
  rule: Rule;
  chain: Chain;
}

/** Some of a rule's matches, put into words. */
export interface Worded {
  finding: Finding;
  /** How many records its first clause found, and their patterns. */
  count: number;
  patterns: number[];
  /** What would let the `also` clauses tell more. */
  collect: string[];
}

export async function matchRule(inquiry: Inquiry, rule: Rule): Promise<RuleMatches> {
  const chain = new Chain(inquiry, [...rule.when, ...rule.also]);
  return { rule, chain, ...(await evaluate(chain, rule.when.length)) };
}

export const valuesIn = (chain: Chain, matches: Matches, name: string) =>
  matches.valuesOf(chain.placeOfValue(name), name);

/** Gives a match's values of the rule's `per`, by its index. */
export function keysOf({ rule, chain, matches }: RuleMatches): (index: number) => string {
  const columns = rule.per.map((name) => valuesIn(chain, matches, name));
  return (index) => joinKeys(columns.map((all) => all[index] ?? ''));
}

/** The indexes of the matches that have each key. */
export const indexesBy = ({ length }: Matches, keyOf: (index: number) => string) =>
  Map.groupBy(Array(length).keys(), keyOf);

function findingOf({ rule, chain }: RuleMatches, description: MatchDescription): Finding {
  const held = [...rule.when, ...rule.also]
    .map((clause, place) => ({ clause, place }))
    .filter(({ place }) => description.holds(place));
  const inferences = held.flatMap(({ clause, place }) =>
    clause.infer ? [description.fill(clause.infer, place)] : [],
  );
  const confidence: Confidence =
    held.findLast(({ clause }) => clause.confidence)?.clause.confidence ?? rule.confidence;
  const isDoubted = confidence === 'low' && rule.confidence !== 'low';
  const { best, rest } = description.evidence();
  const evidence = withoutRepeats([...best, ...rest]);
  const filled = (texts: string[]) => texts.map((text) => description.fill(text));
  const hosts = description.hosts(rule.when.length);
  const known = new Map(chain.inquiry.corpus.hosts.map((host) => [host.name, host]));
  const fixes = fixesFor(
    rule.fix,
    hosts.map((name) => known.get(name)),
  );
  return {
    ...UNPLACED,
    id: findingId(rule.id, evidence[0]),
    kind: 'cause',
    rule: rule.id,
    severity: isDoubted && rule.severity === 'critical' ? 'warning' : rule.severity,
    confidence,
    title: description.fill(rule.title),
    observed: distinct(description.observed()).join('\n'),
    inferred: [description.fill(rule.cause), ...inferences].join(' ').trim(),
    actions: filled([...rule.confirm, ...fixes.map(fixText)]),
    verify: filled(rule.verify),
    evidence,
    hosts,
    captures: description.captures(),
    span: description.span,
    sources: rule.sources,
  };
}

/** The matches that an `also` clause is put to, in lists that each share one search. */
function batchesFor({ inquiry, clauses }: Chain, place: number, groups: Matches[]): Matches[] {
  const { form } = clauses[place]!;
  if (COMPARISONS.includes(form)) return groups.slice(-MAX_COMPARED);
  if (form === 'blocked')
    return [Matches.joined(groups.map((group) => group.bothEnds(MAX_TRACED)))];
  const all = Matches.joined(groups);
  const size = inquiry.limits.slice;
  const length = Math.ceil(all.length / size);
  return Array.from({ length }, (_, at) => all.slice(at * size, (at + 1) * size));
}

/** A finding for each group of a rule's matches. The groups come in time order. */
export async function wordMatches(
  found: RuleMatches,
  groups: Matches[],
  { elaborate } = { elaborate: true },
): Promise<Worded[]> {
  const { rule, chain } = found;
  chain.startClock();
  for (let place = rule.when.length; elaborate && place < chain.clauses.length; place++) {
    for (const batch of batchesFor(chain, place, groups)) {
      await batch.extend(place, (matches) => answersAt(chain, place, matches));
    }
  }
  return groups.map((group) => {
    const description = new MatchDescription(chain, group, found.skipped === 0);
    const { count, patterns } = description;
    const verdicts = chain.clauses.flatMap((_, place) => group.verdictsAt(place));
    const collect = distinct(verdicts.filter((verdict) => typeof verdict === 'string'));
    return { finding: findingOf(found, description), count, patterns, collect };
  });
}

/** A rule by itself, as its examples test it: all its matches are taken for one incident. */
export async function runRule(inquiry: Inquiry, rule: Rule) {
  const found = await matchRule(inquiry, rule);
  if (found.matches.length === 0) return { findings: [], collect: found.collect };
  const groups = [...indexesBy(found.matches, keysOf(found)).values()];
  const worded = await wordMatches(
    found,
    groups.map((indexes) => found.matches.pick(indexes)),
  );
  return { findings: worded.map(({ finding }) => finding), collect: found.collect };
}

import type { Finding } from '../../../shared/findings.ts';
import { withoutRepeats } from '../../evidence/admissible.ts';
import { Matches } from '../../evidence/matches.ts';
import type { Rule } from '../../packs/schema/pack.ts';
import { bestFirst, maxOf } from '../order.ts';
import type { Worded } from '../rules/run-rule.ts';
import type { CausalLink } from './links.ts';
import type { Member } from './members.ts';
import { HOLDS } from './occurrences.ts';

/** More findings of one rule than this, in one incident, are one trouble that spread. */
const MAX_PER_RULE = 8;
const OWN_CITATIONS_FIRST = 6;
const BY_CONFIDENCE = { high: 3, medium: 1.5, low: -1 };
const BY_SEVERITY = { critical: 0.2, warning: 0.1, info: 0 };

/** The occurrences that make one finding: those of one rule in one incident. */
export interface Claim {
  rule: Rule;
  members: Member[];
  /** Filled in once all of a rule's claims are known, so that they share their searches. */
  worded?: Worded;
}

export const matchesOf = ({ members }: Claim) =>
  Matches.joined(members.map(({ occurrence }) => occurrence!.matches));

export function claimsIn(members: readonly Member[]): Claim[] {
  const byRule = Map.groupBy(
    members.filter(({ occurrence }) => occurrence),
    ({ occurrence }) => occurrence!.rule,
  );
  return [...byRule].flatMap(([rule, own]) => {
    const byKey = [...Map.groupBy(own, ({ occurrence }) => occurrence!.key).values()];
    return (byKey.length > MAX_PER_RULE ? [own] : byKey).map((members) => ({ rule, members }));
  });
}

/** A cause with all that hangs under it, or a symptom that nothing explains. */
export interface Tree {
  /** The root first. */
  claims: Claim[];
  /** The general findings that these took the place of. */
  displaced: Claim[];
  finding: Finding;
}

const displaces = (specific: Claim, general: Claim) =>
  specific !== general && specific.rule.displaces.some(({ rule }) => rule === general.rule.id);

/** All of the general claim lies within the reach of the specific one. */
function isAtOneTime(specific: Claim, general: Claim): boolean {
  const { within } = specific.rule.displaces.find(({ rule }) => rule === general.rule.id)!;
  const [own, its] = [specific.worded!.finding.span, general.worded!.finding.span];
  const reach = Math.min(within, HOLDS);
  return !own || !its || (its.from >= own.from - within && its.to <= own.to + reach);
}

/** Each general claim that goes, with one that takes its place. They must account for all its hosts. */
export function displacedAmong(ranked: readonly Claim[], applies = isAtOneTime) {
  const gone = new Map<Claim, Claim>();
  for (const general of ranked.toReversed()) {
    const specifics = ranked.filter(
      (each) =>
        displaces(each, general) &&
        applies(each, general) &&
        !(gone.has(each) && displaces(general, each)),
    );
    const hosts = new Set(specifics.flatMap(({ worded }) => worded!.finding.hosts));
    const isCovered = general.members.every(
      ({ observer }) => observer === null || hosts.has(observer),
    );
    if (specifics[0] && isCovered) gone.set(general, specifics[0]);
  }
  return gone;
}

/** Sure, specific and repeated come first. Severity only breaks ties. */
function weightOf({ rule, worded, members }: Claim): number {
  const { finding, count } = worded!;
  return (
    BY_CONFIDENCE[finding.confidence] +
    Math.min(1, (rule.when.length - 1) / 2) +
    Math.min(0.5, Math.log10(count) / 4) +
    (members.some(({ isHarm }) => isHarm) ? 0.5 : 0) +
    BY_SEVERITY[finding.severity]
  );
}

export interface Relations {
  causesOf(effect: Member): CausalLink[];
  /** Names for the bad states that a claim's own records tell of. */
  failuresIn(claim: Claim): string[];
}

/** Hangs one incident's effects under their causes. */
class Arrangement {
  readonly #claims: Claim[];
  readonly #gone: Map<Claim, Claim>;
  readonly #claimOf = new Map<Member, Claim>();
  readonly #parents = new Map<Claim, Claim>();

  constructor(claims: readonly Claim[], causesOf: (effect: Member) => CausalLink[]) {
    const ranked = bestFirst(claims, weightOf);
    this.#gone = displacedAmong(ranked);
    this.#claims = ranked.filter((claim) => !this.#gone.has(claim));
    for (const claim of claims) {
      for (const member of claim.members) this.#claimOf.set(member, this.#standingFor(claim));
    }
    for (const effect of this.#claims.toReversed()) {
      // What began before its supposed cause has another.
      const causes = causesOf(effect.members[0]!).map(({ cause }) => this.#claimOf.get(cause));
      const parent = this.#claims.find(
        (each) => causes.includes(each) && !this.#isBelow(each, effect),
      );
      if (parent) this.#parents.set(effect, parent);
    }
  }

  /** A symptom explains nothing, so a cause below one is a root too. */
  get roots(): Tree[] {
    const isRoot = (claim: Claim) => {
      let top = claim;
      while (this.#parents.get(top)?.rule.symptom) top = this.#parents.get(top)!;
      return !this.#parents.has(top) && (top === claim || !claim.rule.symptom);
    };
    const roots = this.#claims.filter(isRoot);
    for (const root of roots) this.#parents.delete(root);
    return roots.map((root) => this.#grow(root));
  }

  #standingFor(claim: Claim): Claim {
    const seen = new Set<Claim>();
    let standing = claim;
    for (; this.#gone.has(standing) && !seen.has(standing); standing = this.#gone.get(standing)!)
      seen.add(standing);
    return standing;
  }

  #isBelow(claim: Claim | undefined, other: Claim): boolean {
    return (
      claim !== undefined && (claim === other || this.#isBelow(this.#parents.get(claim), other))
    );
  }

  #grow(claim: Claim): Tree {
    const below = this.#claims
      .filter((each) => this.#parents.get(each) === claim)
      .map((each) => this.#grow(each));
    const effects = below.map(({ finding }) => finding);
    effects.sort((a, b) => (a.span?.from ?? 0) - (b.span?.from ?? 0));
    const own = claim.worded!.finding;
    const evidence = withoutRepeats([
      ...own.evidence.slice(0, OWN_CITATIONS_FIRST),
      ...effects.flatMap((effect) => effect.evidence.slice(0, 1)),
      ...own.evidence.slice(OWN_CITATIONS_FIRST),
    ]);
    const displaced = [...this.#gone.keys()].filter(
      (general) => this.#standingFor(general) === claim,
    );
    return {
      claims: [claim, ...below.flatMap((tree) => tree.claims)],
      displaced: [...displaced, ...below.flatMap((tree) => tree.displaced)],
      finding: { ...own, effects, evidence },
    };
  }
}

/** A cause weighs as much as the surest that it explains, and more for explaining it. */
function weightOfTree({ claims }: Tree): number {
  const known = claims.filter(({ rule }) => !rule.symptom);
  return Math.max(...known.map(weightOf)) + Math.min(1.5, (claims.length - 1) / 2);
}

/**
 * Of two reasons that one program gave for failing, the one that it has stopped giving was mended.
 */
function isSuperseded(
  tree: Tree,
  others: readonly Tree[],
  failuresIn: (claim: Claim) => string[],
): boolean {
  const [own] = tree.claims as [Claim];
  const end = maxOf(own.members, ({ to }) => to);
  return others.some(({ claims: [other] }) => {
    const { from } = other!.members[0]!;
    return (
      from < Infinity &&
      from - end > HOLDS &&
      failuresIn(other!).some((each) => failuresIn(own).includes(each))
    );
  });
}

/** One incident's causes, best first, and its symptoms that none of them explains. */
export function arrange(claims: readonly Claim[], { causesOf, failuresIn }: Relations) {
  const { roots } = new Arrangement(claims, causesOf);
  const causes: Tree[] = [];
  const known = roots.filter(({ claims: [root] }) => !root!.rule.symptom);
  const mended = known.filter((tree) => isSuperseded(tree, known, failuresIn));
  // A general cause that stays, for its other hosts, comes after the specific one.
  for (const tree of bestFirst(
    known.filter((each) => !mended.includes(each)),
    weightOfTree,
  )) {
    const general = causes.findIndex((each) => displaces(tree.claims[0]!, each.claims[0]!));
    causes.splice(general < 0 ? causes.length : general, 0, tree);
  }
  return {
    causes: [...causes, ...mended],
    symptoms: roots.filter((tree) => !known.includes(tree)),
  };
}

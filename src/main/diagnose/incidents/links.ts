import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/time.ts';
import { firstPassing } from '../../evidence/hit.ts';
import { QUIET } from '../../history/spans.ts';
import type { Knowledge } from '../../packs/knowledge.ts';
import type { Link, Rule } from '../../packs/schema/pack.ts';
import { blaming } from '../guard.ts';
import { runsOf } from '../order.ts';
import { valuesIn, type RuleMatches } from '../rules/run-rule.ts';
import { distinct } from '../wording.ts';
import { HABIT } from './harm.ts';
import { areOtherParts, type Member } from './members.ts';

/** Clocks differ, and a program may log a reason just after the failure that it explains. */
export const SKEW = 30 * SECOND;
/** With no subject in common, only so short a delay ties an effect to a cause on another host. */
const PROMPTLY = 5 * MINUTE;
/** So many of a rule's occurrences before an effect are tried as its cause. */
const TRIED = 300;
const VALUES_COMPARED = 200;

export interface CausalLink {
  cause: Member;
  effect: Member;
}

/** How one rule may lead to a rule or a state. */
interface Route extends Pick<Link, 'same' | 'within'> {
  from: Rule;
  /** It acts on its own machine alone. */
  isLocal: boolean;
}

const overlap = (a: readonly unknown[], b: readonly unknown[]) =>
  a.some((each) => b.includes(each));

/** `sure`: they share a subject. `possible`: nothing says that they do not. */
function subjectsAgree(route: Route, cause: Member, effect: Member): 'sure' | 'possible' | 'no' {
  if (areOtherParts(cause, effect)) return 'no';
  if (cause.machines.length > 0 && effect.machines.length > 0) {
    return overlap(cause.machines, effect.machines) ? 'sure' : 'no';
  }
  const isSamePart = cause.part !== null && cause.part.kind === effect.part?.kind;
  if (isSamePart && !route.isLocal) return 'sure';
  if (cause.observer === null || (effect.observer === null && effect.machines.length === 0)) {
    return 'sure';
  }
  if (overlap([cause.observer, ...cause.machines], [effect.observer, ...effect.machines])) {
    return 'sure';
  }
  return route.isLocal ? 'no' : 'possible';
}

class Linker {
  readonly #knowledge: Knowledge;
  readonly #found: ReadonlyMap<Rule, RuleMatches>;
  readonly #isRecent: (member: Member) => boolean;
  readonly #byRule: Map<Rule | undefined, Member[]>;
  readonly #routes = new Map<object, Route[]>();

  constructor(members: readonly Member[], { knowledge, found, isRecent }: LinkContext) {
    this.#knowledge = knowledge;
    this.#found = found;
    this.#isRecent = isRecent;
    this.#byRule = Map.groupBy(members, ({ occurrence }) => occurrence?.rule);
  }

  /** The nearest occurrence of each rule that can have led to it. */
  causesOf(effect: Member): Member[] {
    return distinct(this.#routesTo(effect).flatMap((route) => this.#nearest(route, effect) ?? []));
  }

  #routesTo({ occurrence, span }: Member): Route[] {
    const target = occurrence?.rule ?? span!.signs[0]!.change;
    if (!this.#routes.has(target)) {
      const rules = [...this.#byRule.keys()].filter((rule) => rule !== undefined);
      const routes = rules.flatMap((from): Route[] => [
        ...from.effects
          .filter(({ rule }) => rule === occurrence?.rule.id)
          .map((link) => ({ ...link, from, isLocal: false })),
        ...from.causes
          .filter((condition) => target.follows.includes(condition))
          .map((condition) => this.#knowledge.conditions.get(condition)?.reach !== 'cluster')
          .map((isLocal) => ({ from, same: [], within: HOUR, isLocal })),
      ]);
      this.#routes.set(
        target,
        routes.filter(({ from }) => from !== target),
      );
    }
    return this.#routes.get(target)!;
  }

  #nearest(route: Route, effect: Member): Member | undefined {
    const all = this.#byRule.get(route.from)!;
    const latest = effect.from + (route.from.hindsight ? route.within : SKEW);
    const end = firstPassing(all, ({ from }) => from > latest);
    const untimed = all.slice(firstPassing(all, ({ from }) => from === Infinity)).slice(0, TRIED);
    let possible: Member | undefined;
    for (const cause of [...all.slice(Math.max(0, end - TRIED), end).reverse(), ...untimed]) {
      const delay = this.#delay(cause, effect);
      if (delay > route.within) continue;
      const agreement = subjectsAgree(route, cause, effect);
      if (agreement === 'no' || !this.#valuesAgree(route, cause, effect)) continue;
      if (agreement === 'sure' || route.same.length > 0) return cause;
      if (delay <= PROMPTLY || route.within > HOUR) possible ??= cause;
    }
    return possible;
  }

  /** A text with no time was saved as the bundle was, so it goes only with what is recent. */
  #delay(cause: Member, effect: Member): number {
    if (cause.from < Infinity && effect.from < Infinity) {
      return cause.recoveredAt < effect.from - SKEW ? Infinity : effect.from - cause.to;
    }
    const isCurrent = (each: Member) => each.recoveredAt === Infinity && this.#isRecent(each);
    return isCurrent(cause) && isCurrent(effect) ? 0 : Infinity;
  }

  #valuesAgree({ same }: Route, cause: Member, effect: Member): boolean {
    return same.every((key) => {
      const [its, ours] = [this.#valuesOf(effect, key.own), this.#valuesOf(cause, key.earlier)];
      return its.length + ours.length === 0 || overlap(its, ours);
    });
  }

  #valuesOf({ occurrence, observer, machines }: Member, name: string): string[] {
    const { rule, matches } = occurrence!;
    const { chain } = this.#found.get(rule)!;
    let values: (string | null | undefined)[] = [observer, ...machines];
    try {
      if (name !== 'host') values = valuesIn(chain, matches.bothEnds(VALUES_COMPARED), name);
    } catch (error) {
      blaming(rule)(error);
    }
    return values.flatMap((value) => (value ? chain.inquiry.hostFor(value).toLowerCase() : []));
  }
}

/** What its subject logs again and again, or for days on end, and mostly with no harm after it. */
function usualAmong(members: readonly Member[], links: readonly CausalLink[]): Set<Member> {
  const onsets = new Map<Member, number>();
  for (const { cause, effect } of links) if (effect.isHarm) onsets.set(cause, effect.from);
  const harmless = members.filter(({ isHarm }) => !isHarm);
  const usual = [...Map.groupBy(harmless, ({ series }) => series).values()].flatMap((series) => {
    const runs = runsOf(series, (last, next) => next.from - last.to > QUIET);
    const idle = runs.filter((run) => !run.some((member) => onsets.has(member))).length;
    if (idle >= HABIT && idle > runs.length - idle) return series;
    return runs.flatMap((run) => run.filter(({ from }) => from - run[0]!.from > DAY));
  });
  return new Set(usual);
}

export interface LinkContext {
  knowledge: Knowledge;
  found: ReadonlyMap<Rule, RuleMatches>;
  isRecent(member: Member): boolean;
}

/** Which member can have caused which. The members come in the order of their beginnings. */
export function linkMembers(members: readonly Member[], context: LinkContext): CausalLink[] {
  const linker = new Linker(members, context);
  const links = members.flatMap((effect) =>
    linker.causesOf(effect).map((cause) => ({ cause, effect })),
  );
  const usual = usualAmong(members, links);
  return links.filter(({ cause, effect }) => !usual.has(cause) && !usual.has(effect));
}

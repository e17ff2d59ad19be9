import { UserError } from '../../../shared/errors.ts';
import { SECOND, utcMs, type TimeRange } from '../../../shared/time.ts';
import type { Clause, Key, WindowClause } from '../../packs/schema/clause.ts';
import { namesGivenBy } from '../../packs/syntax/captures.ts';
import { hitOf, type Hit, type Match } from '../../evidence/hit.ts';
import { valueOf, type Inquiry } from '../../evidence/inquiry.ts';

const SKEW_BETWEEN_HOSTS = 5 * SECOND;
/** Syslog's stamps drop the fraction, so even one host's logs disagree by this much. */
const SKEW_ON_ONE_HOST = SECOND;

/** The values of a clause's `same`, in its order. Null where one of them is not known. */
export type KeyValues = string[] | null;

export const isHostKey = (key: Key) => key.own === 'host' || key.earlier === 'host';

export const joinKeys = (values: readonly string[]) => values.join('\n').toLowerCase();

export const hasWindow = ({ since, before, after, within }: WindowClause) =>
  (since ?? before ?? after ?? within) !== undefined;

/** How far a clause looks back and ahead, without and with the allowance for clocks. */
export function reachOf(clause: WindowClause) {
  const oneHost = clause.same.some((key) => key.own === 'host' && key.earlier === 'host');
  return {
    before: clause.before ?? clause.within ?? 0,
    after: clause.after ?? clause.within ?? 0,
    skew: clause.skew ?? (oneHost ? SKEW_ON_ONE_HOST : SKEW_BETWEEN_HOSTS),
  };
}

/** This thread's own work, which a busy machine or a laptop's sleep does not add to. */
const busySeconds = () => process.threadCpuUsage().user / 1e6;

/** A list of clauses, in which the later ones speak of what the earlier ones found. */
export class Chain {
  readonly inquiry: Inquiry;
  readonly clauses: readonly Clause[];
  #stopsAt = Infinity;

  constructor(inquiry: Inquiry, clauses: readonly Clause[]) {
    this.inquiry = inquiry;
    this.clauses = clauses;
  }

  startClock(): void {
    this.#stopsAt = busySeconds() + this.inquiry.limits.seconds;
  }

  checkClock(): void {
    if (busySeconds() >= this.#stopsAt) throw new UserError('It was stopped: it takes too long.');
  }

  /** The place of the clause that is called so by its `as`. With no name, the first. */
  placeNamed(name: string | undefined): number {
    return name === undefined ? 0 : this.clauses.findIndex((clause) => clause.as === name);
  }

  /** The first clause that captures a name, or -1. */
  placeGiving(name: string): number {
    return this.clauses.findIndex((clause) => namesGivenBy(clause).includes(name));
  }

  /** The clause that gives a value: the one that captures it, else the first. */
  placeOfValue(name: string, before = Infinity): number {
    const giving = this.placeGiving(name);
    return giving < 0 || giving >= before ? 0 : giving;
  }

  /** One value of each match, as the clauses before that place give it. */
  valuesOf(matches: readonly Match[], name: string, before: number): (string | undefined)[] {
    const place = this.placeOfValue(name, before);
    const hits = matches.map((match) => hitOf(match, place));
    const present = hits.filter((hit) => hit !== undefined);
    this.inquiry.read(present, [name]);
    return hits.map((hit) => valueOf(hit, name));
  }

  /** What each match asks of the clause at that place. */
  wantedKeys(matches: readonly Match[], place: number): KeyValues[] {
    const keys = this.clauses[place]!.same;
    const columns = keys.map((key) => this.valuesOf(matches, key.earlier, place));
    return matches.map((_, row) => this.#keyValues(keys, (at) => columns[at]![row]));
  }

  /** What each hit offers to those keys. */
  ownKeys(hits: readonly Hit[], keys: readonly Key[]): KeyValues[] {
    const names = keys.map((key) => key.own);
    this.inquiry.read(hits, names);
    return hits.map((hit) => this.#keyValues(keys, (at) => valueOf(hit, names[at]!)));
  }

  /** The period that a clause asks about. Null where the record it starts from has no time. */
  periodOf(clause: WindowClause, match: Match): TimeRange | null {
    const time = hitOf(match, this.placeNamed(clause.of))?.time ?? Infinity;
    const since = clause.since ? hitOf(match, this.placeNamed(clause.since))?.time : time;
    if (time === Infinity || since === undefined || since === Infinity) return null;
    const { before, after } = reachOf(clause);
    return {
      from: utcMs(Math.min(time, since) - before),
      to: utcMs(Math.max(time, since) + after),
    };
  }

  #keyValues(keys: readonly Key[], valueAt: (at: number) => string | undefined): KeyValues {
    const values = keys.map((key, at) => {
      const value = valueAt(at);
      // Files that name no host, such as pasted text, count as one machine's.
      if (value === undefined) return key.own === 'host' && key.earlier === 'host' ? '' : undefined;
      return isHostKey(key) ? this.inquiry.hostFor(value) : value;
    });
    return values.every((value) => value !== undefined) ? values : null;
  }
}

/** The host that a clause is tied to by its `same`, or null for any. */
export function hostAsked(clause: Clause, wanted: KeyValues): string | null {
  return wanted?.[clause.same.findIndex((key) => key.own === 'host')] || null;
}

import type { VisitIssue } from '../../../shared/contract/visit.ts';
import { citeRecord, type Citation } from '../../../shared/model.ts';
import { allOf, EVERYTHING, type Query } from '../../../shared/query/query.ts';
import { harmsOf } from '../../diagnose/incidents/harms.ts';
import { distinct, formatHosts, formatList } from '../../diagnose/wording.ts';
import { formatPeriod, formatTime } from '../../diagnose/wording.ts';
import { ofHost } from '../../evidence/record-hits.ts';
import { readChange, type Sign } from '../../history/signs.ts';
import type { Span } from '../../history/spans.ts';
import { subjectKey } from '../../history/subjects.ts';
import { isRecovery } from '../../packs/schema/history.ts';
import { after, coverageOf } from './coverage.ts';
import {
  citesNothing,
  isSameIssue,
  isStanding,
  sharesOpenHarm,
  type Issue,
  type Visit,
} from './visit.ts';

type Judgement = Pick<VisitIssue, 'outcome' | 'grounds' | 'later'>;

const STILL_SHOWN = 'The later bundle still shows it';

const cannotTell = (grounds: string): Judgement => ({
  outcome: 'cannot-tell',
  grounds,
  later: null,
});

const namesIn = (spans: Span[]) => formatHosts(distinct(spans.map(({ subject }) => subject.name)));

/** Judges what became of the first visit's issues. Silence alone never counts as a fix. */
export class Outcomes {
  readonly #first: Visit;
  readonly #later: Visit;
  /** When the first was collected. The later logs usually repeat what came before. */
  readonly #since: number;

  constructor(first: Visit, later: Visit, since: number) {
    this.#first = first;
    this.#later = later;
    this.#since = since;
  }

  async of(issue: Issue): Promise<Judgement> {
    if (citesNothing(issue)) {
      const isFound = this.#later.issues.some((other) => isSameIssue(issue, other));
      if (isFound) return { outcome: 'still-there', grounds: `${STILL_SHOWN}.`, later: null };
      return cannotTell(
        'It is not seen again, but the later bundle may not show that version or role.',
      );
    }
    return (
      this.#recurrence(issue) ??
      this.#lasting(issue) ??
      (await this.#sameMessage(issue)) ??
      this.#absence(issue)
    );
  }

  /** A record of the later visit that shows one of its issues, and is no mere copy of an old one. */
  freshSignOf({ finding: { span, evidence }, open }: Issue): Citation | undefined {
    if (span && span.to > this.#since) {
      const isFresh = ({ time }: Citation) =>
        time !== null && time > this.#since && time <= span.to;
      return evidence.find(isFresh) ?? evidence[0];
    }
    if (!span && evidence[0] && isStanding(this.#later.inquiry, evidence[0])) return evidence[0];
    const lasting = open.find((each) => this.#isFresh(each.signs.at(-1)!));
    return lasting && this.#cite(lasting.signs.at(-1)!);
  }

  #cite({ record }: Sign): Citation {
    return this.#later.inquiry.corpus.cite(record);
  }

  /** Any other text with no time may be one that the first visit had too. */
  #isFresh(sign: Sign): boolean {
    if (sign.time < Infinity) return sign.time > this.#since;
    return isStanding(this.#later.inquiry, this.#cite(sign));
  }

  #recurrence(issue: Issue): Judgement | null {
    for (const other of this.#later.issues) {
      const later = isSameIssue(issue, other) && this.freshSignOf(other);
      if (!later) continue;
      const { span, title } = other.finding;
      const last = span && span.to > this.#since ? span.to : later.time;
      const when = last === null ? STILL_SHOWN : `It was logged again, last at ${formatTime(last)}`;
      const how = title === issue.finding.title ? '' : `: ${title}`;
      return { outcome: 'still-there', grounds: `${when}${how}.`, later };
    }
    return null;
  }

  /** What was harmed is in a bad state still. */
  #lasting(issue: Issue): Judgement | null {
    const harmed = new Set(issue.open.map(({ subject }) => subjectKey(subject)));
    const lasting = this.#later.open.filter(
      ({ subject, signs }) => harmed.has(subjectKey(subject)) && this.#isFresh(signs.at(-1)!),
    );
    if (lasting.length === 0) return null;
    const [harm] = harmsOf(this.#later.inquiry.corpus, lasting);
    const other = this.#later.issues.find(
      (each) => each.finding.rule !== null && sharesOpenHarm(issue, each),
    );
    if (other) {
      return cannotTell(
        `${harm!.text}, but the later bundle shows another cause: ${other.finding.title}.`,
      );
    }
    const grounds = `The later bundle shows this, and no recovery: ${harm!.text}.`;
    return { outcome: 'still-there', grounds, later: this.#cite(lasting[0]!.signs.at(-1)!) };
  }

  /** A message that has gone on all along is usual by now, and so is in no later finding. */
  async #sameMessage({ finding: { rule, evidence }, incident }: Issue): Promise<Judgement | null> {
    if (rule !== null || incident.harms.length > 0) return null;
    const { file, line, host } = evidence[0]!;
    const signature = this.#first.inquiry.corpus.recordAt(file, line)?.signature;
    if (signature === undefined) return null;
    const { inquiry } = this.#later;
    const pattern: Query = {
      kind: 'number',
      field: 'pattern',
      value: inquiry.corpus.patterns.of(signature),
    };
    const again = await inquiry.first(allOf(pattern, ofHost(host), after(this.#since)));
    if (!again) return null;
    const grounds = `It was logged again at ${formatTime(again.time!)}.`;
    return { outcome: 'still-there', grounds, later: citeRecord(again) };
  }

  /** A sign of health that came after the state was last seen. */
  async #recoveryOf({ subject, state, signs }: Span): Promise<Sign | undefined> {
    const { inquiry } = this.#later;
    const last = signs.at(-1)!.time;
    for (const [at, change] of inquiry.knowledge.changes.entries()) {
      if (change.subject !== subject.kind || !isRecovery(change.state)) continue;
      if (change.ends && !change.ends.includes(state)) continue;
      const bySubject = await inquiry.once(`recoveries ${at}`, async () => {
        const read = await readChange(inquiry, change, EVERYTHING);
        return new Map(read.signs.map((sign) => [subjectKey(sign.subject), sign]));
      });
      const sign = bySubject.get(subjectKey(subject));
      if (sign && (this.#isFresh(sign) || (sign.time < Infinity && sign.time > last))) return sign;
    }
    return undefined;
  }

  async #absence({ finding, open }: Issue): Promise<Judgement> {
    const [first, later] = [this.#first.inquiry, this.#later.inquiry];
    const recoveries: (Sign | undefined)[] = [];
    for (const span of open) recoveries.push(await this.#recoveryOf(span));
    const unknown = open.filter((_, at) => !recoveries[at]);
    const recovered = open.length > 0 && unknown.length === 0 ? `${namesIn(open)} recovered. ` : '';
    const { lacking, period } = await coverageOf(first, later, finding.evidence, this.#since);
    if (lacking.length > 0) {
      return cannotTell(
        `${recovered}The later bundle has no such records from ${formatList(lacking)}.`,
      );
    }
    if (unknown.length > 0) {
      return cannotTell(
        `It is not seen again, but nothing shows that ${namesIn(unknown)} recovered.`,
      );
    }
    const rule = this.#later.examination.outcomes.find((each) => each.rule === finding.rule);
    if (rule?.outcome === 'cannot-tell') {
      return cannotTell(
        `${recovered}The later bundle is not enough to test it. ${rule.collect.join(' ')}`.trim(),
      );
    }
    const quiet = period ? `Its logs run ${formatPeriod(period)} without it.` : '';
    if (recovered) {
      return {
        outcome: 'fixed',
        grounds: (recovered + quiet).trim(),
        later: this.#cite(recoveries[0]!),
      };
    }
    if (finding.span && quiet) return { outcome: 'not-seen-again', grounds: quiet, later: null };
    if (finding.span || !isStanding(first, finding.evidence[0]!)) {
      return cannotTell('What showed it cannot be placed in the time since the first visit.');
    }
    const grounds = 'The same output or setting was collected again, and no longer shows it.';
    return { outcome: 'fixed', grounds, later: null };
  }
}

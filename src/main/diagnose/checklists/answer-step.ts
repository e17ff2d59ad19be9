import type { BundleAnswer, SetAside, StepAnswer } from '../../../shared/checklists.ts';
import { withEffects, type Conclusion, type Finding } from '../../../shared/findings.ts';
import type { Citation } from '../../../shared/model.ts';
import { withoutRepeats } from '../../evidence/admissible.ts';
import type { Step } from '../../packs/schema/pack.ts';
import type { Examination } from '../examination.ts';
import { distanceBetween } from '../periods.ts';
import { distinct, formatHosts } from '../wording.ts';
import type { Reading, StepReading } from './read-steps.ts';
import { scopeOf } from './scope.ts';
import { asideInFinding, asideInRecord, shortened } from './set-aside.ts';

const CITED = 5;

/** What the bundle says of one step, and the files that would let it say more. */
export type Answered = BundleAnswer & { collect: string[] };

/** What one of a step's rules, or its `failsWhen`, comes to for the incident. */
interface Sign {
  reading: Reading;
  failures: { detail: string; evidence: Citation[] }[];
  setAside: SetAside[];
  /** It matches at the incident's time and hosts, and nobody has said whether that matters. */
  isOpen: boolean;
}

const answered = (answer: StepAnswer, basis: BundleAnswer['basis'], detail: string): Answered => ({
  answer,
  basis,
  detail,
  evidence: [],
  setAside: [],
  collect: [],
});

function shownBy(answer: StepAnswer, found: Sign['failures']): Answered {
  const detail = distinct(found.map((each) => each.detail)).join('\n');
  const evidence = withoutRepeats(found.flatMap((each) => each.evidence)).slice(0, CITED);
  return { ...answered(answer, 'records', detail), evidence };
}

const refutedIn = ({ refuted }: Reading) => (refuted ? [asideInRecord('refuted', refuted)] : []);

function signOfClauses(reading: Reading, elsewhere: Citation | null): Sign {
  const setAside = [
    ...refutedIn(reading),
    ...(elsewhere ? [asideInRecord('elsewhere', elsewhere)] : []),
  ];
  return { reading, failures: reading.found ? [reading.found] : [], setAside, isOpen: false };
}

/** The quick stage of a checklist: holds its readings against the findings and their verdicts. */
export class StepAnswerer {
  readonly #conclusion: Conclusion;
  readonly #lastMatches: Examination['lastMatches'];
  /** By a finding's id. Each rule that it holds is among them, under the rule's own id. */
  readonly #families: Map<string, string[]>;

  constructor({ candidates, lastMatches }: Examination, conclusion: Conclusion) {
    this.#conclusion = conclusion;
    this.#lastMatches = lastMatches;
    const traced = candidates.flatMap(({ findings }) => findings);
    this.#families = new Map(traced.map(({ finding, families }) => [finding.id, families]));
  }

  /** Null for a step that only the engineer can answer. A sign of failure outweighs all else. */
  answer(step: Step, read: StepReading): Answered | null {
    const { rules, failsWhen, passesWhen, failsElsewhere } = read;
    const signs = [
      ...Object.entries(rules).map(([rule, reading]) => this.#signOfRule(rule, reading)),
      ...(failsWhen ? [signOfClauses(failsWhen, failsElsewhere)] : []),
    ];
    const failures = signs.flatMap((sign) => sign.failures);
    if (failures.length > 0) return shownBy('fail', failures);
    const setAside = shortened(signs.flatMap((sign) => sign.setAside));
    const isOpen = signs.some((sign) => sign.isOpen);
    if (passesWhen?.found && !isOpen) return { ...shownBy('pass', [passesWhen.found]), setAside };

    const readings = [...signs.map(({ reading }) => reading), passesWhen ?? []].flat();
    const telling = readings.filter(({ isTelling }) => isTelling);
    if (telling.length === 0 && !isOpen) return null;
    const collect = distinct(telling.flatMap((reading) => reading.collect));
    const cannotTell = (basis: BundleAnswer['basis'], why: string): Answered => {
      const how = step.command ? 'Run the command to settle it.' : 'Check it on site.';
      const detail = collect.length > 0 ? why : `${why} ${how}`;
      return { ...answered('cannot-tell', basis, detail), setAside, collect };
    };
    const stopped = telling.find((reading) => reading.stopped)?.stopped;
    if (isOpen) return cannotTell('set-aside', 'There are matches, but none is tied to this harm.');
    if (collect.length > 0) return cannotTell('missing', 'The bundle lacks what would show it.');
    if (stopped) return cannotTell('missing', stopped);
    if (passesWhen) {
      return signs.length > 0
        ? cannotTell('missing', 'The bundle shows neither the one nor the other.')
        : answered('fail', 'records', step.passesWhen![0]!.otherwise ?? 'The logs do not show it.');
    }
    if (setAside.length === 0) return answered('pass', 'no-sign', this.#noSign(step, telling));
    return { ...answered('pass', 'set-aside', 'Its only matches were set aside.'), setAside };
  }

  #signOfRule(rule: string, reading: Reading): Sign {
    const holders = this.#conclusion.findings.filter(({ id }) =>
      this.#families.get(id)?.includes(rule),
    );
    // A symptom, or a general cause, may be told by the finding that took its place.
    const ownIn = (root: Finding) => withEffects(root).find((each) => each.rule === rule) ?? root;
    const failures = holders
      .filter((root) => root.verdict !== 'dismissed' && this.#bearsOnIncident(root, reading))
      .map(ownIn)
      .map(({ title, evidence }) => ({ detail: title, evidence: evidence.slice(0, 2) }));
    const unplaced = reading.found?.evidence[0] ?? this.#lastMatches[rule];
    const setAside = [
      ...holders.map((root) => asideInFinding(root, ownIn(root))),
      ...(holders.length === 0 && unplaced ? [asideInRecord('unplaced', unplaced)] : []),
      ...refutedIn(reading),
    ];
    const isJudged = holders.some(({ verdict }) => verdict === 'dismissed');
    return { reading, failures, setAside, isOpen: reading.found !== null && !isJudged };
  }

  /** It is the incident's own, or that of another which went on at once on the same hosts. */
  #bearsOnIncident({ incident, span }: Finding, { found }: Reading): boolean {
    const [chosen] = this.#conclusion.incidents;
    if (!chosen || incident === null) return false;
    if (incident === chosen.id) return true;
    return !!found && !!span && !!chosen.span && distanceBetween(span, chosen.span) === 0;
  }

  /** It says what was searched, since it is worth no more than that. */
  #noSign({ failsWhen }: Step, readings: readonly Reading[]): string {
    const { period, hosts } = scopeOf(this.#conclusion.incidents[0]);
    const readOn = new Set(readings.flatMap((reading) => reading.readOn));
    const unread = readOn.size > 0 ? hosts.filter((host) => !readOn.has(host)) : [];
    const when = period ? ' around the time of the incident' : '';
    return [
      failsWhen?.[0]!.otherwise ?? `The logs show no sign against it${when}.`,
      ...(unread.length > 0 ? [`None of the logs searched is from ${formatHosts(unread)}.`] : []),
    ].join(' ');
  }
}

import type { Diagnosis, Finding } from '../../shared/findings.ts';
import type { Incident } from '../../shared/incidents.ts';
import type { Place } from '../../shared/model.ts';
import { DAY, MINUTE } from '../../shared/time.ts';
import type { Fit } from './complaint.ts';
import type { Candidate } from './examination.ts';
import { candidateOf } from './incidents/harmless.ts';
import { bestFirst } from './order.ts';
import { distanceBetween } from './periods.ts';
import { explainWeight, rank, type Ranked } from './ranking.ts';

/** The engineer's own finding belongs to an incident that lies this near its evidence. */
const NEAR = 15 * MINUTE;
const NO_FIT = 'Nothing in the bundle fits every part of the complaint. The logs may not cover it.';
const NO_HARM = 'The bundle shows no harm from this.';

export interface Asked {
  fitOf(candidate: Candidate): Fit;
  hasComplaint: boolean;
  isTimeGiven: boolean;
  /** Some records of the incident that the engineer chose. */
  chosen: readonly Place[];
  own: readonly Finding[];
}

const isIncident = ({ standing }: Candidate) => standing === 'harm' || standing === 'planned';
const findingsOf = ({ findings }: Candidate) => findings.map(({ finding }) => finding);
const isWorkedOn = (candidate: Candidate) =>
  findingsOf(candidate).some(
    ({ verdict, note, formerIds }) => verdict !== null || note !== '' || formerIds.length > 0,
  );

/** The records by which an incident is known again, after it has grown or been regrouped. */
export const placesOf = ({ story }: Pick<Incident, 'story'>): Place[] =>
  story
    .filter(({ role }) => role !== 'before' && role !== 'recovery')
    .map(({ citation: { file, line } }) => ({ file, line }));

function chosenAmong(candidates: readonly Candidate[], places: readonly Place[]) {
  const shared = ({ incident }: Candidate) =>
    placesOf(incident).filter((own) =>
      places.some(({ file, line }) => own.file === file && own.line === line),
    ).length;
  return bestFirst(candidates.filter(shared), shared)[0];
}

/** Harm that the bundle does not show is taken on the word of the engineer or the customer. */
function incidentsAmong(candidates: readonly Candidate[], asked: Asked): Candidate[] {
  const incidents = candidates.filter(isIncident);
  const others = candidates.filter((candidate) => !isIncident(candidate));
  const fits = (candidate: Candidate) => asked.fitOf(candidate).isWhole;
  const isAnswered = incidents.some((candidate) => !candidate.incident.planned && fits(candidate));
  const [answer] = isAnswered ? [] : rank(others.filter(fits), { ...asked, chosen: undefined });
  const confirmed = others.filter((each) =>
    findingsOf(each).some(({ verdict }) => verdict === 'confirmed'),
  );
  return [...new Set([...incidents, ...confirmed, ...(answer ? [answer.candidate] : [])])];
}

const asAdvisory = (finding: Finding): Finding => ({
  ...finding,
  kind: 'advisory',
  severity: 'info',
  inferred: `${NO_HARM} ${finding.inferred}`,
});

/** Every machine has some service that failed days ago, and bothered nobody. */
const isTrifle = (candidate: Candidate) =>
  candidate.gravity === 0 &&
  candidate.age > DAY &&
  findingsOf(candidate).every(({ kind, verdict }) => kind === 'lead' && verdict !== 'confirmed');

/** A command's output has no periods: it shows how things are, and not that something is happening. */
const isCurrentWarning = (candidate: Candidate) =>
  candidate.standing === 'advisory' &&
  candidate.periods.length > 0 &&
  candidate.age <= DAY &&
  findingsOf(candidate).every(
    ({ severity, confidence, verdict }) =>
      severity !== 'info' && confidence !== 'low' && verdict === null,
  );

/** The advisory that matters more than the best incident, if one does. */
function foremostAdvisory(all: readonly Candidate[], incidents: Candidate[], asked: Asked) {
  if (asked.hasComplaint || asked.own.length > 0) return undefined;
  const bestOf = (some: Candidate[]) => rank(some, { ...asked, chosen: undefined })[0]?.candidate;
  const incident = bestOf(incidents);
  return incident && isTrifle(incident) ? bestOf(all.filter(isCurrentWarning)) : undefined;
}

/** It is listed with the incidents, and still is no cause. */
const listedAsAdvisory = (candidate: Candidate): Candidate => ({
  ...candidate,
  incident: {
    ...candidate.incident,
    story: candidate.incident.story.map((moment) => ({ ...moment, role: 'lead' })),
  },
  findings: candidate.findings.map((each) => ({ ...each, finding: asAdvisory(each.finding) })),
});

function withOwnFindings(ranked: readonly Candidate[], own: readonly Finding[]): Candidate[] {
  const candidates = ranked.map((candidate) => ({ ...candidate }));
  for (const finding of own.toReversed()) {
    const { span } = finding;
    const traced = { finding, families: [], patterns: [] };
    const home = candidates.find(
      ({ incident }) =>
        !incident.planned &&
        (!span || !incident.span || distanceBetween(incident.span, span) <= NEAR),
    );
    if (home) home.findings = [traced, ...home.findings];
    else candidates.push(candidateOf('harm', traced, 0));
  }
  return candidates;
}

const standingOf = ({ verdict, kind, rule }: Finding) => {
  if (verdict) return { confirmed: 2, dismissed: -1 }[verdict];
  return kind === 'cause' && rule === null ? 1 : 0;
};

function concluded({ candidate, weights }: Ranked, isChosen: boolean) {
  const { id, state, story, reason } = candidate.incident;
  const placed = (finding: Finding): Finding => ({
    ...finding,
    incident: id,
    state,
    effects: finding.effects.map(placed),
  });
  const findings = bestFirst(findingsOf(candidate), standingOf).map(placed);
  const dismissed = findings.filter(({ verdict }) => verdict === 'dismissed');
  const best = findings.find(
    ({ kind, verdict }) => verdict === 'confirmed' || (kind === 'cause' && verdict === null),
  );
  const incident: Incident = {
    ...candidate.incident,
    findings: findings.map((finding) => finding.id),
    reason: best?.title ?? (dismissed.some(({ title }) => title === reason) ? null : reason),
    story: story.filter(
      ({ role, finding }) => role === 'harm' || !dismissed.some((each) => each.id === finding),
    ),
    why: weights.map(explainWeight),
    chosen: isChosen,
  };
  return { incident, findings };
}

/** The last stage, and a quick one: the complaint and the engineer's work put the candidates in order. */
export function conclude(
  candidates: readonly Candidate[],
  asked: Asked,
): Pick<Diagnosis, 'incidents' | 'findings' | 'collectNext' | 'warnings'> {
  const taken = incidentsAmong(candidates, asked);
  const foremost = foremostAdvisory(candidates, taken, asked);
  const listed = foremost ? [...taken, listedAsAdvisory(foremost)] : taken;
  const rankAll = (some: readonly Candidate[]) =>
    rank(some, { ...asked, chosen: chosenAmong(some, asked.chosen) });
  const all = withOwnFindings(
    rankAll(listed).map(({ candidate }) => candidate),
    asked.own,
  );
  const ranked = rankAll(all);
  const chosen = chosenAmong(all, asked.chosen);
  const incidents = ranked.map((each) => concluded(each, each.candidate === chosen));
  const isTaken = new Set([...taken, foremost]);
  const rest = candidates.filter((candidate) => !isTaken.has(candidate));
  const leads = rest.filter(
    (each) => each.standing === 'lead' || (each.standing === 'faint' && isWorkedOn(each)),
  );
  const advisories = rank(
    rest.filter(({ standing }) => standing === 'advisory'),
    { ...asked, chosen: undefined },
  );
  const loose = [
    ...leads.flatMap(findingsOf),
    ...advisories.flatMap(({ candidate }) => findingsOf(candidate)).map(asAdvisory),
  ];
  return {
    incidents: incidents.map(({ incident }) => incident),
    findings: [...incidents.flatMap(({ findings }) => findings), ...bestFirst(loose, standingOf)],
    warnings:
      asked.hasComplaint && !taken.some((each) => asked.fitOf(each).isWhole) ? [NO_FIT] : [],
    collectNext: ranked[0]?.candidate.collect ?? [],
  };
}

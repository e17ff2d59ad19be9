import type { Checklist } from '../../shared/checklists.ts';
import type { Finding } from '../../shared/findings.ts';
import type { Incident } from '../../shared/incidents.ts';
import { MINUTE } from '../../shared/time.ts';
import { partIdOf } from './edits.ts';
import { isCause, withEffects, type Material } from './material.ts';
import type { PartKind } from './model.ts';
import { stepsAnswered } from './parts/checks.ts';

const LEADS_SHOWN = { withCause: 2, alone: 5 };
/** Where nothing explains an incident, what else broke just then is the reader's next question. */
const BESIDE = { within: 5 * MINUTE, most: 2 };
/** Each is drafted for the preview. To reach a finding beyond these, choose its incident. */
const OTHERS_OFFERED = 200;

type Subject =
  | { kind: Exclude<PartKind, 'finding' | 'checklist'> }
  | { kind: 'finding'; finding: Finding }
  | { kind: 'checklist'; checklist: Checklist };

/** A part's place in the report. */
export type Place = Subject & { id: string; included: boolean };

const fixed = (...kinds: Exclude<PartKind, 'finding' | 'checklist'>[]): Place[] =>
  kinds.map((kind) => ({ kind, id: kind, included: true }));

/** Boots alone are left to the engineer, since the timeline tells of one that came shortly before. */
function changePlaces(incident: Incident | undefined): Place[] {
  if (!incident?.changes.length) return [];
  const included = incident.changes.some(({ kind }) => kind !== 'boot');
  return [{ kind: 'changes', id: 'changes', included }];
}

function isWorkedOn({ composition }: Material, finding: Finding): boolean {
  const { title, text } = composition.edits[partIdOf(finding.id)] ?? {};
  const isOwn = finding.kind === 'cause' && finding.rule === null;
  const isRewritten = typeof title === 'string' || typeof text === 'string';
  return isOwn || isRewritten || finding.verdict !== null || finding.note !== '';
}

/** The best causes of the incidents that began at about the same time. */
function causesBeside([chosen, ...others]: Incident[], findings: Finding[]): Finding[] {
  const began = chosen?.span?.from;
  if (began === undefined) return [];
  return others
    .filter(({ span }) => span && Math.abs(span.from - began) <= BESIDE.within)
    .flatMap(({ id }) => findings.find((each) => each.incident === id && isCause(each)) ?? [])
    .slice(0, BESIDE.most);
}

/** The incident's causes and best leads. Where nothing failed, the leads of no incident stand in. */
function findingsWanted({ diagnosis }: Material, findings: Finding[]): Finding[] {
  const [incident] = diagnosis.incidents;
  const subject = incident && !incident.planned ? incident.id : null;
  const own = findings.filter((each) => each.incident === subject && !each.noLongerFound);
  const causes = own.filter(isCause);
  const leads = own.filter((each) => each.kind === 'lead' && !isCause(each));
  if (subject !== null && own[0]?.kind === 'advisory') return own;
  if (causes.length > 0) return [...causes, ...leads.slice(0, LEADS_SHOWN.withCause)];
  const beside = subject === null ? [] : causesBeside(diagnosis.incidents, findings);
  return [...leads.slice(0, LEADS_SHOWN.alone), ...beside];
}

/** Those that the report is about, and all that the engineer has worked on. The rest can be added. */
function findingPlaces(material: Material): (Place & { kind: 'finding' })[] {
  const findings = material.diagnosis.findings.filter(({ verdict }) => verdict !== 'dismissed');
  const wanted = new Set(findingsWanted(material, findings));
  const places = findings.map((finding) => ({
    kind: 'finding' as const,
    id: partIdOf(finding.id),
    finding,
    included: wanted.has(finding) || isWorkedOn(material, finding),
  }));
  const beyond = new Set(
    places.filter(({ finding }) => finding.incident !== null).slice(OTHERS_OFFERED),
  );
  return places.filter(
    (place) => !beyond.has(place) || place.included || place.id in material.composition.edits,
  );
}

const titlesOf = (findings: Finding[]): Set<string> =>
  new Set(findings.flatMap(({ title, effects }) => [title, ...titlesOf(effects)]));

/** A step that rests on findings gives their titles, and must not bring back one that is left out. */
function withoutFindings(checklist: Checklist, titles: Set<string>): Checklist {
  const steps = checklist.steps.map((step) => {
    const lines = step.fromBundle?.detail.split('\n') ?? [];
    const left = lines.filter((line) => !titles.has(line));
    if (left.length === lines.length) return step;
    const fromBundle = { ...step.fromBundle!, detail: left.join('\n'), evidence: [] };
    return { ...step, fromBundle: left.length > 0 ? fromBundle : null };
  });
  return { ...checklist, steps };
}

/** Those that the engineer has started, and the first suggested one that the bundle answers. */
function checklistPlaces(checklists: Checklist[]): Place[] {
  const best = checklists.find((each) => each.suggested && stepsAnswered(each).length > 0);
  return checklists
    .filter(({ suggested, started }) => suggested || started)
    .map((checklist) => ({
      kind: 'checklist',
      id: `checklist:${checklist.id}`,
      checklist,
      included: checklist.started || checklist === best,
    }));
}

/** A part that came after the engineer's reordering follows the one that it follows by default. */
function inOrder(places: Place[], order: string[]): Place[] {
  const ordered = [...new Set(order)].flatMap((id) => places.filter((place) => place.id === id));
  for (const [at, place] of places.entries()) {
    if (!ordered.includes(place)) ordered.splice(ordered.indexOf(places[at - 1]!) + 1, 0, place);
  }
  return ordered;
}

/** Every part that the report could have, in the engineer's order. */
export function arrange(material: Material): Place[] {
  const { diagnosis, complaint, checklists, pins, composition } = material;
  const isIncluded = ({ id, included }: Place) => composition.edits[id]?.included ?? included;
  const findings = findingPlaces(material);
  const reported = findings.filter(isIncluded).flatMap(({ finding }) => withEffects(finding));
  const unreported = titlesOf(diagnosis.findings).difference(
    new Set(reported.map(({ title }) => title)),
  );
  const { symptom, time, host, job } = complaint;
  const inFull = new Set(reported);
  const hasAdvisories = findings.some(
    ({ finding }) => finding.kind === 'advisory' && !finding.noLongerFound && !inFull.has(finding),
  );
  const hasDismissed = diagnosis.findings.some(({ verdict }) => verdict === 'dismissed');
  const places = [
    ...([symptom, time, host, job].some((text) => text.trim() !== '') ? fixed('complaint') : []),
    ...fixed('summary'),
    ...(material.visits?.collected ? fixed('second-visit') : []),
    ...fixed('impact', 'environment', 'timeline'),
    ...changePlaces(diagnosis.incidents[0]),
    ...findings,
    ...(pins.length > 0 ? fixed('pins') : []),
    ...material.views.offered.map((kind) => ({ kind, id: kind, included: false })),
    ...checklistPlaces(checklists.map((each) => withoutFindings(each, unreported))),
    ...fixed('ruled-out'),
    ...(hasDismissed ? fixed('dismissed') : []),
    ...fixed('actions'),
    ...(diagnosis.incidents.length > 1 ? fixed('other-incidents') : []),
    ...(hasAdvisories ? fixed('advisories') : []),
    ...fixed('open-questions', 'appendix'),
  ];
  return inOrder(places, composition.order).map((place) => ({
    ...place,
    included: isIncluded(place),
  }));
}

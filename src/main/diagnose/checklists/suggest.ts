import type { Conclusion, Finding } from '../../../shared/findings.ts';
import type { Harm } from '../../../shared/incidents.ts';
import { shareOfWords } from '../../../shared/word-index.ts';
import { wholeValue } from '../../packs/syntax/captures.ts';
import type { ChecklistPlan } from '../../packs/schema/pack.ts';
import type { Candidate } from '../examination.ts';
import { bestFirst } from '../order.ts';
import { distinct } from '../wording.ts';

/** A checklist that holds fewer of the complaint's words fits by chance. */
const LEAST_SHARE = 0.6;

type Plans = readonly ChecklistPlan[];

/** Those for the gravest harm that has any. */
function forHarms(plans: Plans, harms: readonly Harm[]): string[] {
  const isFor = ({ kind, state, names }: Harm, plan: ChecklistPlan) =>
    plan.suggestedByStates.some(
      (wanted) =>
        wanted.subject === kind &&
        wanted.state.includes(state) &&
        names.some((name) => wholeValue(wanted.name).test(name)),
    );
  const lists = harms.map((harm) => plans.filter((plan) => isFor(harm, plan)));
  return lists.find((list) => list.length > 0)?.map(({ id }) => id) ?? [];
}

/** The one that fits best: the complaint holds its keywords, or it holds the complaint's words. */
function forComplaint(plans: Plans, complaint: string, favoured: readonly string[]): string[] {
  const shareIn = shareOfWords(complaint);
  const fitOf = ({ title, symptom, keywords }: ChecklistPlan) =>
    keywords.filter((phrase) => shareOfWords(phrase)(complaint) === 1).length +
    shareIn([title, symptom, ...keywords].join(' '));
  const fitting = plans.filter((plan) => fitOf(plan) >= LEAST_SHARE);
  const favouredFirst = bestFirst(fitting, ({ id }) => Number(favoured.includes(id)));
  return bestFirst(favouredFirst, fitOf)
    .slice(0, 1)
    .map(({ id }) => id);
}

/** Keeps its findings to those checklists. Where they then lead to none, its harm does. */
export function withChecklists(candidate: Candidate, plans: Plans): Candidate {
  const narrowed = (finding: Finding): Finding => ({
    ...finding,
    checklists: finding.checklists.filter((id) => plans.some((plan) => plan.id === id)),
    effects: finding.effects.map(narrowed),
  });
  const findings = candidate.findings.map((each) => ({ ...each, finding: narrowed(each.finding) }));
  if (findings[0] && findings.every(({ finding }) => finding.checklists.length === 0)) {
    findings[0].finding.checklists = forHarms(plans, candidate.incident.harms);
  }
  return { ...candidate, findings };
}

/** Best first: the complaint's, and then those of the chosen incident's findings or harm. */
export function suggestedAmong(plans: Plans, conclusion: Conclusion, complaint: string): string[] {
  const [chosen] = conclusion.incidents;
  const ofFindings = conclusion.findings
    .filter(({ incident, verdict }) => incident === chosen?.id && verdict !== 'dismissed')
    .flatMap(({ checklists }) => checklists);
  const harms = chosen && !chosen.planned ? chosen.harms : [];
  const ofIncident = ofFindings.length > 0 ? ofFindings : forHarms(plans, harms);
  return distinct([...forComplaint(plans, complaint, ofIncident), ...ofIncident]);
}

import { Complaint, type diagnosisOperations } from '../../../shared/contract/diagnosis.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Incident } from '../../../shared/incidents.ts';
import { readTime } from '../../../shared/query/read-time.ts';
import { stepKey } from '../../diagnose/checklists/walk.ts';
import { placesOf } from '../../diagnose/conclude.ts';
import type { Regrouping } from '../../diagnose/incidents/regrouping.ts';
import { installedPacks } from '../../packs/team/installed-packs.ts';
import {
  ANCHORS,
  ANSWERS,
  COMPLAINT,
  OWN_FINDINGS,
  REGROUPINGS,
  VERDICTS,
  anchorFindings,
  checklistOf,
  checklistsOf,
  conclusionOf,
  diagnosisOf,
} from '../diagnosis/diagnosis.ts';
import type { OpenCase } from '../case/open-case.ts';
import { timeContext } from '../search/searching.ts';

async function incidentsNamed(openCase: OpenCase, ids: readonly string[]): Promise<Incident[]> {
  const { incidents } = await conclusionOf(openCase);
  return ids.map((id) => {
    const incident = incidents.find((each) => each.id === id);
    if (!incident) throw new UserError(`There is no incident ${id}.`);
    return incident;
  });
}

/** A correction that would change nothing is refused, so that none is stored in vain. */
async function correct(openCase: OpenCase, correction: Regrouping, label: string, refusal: string) {
  const { work } = openCase;
  const count = async () => (await conclusionOf(openCase)).incidents.length;
  const [before, stored] = [await count(), work.get(REGROUPINGS)];
  work.set(REGROUPINGS, [...stored, correction]);
  const after = await count().finally(() => work.set(REGROUPINGS, stored));
  if (after === before) throw new UserError(refusal);
  work.set(REGROUPINGS, [...stored, correction], label);
}

export const diagnosisHandlers = {
  async 'diagnosis.get'(_, openCase) {
    const { symptom, time, host, job } = openCase.work.get(COMPLAINT);
    const regrouped = openCase.work.get(REGROUPINGS).length > 0;
    return { ...(await diagnosisOf(openCase)), complaint: { symptom, time, host, job }, regrouped };
  },

  'diagnosis.getComplaint': (_, { work }) => Complaint.parse(work.get(COMPLAINT)),

  async 'diagnosis.setComplaint'(complaint, openCase) {
    // The case's period and zones settle a missing year or an abbreviation, so all must be known.
    if (complaint.time.trim()) await openCase.whenRead();
    const at = complaint.time.trim() ? readTime(complaint.time, timeContext(openCase)).time : null;
    openCase.work.set(COMPLAINT, { ...complaint, at, chosen: [] }, 'Set complaint');
  },

  async 'incident.choose'({ id }, openCase) {
    const chosen = (await incidentsNamed(openCase, id === null ? [] : [id])).flatMap(placesOf);
    openCase.work.set(COMPLAINT, { ...openCase.work.get(COMPLAINT), chosen }, 'Choose incident');
  },

  async 'incident.split'({ id, time }, openCase) {
    const incident = (await incidentsNamed(openCase, [id])).flatMap(placesOf);
    const refusal = 'The incident cannot be split there: each side needs some harm of its own.';
    await correct(openCase, { kind: 'split', incident, time }, 'Split incident', refusal);
  },

  async 'incident.merge'({ ids }, openCase) {
    const incidents = (await incidentsNamed(openCase, ids)).map(placesOf);
    const refusal = 'These cannot be merged: two of them must rest on a state or a known issue.';
    await correct(openCase, { kind: 'merge', incidents }, 'Merge incidents', refusal);
  },

  'incident.regroup': (_, { work }) => work.set(REGROUPINGS, [], 'Take back splits and merges'),

  async 'finding.judge'({ id, ...change }, openCase) {
    const { work } = openCase;
    const finding = (await anchorFindings(openCase, [id])).find((each) => each.id === id);
    if (!finding) throw new UserError('That finding has been regrouped. Look at the list again.');
    const [verdicts, anchors] = [work.get(VERDICTS), work.get(ANCHORS)];
    // What moved here is this finding's own from now on. A whole family's verdict stays on the others.
    for (const former of finding.formerIds) if (former in anchors) delete verdicts[former];
    const verdict = { verdict: finding.verdict, note: finding.note, ...verdicts[id], ...change };
    work.set(VERDICTS, { ...verdicts, [id]: verdict }, 'Judge finding');
  },

  'finding.write'(finding, { work }) {
    const byId = new Map([...work.get(OWN_FINDINGS), finding].map((each) => [each.id, each]));
    work.set(OWN_FINDINGS, [...byId.values()], 'Write finding');
  },

  'finding.remove'({ id }, { work }) {
    const others = work.get(OWN_FINDINGS).filter((finding) => finding.id !== id);
    work.set(OWN_FINDINGS, others, 'Remove finding');
  },

  'checklists.list': (_, openCase) => checklistsOf(openCase),

  'checklist.get': ({ id }, openCase) => checklistOf(openCase, id),

  'checklist.answer'({ checklist, step, ...change }, { work, packsDir }) {
    const plans = installedPacks(packsDir).knowledge.packs.flatMap((pack) => pack.checklists);
    if (!plans.find(({ id }) => id === checklist)?.steps.some(({ id }) => id === step)) {
      throw new UserError(`No checklist ${checklist} has a step ${step}.`);
    }
    const key = stepKey(checklist, step);
    const answers = work.get(ANSWERS);
    const answer = { answer: null, note: '', ...answers[key], ...change };
    work.set(ANSWERS, { ...answers, [key]: answer }, 'Answer step');
  },
} satisfies Handlers<typeof diagnosisOperations, OpenCase>;

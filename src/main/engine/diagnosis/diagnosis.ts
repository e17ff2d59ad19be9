import * as z from 'zod';
import { Complaint, OwnAnswer, OwnFinding, Verdict } from '../../../shared/contract/diagnosis.ts';
import { withEffects, type Conclusion, type Diagnosis } from '../../../shared/findings.ts';
import type { ExtractedFields } from '../../../shared/query/query.ts';
import { utcMs } from '../../../shared/time.ts';
import { Anchor, anchorOf } from '../../diagnose/anchors.ts';
import { requestsOfChecklists } from '../../diagnose/checklists/walk.ts';
import { fitTo, type Clues } from '../../diagnose/complaint.ts';
import { conclude } from '../../diagnose/conclude.ts';
import type { Examination } from '../../diagnose/examination.ts';
import { Place, Regrouping } from '../../diagnose/incidents/regrouping.ts';
import { asFinding, placeJudgements } from '../../diagnose/judgements.ts';
import { recallLeads, recallRule } from '../../diagnose/recall.ts';
import { mergeRequests } from '../../diagnose/requests.ts';
import { Inquiry } from '../../evidence/inquiry.ts';
import { installedPacks } from '../../packs/team/installed-packs.ts';
import { findingsEdited } from '../../report/edits.ts';
import { workSection } from '../../store/work/work-section.ts';
import { CaseChecklists } from './checklists.ts';
import { placedCitation, placedFinding } from './citations.ts';
import type { OpenCase } from '../case/open-case.ts';
import { COMPOSITION } from '../case/sections.ts';
import { visitsOf, withFixedOver } from './visits.ts';

export const COMPLAINT = workSection(
  'focus',
  Complaint.extend({
    /** The instant that its time was read as, so that a new display zone does not move it. */
    at: z.number().nullable().default(null),
    /** Some records of the incident that the engineer chose by hand. */
    chosen: z.array(Place).default([]),
  }),
  {},
);
export const VERDICTS = workSection('verdicts', z.record(z.string(), Verdict), {});
export const ANCHORS = workSection('anchors', z.record(z.string(), Anchor), {});
export const REGROUPINGS = workSection('regroupings', z.array(Regrouping), []);
export const OWN_FINDINGS = workSection('own-findings', z.array(OwnFinding), []);
export const ANSWERS = workSection('checklist-answers', z.record(z.string(), OwnAnswer), {});

const knowledgeOf = ({ packsDir }: OpenCase) => installedPacks(packsDir).knowledge;

export const extractedFields = (openCase: OpenCase): ExtractedFields =>
  knowledgeOf(openCase).fields;

/** It may run a job, so it must not be called from inside one. */
function examinationOf(openCase: OpenCase, leadsOnly = false): Promise<Examination> {
  const knowledge = knowledgeOf(openCase);
  const corrections = openCase.work.get(REGROUPINGS);
  const version = JSON.stringify([knowledge.packs.map((pack) => pack.digest), corrections]);
  return openCase.derived(leadsOnly ? 'leads' : 'diagnosis', version, () =>
    openCase.job(async ({ signal, report }) => {
      const { examine } = await import('../../diagnose/examine.ts');
      report({ phase: 'diagnosing', fraction: null, detail: 'Looking for incidents and causes' });
      return examine(openCase.corpus, knowledge, { corrections, leadsOnly, signal });
    }),
  );
}

/** What the history and the rules take for names. */
export async function namedIn(openCase: OpenCase) {
  const { subjects, candidates } = await examinationOf(openCase);
  const findings = candidates.flatMap((one) => one.findings).map(({ finding }) => finding);
  return { subjects, captures: findings.flatMap(withEffects).flatMap(({ captures }) => captures) };
}

function cluesOf({ work }: OpenCase): Clues {
  const { symptom, at, host, job } = work.get(COMPLAINT);
  return {
    symptom: symptom.trim(),
    time: at === null ? null : utcMs(at),
    host: host.trim() || null,
    job: job.trim() || null,
  };
}

async function judgedCandidates(openCase: OpenCase, { candidates }: Examination) {
  const { work } = openCase;
  const own = new Set(work.get(OWN_FINDINGS).map(({ id }) => id));
  const stored = work.get(ANCHORS);
  const verdicts = Object.entries(work.get(VERDICTS)).filter(([id]) => !own.has(id));
  const referred = findingsEdited(work.get(COMPOSITION)).filter((id) => !own.has(id));
  const leads = [...verdicts.map(([id]) => id), ...referred].filter(
    (id) => id.startsWith('lead-') && !(id in stored),
  );
  const recalled =
    leads.length > 0
      ? await openCase.derived('recalled-leads', leads.join(), () =>
          recallLeads(openCase.corpus, leads),
        )
      : {};
  const [{ corpus }, knowledge] = [openCase, knowledgeOf(openCase)];
  const anchors = Object.entries(stored).map(([id, anchor]) => {
    const evidence = anchor.evidence.map((citation) => placedCitation(corpus, citation));
    return [id, { ...anchor, evidence }] as const;
  });
  return placeJudgements(
    candidates,
    { verdicts: Object.fromEntries(verdicts), anchors: Object.fromEntries(anchors), referred },
    { corpus, knowledge, recall: (id) => recalled[id] ?? recallRule(knowledge, id) },
  );
}

/** The incidents and findings, in the order that the complaint and the engineer's work give them. */
export async function conclusionOf(openCase: OpenCase, leadsOnly = false) {
  const { candidates, lost } = await judgedCandidates(
    openCase,
    await examinationOf(openCase, leadsOnly),
  );
  const visits = leadsOnly ? null : await visitsOf(openCase);
  const { corpus, work } = openCase;
  const [clues, verdicts] = [cluesOf(openCase), work.get(VERDICTS)];
  const conclusion = conclude(withFixedOver(candidates, visits), {
    fitOf: await fitTo(new Inquiry(corpus, knowledgeOf(openCase)), clues),
    hasComplaint: Object.values(clues).some((clue) => clue !== null && clue !== ''),
    isTimeGiven: clues.time !== null,
    chosen: work.get(COMPLAINT).chosen,
    own: work
      .get(OWN_FINDINGS)
      .map((own) => asFinding(placedFinding(corpus, own), verdicts[own.id])),
  });
  return { ...conclusion, findings: [...conclusion.findings, ...lost] };
}

/** Call it before storing any work on those findings, so that the work can follow their evidence. */
export async function anchorFindings(openCase: OpenCase, ids: readonly string[]) {
  const { findings } = await conclusionOf(openCase);
  const found = findings.filter(({ id, noLongerFound }) => ids.includes(id) && !noLongerFound);
  const added = Object.fromEntries(found.map((finding) => [finding.id, anchorOf(finding)]));
  openCase.work.set(ANCHORS, { ...openCase.work.get(ANCHORS), ...added });
  return findings;
}

async function caseChecklists(openCase: OpenCase, conclusion?: Conclusion) {
  const { work } = openCase;
  return new CaseChecklists(openCase, {
    examination: await examinationOf(openCase),
    conclusion: conclusion ?? (await conclusionOf(openCase)),
    complaint: work.get(COMPLAINT).symptom,
    answers: work.get(ANSWERS),
  });
}

/** Unless all are to be read, the bundle answers only those that are in hand. */
export const checklistsOf = async (openCase: OpenCase, options?: { readAll?: boolean }) =>
  (await caseChecklists(openCase)).offered(options);

export const checklistOf = async (openCase: OpenCase, id: string) =>
  (await caseChecklists(openCase)).named(id);

/** With the engineer's verdicts and own findings, and what the open checklist steps would need. */
export async function diagnosisOf(openCase: OpenCase): Promise<Diagnosis> {
  const { outcomes, collectNext, packs, warnings } = await examinationOf(openCase);
  const conclusion = await conclusionOf(openCase);
  const checklists = await caseChecklists(openCase, conclusion);
  const requests = [
    ...conclusion.collectNext,
    ...collectNext,
    ...requestsOfChecklists(await checklists.offered()),
  ];
  return {
    ...conclusion,
    outcomes,
    collectNext: mergeRequests(checklists.products.worthAsking(requests)),
    packs,
    warnings: [...installedPacks(openCase.packsDir).problems, ...warnings, ...conclusion.warnings],
  };
}

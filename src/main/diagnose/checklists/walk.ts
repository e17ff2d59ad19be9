import { answerOf, type Checklist, type ChecklistStep } from '../../../shared/checklists.ts';
import type { OwnAnswer } from '../../../shared/contract/diagnosis.ts';
import type { ChecklistPlan, Step } from '../../packs/schema/pack.ts';
import type { Answered } from './answer-step.ts';

/** The engineer's answers, by `stepKey`. */
type OwnAnswers = Record<string, OwnAnswer>;

export const stepKey = (checklist: string, step: string) => `${checklist}/${step}`;

export const isStarted = ({ id, steps }: ChecklistPlan, own: OwnAnswers) =>
  steps.some((step) => {
    const { answer = null, note = '' } = own[stepKey(id, step.id)] ?? {};
    return answer !== null || note !== '';
  });

function apart(answered: Answered | null) {
  if (!answered) return {};
  const { collect, ...fromBundle } = answered;
  return { fromBundle, collect };
}

/** The steps with their answers so far, and the branches that those take. */
export function walk(
  plan: ChecklistPlan,
  own: OwnAnswers,
  askBundle: (step: Step) => Answered | null,
): ChecklistStep[] {
  let skippingTo: string | undefined;
  return plan.steps.map((planned) => {
    const { id, title, why, command = null, pass, fail } = planned;
    const { answer = null, note = '' } = own[stepKey(plan.id, id)] ?? {};
    const reached = skippingTo === undefined || skippingTo === id;
    const { fromBundle = null, collect = [] } = apart(askBundle(planned));
    const given = answerOf({ answer, fromBundle });
    const branch = given === 'pass' ? pass : given === 'fail' ? fail : null;
    if (reached) skippingTo = branch?.next;
    const step = { id, title, why, command, fromBundle, answer, note, reached };
    return { ...step, advice: branch?.advice ?? null, collect: branch ? [] : collect };
  });
}

/** What the open steps of those checklists would need. */
export const requestsOfChecklists = (checklists: readonly Checklist[]) =>
  checklists
    .flatMap(({ steps }) => steps.filter(({ reached }) => reached))
    .flatMap(({ collect }) => collect);

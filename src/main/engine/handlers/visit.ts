import type { Handlers } from '../../../shared/contract/operation.ts';
import type { visitOperations } from '../../../shared/contract/visit.ts';
import type { Case } from '../case/case.ts';
import { addSecondVisit, markSecondVisit, visitsOf } from '../diagnosis/visits.ts';

export const visitHandlers: Handlers<typeof visitOperations, Case> = {
  'visit.compare': (_, openCase) => visitsOf(openCase),

  'visit.mark': ({ later }, openCase) => markSecondVisit(openCase, later),

  'visit.add': ({ inputs }, openCase) =>
    addSecondVisit(openCase, () => openCase.add(inputs.map((diskPath) => ({ diskPath })))),
};

import { randomUUID } from 'node:crypto';
import type { Handlers } from '../../../shared/contract/operation.ts';
import type { pinOperations } from '../../../shared/contract/pins.ts';
import { UserError } from '../../../shared/errors.ts';
import { quoteValue } from '../../../shared/query/write.ts';
import type { Case } from '../case/case.ts';
import { pinsOf, startsOf } from '../diagnosis/citations.ts';
import { scopeOf } from '../search/empty-search.ts';
import { selectionOf } from '../search/searching.ts';
import { PINS } from '../case/sections.ts';

export const pinHandlers: Handlers<typeof pinOperations, Case> = {
  'pins.list': (_, openCase) => pinsOf(openCase),

  'pins.addRecord'({ citation }, { work }) {
    const pins = work.get(PINS);
    const cited = pins.flatMap((pin) => (pin.kind === 'record' ? [pin.citation] : []));
    const { file, line, text } = citation;
    if (cited.some((one) => one.file === file && one.line === line && one.text === text)) return;
    work.set(
      PINS,
      [...pins, { kind: 'record', id: randomUUID(), note: '', citation }],
      'Pin record',
    );
  },

  async 'pins.addAbsence'(request, openCase) {
    if ((await selectionOf(openCase, { ...request, hidden: [] })).count > 0) {
      throw new UserError('This search has matches, so it is no evidence of absence.');
    }
    const scope = await scopeOf(openCase, request);
    if (scope.files.length === 0) {
      throw new UserError('No log covers that host and time, so this is no evidence of absence.');
    }
    const query = request.literal ? quoteValue(request.query) : request.query;
    const starts = startsOf(openCase.corpus, scope.files);
    const pin = { kind: 'absence', id: randomUUID(), note: '', query, ...scope, starts } as const;
    openCase.work.set(PINS, [...openCase.work.get(PINS), pin], 'Pin absence');
  },

  'pins.annotate'({ id, note }, { work }) {
    const pins = work.get(PINS).map((pin) => (pin.id === id ? { ...pin, note } : pin));
    work.set(PINS, pins, 'Annotate pin');
  },

  'pins.remove'({ id }, { work }) {
    work.set(
      PINS,
      work.get(PINS).filter((pin) => pin.id !== id),
      'Remove pin',
    );
  },
};

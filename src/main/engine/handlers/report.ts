import type { Handlers } from '../../../shared/contract/operation.ts';
import type { reportOperations } from '../../../shared/contract/report.ts';
import { UserError } from '../../../shared/errors.ts';
import { SETTING_LENGTHS, lengthWanted } from '../../../shared/report.ts';
import type { Composition, PartEdit } from '../../../shared/report.ts';
import { findingsAmong, withCurrentIds } from '../../report/edits.ts';
import { readLogo } from '../../report/logo.ts';
import type { Work } from '../../store/work/work-section.ts';
import type { Case } from '../case/case.ts';
import { anchorFindings } from '../diagnosis/diagnosis.ts';
import { LOGO, exportMatches, previewReport, writeReport } from '../export/report.ts';
import { selectionOf } from '../search/searching.ts';
import { COMPOSITION } from '../case/sections.ts';
import { zoneTyped } from './case.ts';

function amend(work: Work, label: string, change: (stored: Composition) => Partial<Composition>) {
  const stored = work.get(COMPOSITION);
  work.set(COMPOSITION, { ...stored, ...change(stored) }, label);
}

function labelOf({ included }: PartEdit): string {
  if (typeof included !== 'boolean') return 'Rewrite report part';
  return included ? 'Include report part' : 'Drop report part';
}

export const reportHandlers: Handlers<typeof reportOperations, Case> = {
  'report.preview': (_, openCase) => previewReport(openCase),

  'report.setSetting'({ name, value: typed }, openCase) {
    if (typed.length > SETTING_LENGTHS[name]) {
      throw new UserError(`This was not saved. ${lengthWanted(SETTING_LENGTHS[name])}`);
    }
    const value = name === 'zone' && typed !== '' ? zoneTyped(typed, openCase) : typed;
    amend(openCase.work, 'Change report setting', ({ settings }) => ({
      settings: { ...settings, [name]: value },
    }));
  },

  async 'report.setLogo'({ file }, { work }) {
    if (file === null) work.set(LOGO, null, 'Remove logo');
    else work.set(LOGO, await readLogo(file), 'Set logo');
  },

  'report.reorder': ({ order }, { work }) => amend(work, 'Reorder report', () => ({ order })),

  async 'report.editPart'({ id, ...edit }, openCase) {
    const findings = await anchorFindings(openCase, findingsAmong([id]));
    amend(openCase.work, labelOf(edit), (stored) => {
      const { edits, order } = withCurrentIds(stored, findings);
      return { order, edits: { ...edits, [id]: { ...edits[id], ...edit } } };
    });
  },

  'report.write': (order, openCase) => writeReport(openCase, order),

  'search.export': async ({ request, ...order }, openCase) =>
    exportMatches(openCase, await selectionOf(openCase, request), {
      ...order,
      query: request.query,
    }),
};

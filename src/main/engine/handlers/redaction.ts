import type { Handlers } from '../../../shared/contract/operation.ts';
import type { redactionOperations } from '../../../shared/contract/redaction.ts';
import { UserError } from '../../../shared/errors.ts';
import { withChoice, withTypedLists, writeProfile } from '../../redact/profile.ts';
import { exportPathIn } from '../export/exporting.ts';
import type { OpenCase } from '../case/open-case.ts';
import {
  applyProfileFile,
  profileOf,
  redacting,
  reviewOf,
  setProfile,
  translateBack,
  writeCopy,
} from '../export/redaction.ts';

const UNDO_LABELS = { keep: 'Keep value', hide: 'Hide value' };

export const redactionHandlers: Handlers<typeof redactionOperations, OpenCase> = {
  'redaction.review': (_, openCase) => redacting(openCase, (job) => reviewOf(openCase, job)),

  'redaction.choose'({ values, choice }, openCase) {
    setProfile(openCase, withChoice(profileOf(openCase), values, choice), UNDO_LABELS[choice]);
  },

  'redaction.profile': (_, openCase) => profileOf(openCase),
  'redaction.setProfile'(lists, openCase) {
    const { profile, problems } = withTypedLists(profileOf(openCase), lists);
    setProfile(openCase, profile, 'Edit site profile');
    if (problems.length === 0) return;
    throw new UserError([...problems, 'Only the other lines are saved and in use.'].join(' '));
  },
  'redaction.saveProfile': async ({ out }, openCase) =>
    writeProfile(await exportPathIn(openCase, out), profileOf(openCase)),
  'redaction.loadProfile': ({ file }, openCase) => applyProfileFile(openCase, file),
  'redaction.translate': ({ text }, openCase) => translateBack(openCase, text),
  'redaction.writeCopy': ({ out, ...order }, openCase) =>
    redacting(openCase, (job) => writeCopy(openCase, job, out, order)),
};

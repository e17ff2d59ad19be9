import type { copyOperations } from '../../../shared/contract/copy.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { contentsOfCopy } from '../../redact/copy/copy-contents.ts';
import { withFiles, withLimits } from '../export/copy-choice.ts';
import type { OpenCase } from '../case/open-case.ts';
import { COPY_CHOICE } from '../case/sections.ts';

export const copyHandlers: Handlers<typeof copyOperations, OpenCase> = {
  'copy.choice': (_, { work }) => work.get(COPY_CHOICE),

  'copy.files': (_, { corpus, work }) => contentsOfCopy(corpus, work.get(COPY_CHOICE)).files,

  'copy.chooseFiles'({ files, isCopied }, { work }) {
    const choice = withFiles(work.get(COPY_CHOICE), files, isCopied);
    work.set(COPY_CHOICE, choice, 'Choose files for the copy');
  },

  'copy.setLimit'({ name, text }, openCase) {
    const choice = withLimits(openCase, openCase.work.get(COPY_CHOICE), { [name]: text });
    openCase.work.set(COPY_CHOICE, choice, 'Limit the copy');
  },
};

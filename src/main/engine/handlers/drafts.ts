import type { draftOperations } from '../../../shared/contract/drafts.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import type { OpenCase } from '../case/open-case.ts';
import { DRAFTS } from '../case/sections.ts';

export const draftHandlers: Handlers<typeof draftOperations, OpenCase> = {
  'drafts.list': (_, { work }) => work.get(DRAFTS),

  'drafts.keep'({ key, draft }, { work }) {
    const drafts = { ...work.get(DRAFTS), [key]: draft };
    if (Object.keys(draft).length === 0) delete drafts[key];
    work.set(DRAFTS, drafts);
  },
};

import type { changeOperations } from '../../../shared/contract/changes.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { changesOf } from '../../workbench/changes.ts';
import type { OpenCase } from '../case/open-case.ts';

export const changeHandlers: Handlers<typeof changeOperations, OpenCase> = {
  'changes.list': (_, { corpus, knowledge }) => changesOf(corpus, knowledge),
};

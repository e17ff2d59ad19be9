import type { Handlers } from '../../../shared/contract/operation.ts';
import type { releaseOperations } from '../../../shared/contract/releases.ts';
import { writeAliasKey } from '../export/alias-key.ts';
import type { OpenCase } from '../case/open-case.ts';
import { approveRelease, releasesOf, writeReleasePage } from '../export/releases.ts';

export const releaseHandlers: Handlers<typeof releaseOperations, OpenCase> = {
  'releases.list': (_, openCase) => releasesOf(openCase),
  'releases.approve': ({ number, name }, openCase) => approveRelease(openCase, number, name),
  'releases.writePage': ({ number, out }, openCase) => writeReleasePage(openCase, number, out),
  'aliasKey.write': (order, openCase) => writeAliasKey(openCase, order),
};

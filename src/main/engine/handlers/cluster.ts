import type { clusterOperations } from '../../../shared/contract/cluster.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { clusterState, spansOfRow } from '../../workbench/cluster/state.ts';
import { versionsOf } from '../../workbench/cluster/versions.ts';
import type { OpenCase } from '../case/open-case.ts';
import { spanOf } from '../search/searching.ts';

export const clusterHandlers: Handlers<typeof clusterOperations, OpenCase> = {
  'cluster.state': ({ range }, { corpus, knowledge }) =>
    clusterState(corpus, knowledge, range, spanOf(corpus.files)),

  'cluster.spans': ({ key, range }, { corpus, knowledge }) =>
    spansOfRow(corpus, knowledge, key, range),

  'cluster.versions': (_, { corpus }) => versionsOf(corpus.hosts),
};

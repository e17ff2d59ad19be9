import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import type { LogSilence } from '../../../../shared/contract/workbench.ts';
import { callQuery } from '../../../bridge/queries.ts';
import { fromSilence } from './markers.ts';

/** The lanes' volume is answered first, and a host that is scrolled past is never asked for. */
const SETTLE_MS = 150;

const combine = (answers: UseQueryResult<LogSilence[]>[]) => ({
  silences: answers.flatMap(({ data }) => data?.map(fromSilence) ?? []),
  error: answers.find(({ error }) => error)?.error ?? null,
});

export const useSilences = (hosts: (string | null)[]) =>
  useQueries({
    queries: hosts.map((host) => callQuery('timeline.silences', { host }, { settleMs: SETTLE_MS })),
    combine,
  });

import type { counterOperations } from '../../../shared/contract/counters.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { counterCharts } from '../../workbench/counters/charts.ts';
import type { OpenCase } from '../case/open-case.ts';

export const counterHandlers: Handlers<typeof counterOperations, OpenCase> = {
  'counters.charts': (request, { corpus, knowledge }) => counterCharts(corpus, knowledge, request),
};

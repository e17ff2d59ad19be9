import type { jobOperations } from '../../../shared/contract/jobs.ts';
import type { Handlers } from '../../../shared/contract/operation.ts';
import { UserError } from '../../../shared/errors.ts';
import { failuresOf, ratesOf } from '../../workbench/jobs/rates.ts';
import { jobRows, jobTablesIn } from '../../workbench/jobs/read-jobs.ts';
import type { OpenCase } from '../case/open-case.ts';

function tableOf({ knowledge }: OpenCase, source: string) {
  const table = jobTablesIn(knowledge).find((one) => one.source === source);
  if (!table) throw new UserError(`No pack tells how to read jobs from “${source}”.`);
  return table;
}

export const jobHandlers: Handlers<typeof jobOperations, OpenCase> = {
  async 'jobs.sources'(_, { corpus, knowledge }) {
    const sources = jobTablesIn(knowledge).map(async (table) => ({
      source: table.source,
      rows: (await jobRows(corpus, table)).count,
      collect: table.jobs.collect,
    }));
    return (await Promise.all(sources)).sort((a, b) => b.rows - a.rows);
  },

  'jobs.rates': ({ source, range }, openCase) =>
    ratesOf(openCase.corpus, tableOf(openCase, source), range),

  'jobs.failures': ({ request, offset, limit }, openCase) =>
    failuresOf(openCase.corpus, tableOf(openCase, request.source), request, { offset, limit }),
};

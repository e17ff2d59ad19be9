import { JOB_GROUPINGS, type JobGrouping, type JobRates } from '../../../shared/contract/jobs.ts';
import { formatRate } from '../../../shared/quantities.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import type { ReportContext } from '../material.ts';
import { note, paragraph, table, type Block, type Part } from '../model.ts';

const ROWS = 8;

function ratesBy({ words }: ReportContext, { by }: JobRates, grouping: JobGrouping): Block[] {
  const { own, say, count, clock, redactor } = words;
  const [title, nameOf] = {
    node: [own`Node`, (key: string) => redactor.host(key)] as const,
    exitCode: [own`State and exit code`, say] as const,
    hour: [
      own`Hour (UTC)`,
      (key: string) => clock(Number(key), 'UTC', 'yyyy-MM-dd HH:mm'),
    ] as const,
  }[grouping];
  const failing = by[grouping].groups.filter(({ failed }) => failed > 0);
  const rows = failing.slice(0, ROWS).map(({ key, failed, of, isOutlier }) => {
    const share = say(formatRate(failed, of));
    return [
      nameOf(key),
      own`${count(failed)} of ${count(of)}`,
      isOutlier ? own`${share}, an outlier` : share,
    ];
  });
  const columns: [Redacted, number][] = [
    [title, 40],
    [own`Failed`, 30],
    [grouping === 'exitCode' ? own`Share of failures` : own`Failure rate`, 30],
  ];
  const left = failing.length - rows.length;
  return [
    ...table(columns, rows),
    ...(left > 0 ? [note(own`And ${count(left)} more with failures.`)] : []),
  ];
}

function exhibitsOf(context: ReportContext, rates: JobRates): Block[] {
  const { own, count, counted } = context.words;
  const { finished, failed, unfinished } = rates;
  const total = own`Of ${counted(finished, own`finished job`)}, ${count(failed)} failed.`;
  const others = own` Not counted: ${count(unfinished)} that wait, run or were cancelled.`;
  return [
    paragraph(unfinished > 0 ? own`${total}${others}` : total),
    ...JOB_GROUPINGS.flatMap((grouping) => ratesBy(context, rates, grouping)),
  ];
}

export function jobs(context: ReportContext): Part {
  const { own } = context.words;
  const rates = context.views.jobs;
  const introduction = own`These figures are from the bundle's list of jobs. An outlier fails at least twice as often as the rest, by more than chance explains. It is a place to look, and not a cause.`;
  return {
    kind: 'jobs',
    title: own`Jobs`,
    prose: [paragraph(introduction)],
    exhibits: rates
      ? exhibitsOf(context, rates)
      : [paragraph(own`The bundle has no list of jobs.`)],
  };
}

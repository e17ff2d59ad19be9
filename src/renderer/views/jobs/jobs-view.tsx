import { ChartBarDecreasing } from 'lucide-react';
import { JOB_GROUPINGS, type JobRates, type JobsRequest } from '../../../shared/contract/jobs.ts';
import { counted, formatCount, formatRate } from '../../../shared/quantities.ts';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Select } from '../../kit/controls/field.tsx';
import { Muted, Pane, Spacer, Toolbar } from '../../kit/display/layout.tsx';
import { Answer, Empty } from '../../kit/display/states.tsx';
import { go, setRange, useRange } from '../../state/navigation.ts';
import type { JobsParams } from '../../state/view-params.ts';
import { Split } from '../../widgets/split.tsx';
import type { View } from '../view.ts';
import { FailedJobs } from './failed-jobs.tsx';
import styles from './jobs.module.css';
import { RateList } from './rate-list.tsx';

function NoJobs({ title, collect }: { title: string; collect: string[] }) {
  return (
    <Empty icon={ChartBarDecreasing} title={title}>
      <p>Failure rates need a list of jobs with their states. Add the output of:</p>
      {collect.map((text) => (
        <p key={text}>
          <code>{text}</code>
        </p>
      ))}
    </Empty>
  );
}

function Totals({ rates: { failed, finished, unfinished, untimed } }: { rates: JobRates }) {
  return (
    <>
      {finished > 0 && (
        <output>
          {formatCount(failed)} of {counted(finished, 'finished job')} failed (
          {formatRate(failed, finished)})
        </output>
      )}
      <Muted>
        {unfinished > 0 &&
          `Not counted: ${formatCount(unfinished)} waiting, running or cancelled. `}
        {untimed > 0 && `The range leaves out ${counted(untimed, 'job')} with no time.`}
      </Muted>
    </>
  );
}

function Rates({
  rates,
  request,
  params,
}: {
  rates: JobRates;
  request: JobsRequest;
  params: JobsParams;
}) {
  const wanted = params.group;
  // Another range may have left the group out.
  const found = wanted && rates.by[wanted.by].groups.find(({ key }) => key === wanted.key);
  const group = found ? wanted : null;
  const failures = (
    <FailedJobs
      request={{ ...request, group }}
      count={(found ?? rates).failed}
      cursor={params.row}
    />
  );
  return (
    <Split name="failed jobs" side="bottom" initialSize={280} pane={failures}>
      <div className={styles.lists}>
        {JOB_GROUPINGS.map((by) => (
          <RateList key={by} by={by} rates={rates.by[by]} chosen={group} />
        ))}
      </div>
    </Split>
  );
}

function JobsOfSource({
  sources,
  params,
}: {
  sources: { source: string; collect: string }[];
  params: JobsParams;
}) {
  const { source, collect } = sources.find((one) => one.source === params.source) ?? sources[0]!;
  const request = { source, range: useRange() };
  const answer = useCall('jobs.rates', request);

  function show(rates: JobRates) {
    if (rates.finished > 0) return <Rates rates={rates} request={request} params={params} />;
    if (!request.range)
      return <NoJobs title={`No row of ${source} tells of a finished job`} collect={[collect]} />;
    return (
      <Empty icon={ChartBarDecreasing} title="No job is known to have finished in the picked range">
        <Button onPress={() => setRange(null)}>Look in all time</Button>
      </Empty>
    );
  }

  return (
    <Pane>
      <Toolbar>
        {answer.data && <Totals rates={answer.data} />}
        <Spacer />
        {sources.length === 1 ? (
          <Muted>From {source}</Muted>
        ) : (
          <Select
            hideLabel
            label="Rows to count"
            options={sources.map((one) => ({ id: one.source, label: one.source }))}
            value={source}
            onChange={(chosen) => go('jobs', { source: chosen })}
          />
        )}
      </Toolbar>
      <Answer to={answer} loading="Counting the jobs…">
        {show}
      </Answer>
    </Pane>
  );
}

function JobsView({ params }: { params: JobsParams }) {
  return (
    <Answer to={useCall('jobs.sources')}>
      {(declared) => {
        const sources = declared.filter(({ rows }) => rows > 0);
        if (sources.length > 0) return <JobsOfSource sources={sources} params={params} />;
        return (
          <NoJobs
            title="This case holds no list of jobs"
            collect={declared.map(({ collect }) => collect)}
          />
        );
      }}
    </Answer>
  );
}

export const jobsView: View<JobsParams> = {
  title: 'Jobs',
  icon: ChartBarDecreasing,
  defaults: { source: null, group: null, row: null },
  Component: JobsView,
};

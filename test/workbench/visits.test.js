import { expect, test } from 'vitest';
import { bundleOf, engineOf } from '../support/cases.js';
import { lines } from '../support/logs.js';
import { FIRST_VISIT, OUT_OF_MEMORY, ROUTINE, SECOND_VISIT } from '../support/two-visits.js';
import { SILENT, controller, df, syslog } from '../support/two-visits.js';

const ISSUES = { silent: /cn01/, disk: /\/var/, memory: /memory/i, other: /cn04/ };

async function revisited(later, first = FIRST_VISIT) {
  const { call } = await engineOf(first);
  await call('visit.add', { inputs: [bundleOf(later)] });
  const visits = await call('visit.compare');
  const nameOf = (title) => Object.keys(ISSUES).find((name) => ISSUES[name].test(title)) ?? title;
  const issues = Object.fromEntries(visits.issues.map((issue) => [nameOf(issue.title), issue]));
  const outcomes = Object.fromEntries(
    visits.issues.map((each) => [nameOf(each.title), each.outcome]),
  );
  return { call, visits, issues, outcomes };
}

test('a later bundle shows what is fixed and what is new, and its old lines are no recurrence', async () => {
  const { call, issues, outcomes } = await revisited(SECOND_VISIT);
  expect(outcomes).toEqual({
    silent: 'fixed',
    disk: 'fixed',
    memory: 'not-seen-again',
    other: 'new',
  });
  expect(issues.silent.later.text).toContain('Node cn01 now responding');

  const { html } = await call('report.preview');
  expect(html).toMatch(/Second visit.*New: 1\. Not seen again: 1\. Fixed: 2\./s);
  expect(html).not.toMatch(/cn0\d/);

  await call('case.removeInput', { name: 'bundle (2)' });
  expect(await call('visit.compare')).toBeNull();
});

test('what recurs, or still stands in a command’s output, is still there', async () => {
  const { outcomes } = await revisited({
    'head/slurmctld.log': controller(['22T09:00', 'error: Nodes cn01 not responding']),
    'cn02/df.txt': df(100),
    'cn03/messages': syslog('cn03', ['22T07:00', OUT_OF_MEMORY]),
  });
  expect(outcomes).toEqual({ silent: 'still-there', disk: 'still-there', memory: 'still-there' });
});

test.each([
  ['lacks their files', {}],
  [
    'has only the old logs again, and a command that failed',
    {
      'head/slurmctld.log': FIRST_VISIT['head/slurmctld.log'],
      'cn02/df.txt': 'df: cannot read table of mounted file systems\n',
      'cn03/messages': FIRST_VISIT['cn03/messages'],
    },
  ],
  [
    'has such files of other hosts, other logs of theirs, and no recovery',
    {
      'head/slurmctld.log': controller(...SILENT, ['22T09:00', 'Node cn05 now responding']),
      'cn01/df.txt': df(40),
      'cn03/cron': syslog('cn03', ['22T10:00', ROUTINE]),
    },
  ],
])('nothing is called fixed where the later bundle %s', async (_, files) => {
  const { outcomes } = await revisited({
    'cn01/messages': syslog('cn01', ['22T10:00', ROUTINE]),
    ...files,
  });
  expect(outcomes).toEqual({ silent: 'cannot-tell', disk: 'cannot-tell', memory: 'cannot-tell' });
});

test.each([
  ['a week', '22T08:00'],
  ['half an hour', '15T08:30'],
])(
  'a state that only saved output shows is over once it is shown well %s later',
  async (_, then) => {
    const visit = (time, state) => ({
      'head/slurmctld.log': controller([time, 'slurmctld version 23.02.7 started on cluster hpc']),
      'head/sinfo.txt': lines('NODELIST|STATE|REASON', `cn01|${state}`),
    });
    const { call, outcomes } = await revisited(
      visit(then, 'idle|none'),
      visit('15T08:00', 'down|Not responding'),
    );
    expect(outcomes).toEqual({ silent: 'fixed' });
    expect((await call('diagnosis.get')).incidents).toMatchObject([{ state: 'over' }]);
  },
);

test('an incident is not over while the second visit’s output shows other nodes down', async () => {
  const visit = (day, ...rows) => ({
    'head/slurmctld.log': controller([
      `${day}T08:00`,
      'slurmctld version 23.02.7 started on cluster hpc',
    ]),
    'head/sinfo.txt': lines('NODELIST|STATE|REASON', ...rows),
  });
  const { call, outcomes } = await revisited(
    visit(22, 'cn01|idle|none', 'cn04|down|Not responding'),
    visit(15, 'cn01|down|Not responding'),
  );
  expect(outcomes).toEqual({ silent: 'fixed', other: 'new' });
  expect((await call('diagnosis.get')).incidents[0].state).toBe('open');
});

test('an issue in a file that the first visit lacks may not be new', async () => {
  const first = { 'cn02/messages': FIRST_VISIT['cn02/messages'] };
  const { issues } = await revisited(
    { 'cn02/messages': SECOND_VISIT['cn02/messages'], 'cn02/df.txt': df(100) },
    first,
  );
  expect(issues.disk).toMatchObject({
    outcome: 'new',
    grounds: expect.stringContaining('df.txt of cn02, so it may have been there already'),
  });
});

test.each([
  ['is older', { 'cn02/messages': syslog('cn02', ['01T10:00', ROUTINE]) }, /not after the first/],
  ['has no time', { 'cn02/df.txt': df(40) }, /no record with a time/],
  [
    'is of other hosts',
    { 'db9/messages': syslog('db9', ['22T10:00', ROUTINE]) },
    /no host in common/,
  ],
])('a bundle that %s is not compared', async (_, files, problem) => {
  const { visits } = await revisited(files);
  expect(visits).toMatchObject({ issues: [], problem: expect.stringMatching(problem) });
});

test('a state that only the first visit’s output shows has ended', async () => {
  const visit = (time, state) => ({
    'head/slurmctld.log': controller([time, 'sched: SchedulerParameters=default_queue_depth=100']),
    'head/sinfo.txt': lines(
      'PARTITION AVAIL TIMELIMIT NODES STATE NODELIST',
      `batch up infinite 1 ${state} cn07`,
    ),
  });
  const { call } = await revisited(visit('22T10:00', 'idle'), visit('15T10:00', 'down'));
  const { rows } = await call('cluster.state', {});
  expect(rows.nodes.find(({ name }) => name === 'cn07').standing).toBe('recovered');
});

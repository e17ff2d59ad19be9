import { expect, test } from 'vitest';
import { engineOf } from '../support/cases.js';
import { LOST_TASK, at, traceLog } from '../support/lost-task.js';

const task = (value) => ({ field: 'task', value });

async function compare(value, { siblings = null, files = LOST_TASK } = {}) {
  return (await engineOf(files)).call('follow.compare', { id: task(value), siblings });
}

test('a life holds the records of every host, however each spells the id', async () => {
  const { call } = await engineOf(LOST_TASK);
  const life = await call('follow.life', task('701'));
  expect(life.records.map(({ host }) => host)).toEqual(['HN01', 'CN01', 'HN01']);
  expect(life.failure).toBeNull();
  expect(life.related).toEqual([
    { name: 'job', value: '31' },
    { name: 'node', value: 'CN01' },
  ]);
});

test('a longer id that starts alike is another life, and a failure is told by its words', async () => {
  const { call } = await engineOf(LOST_TASK);
  const { records, failure } = await call('follow.life', task('704'));
  expect(records.map(({ time }) => time)).toEqual([at(1500), at(1512.5)]);
  expect(failure).toBe(records[1].id);
});

test('beside healthy siblings, the first missing step is marked with their durations', async () => {
  const { siblings, steps, firstMissing } = await compare('704');
  expect(siblings.map(({ value }) => value)).toEqual(['701', '702', '703']);
  expect(steps[firstMissing]).toMatchObject({
    text: 'Check if job … task … needs restart.',
    own: null,
    siblings: [{ afterMs: 250 }, { afterMs: 250 }, { afterMs: 250 }],
  });
  expect(steps.map(({ own }) => own?.afterMs)).toEqual([0, undefined, 12_500, undefined]);
});

test('a healthy task lacks no step, and the failed one is not its sibling', async () => {
  const { siblings, firstMissing } = await compare('703');
  expect(siblings.map(({ value }) => value)).not.toContain('704');
  expect(firstMissing).toBeNull();
});

test('the engineer can choose the siblings', async () => {
  const { siblings } = await compare('704', { siblings: ['702'] });
  expect(siblings.map(({ value }) => value)).toEqual(['702']);
});

test('the log that covers the time and names only the siblings comes first', async () => {
  const [first] = (await compare('704')).silentLogs;
  expect(first).toMatchObject({
    host: 'CN01',
    log: 'HpcNodeManager',
    names: ['701', '702', '703'],
    firstAfter: { time: at(1512.58) },
  });
});

test('a log that ends before the life is not said to lack it', async () => {
  const early = traceLog('HpcNodeManager', [[600.25, 'Check if job 31 task 701 needs restart.']]);
  const files = { ...LOST_TASK, 'CN01/HpcNodeManager_000001.log': early };
  const { silentLogs } = await compare('704', { files });
  expect(silentLogs.map(({ log }) => log)).toEqual(['Application.xml', 'System.xml']);
});

test('a process id is followed on its own host', async () => {
  const { call } = await engineOf(LOST_TASK);
  const { records } = await call('follow.life', { field: 'pid', value: '40', host: 'CN01' });
  expect(records.map(({ host }) => host)).toEqual(['CN01', 'CN01', 'CN01', 'CN01']);
});

test('an id that cannot be followed is refused with the reason', async () => {
  const { call } = await engineOf(LOST_TASK);
  await expect(call('follow.life', { field: 'pid', value: 'x' })).rejects.toThrow('whole number');
  await expect(call('follow.life', { field: 'ticket', value: '1' })).rejects.toThrow('No pack');
});

test('a very long life gives its start and its end, and says where it is cut', async () => {
  const steps = Array.from({ length: 1200 }, (_, second) => [second, 'Job 31 is running']);
  const { call } = await engineOf({ 'HN01/HpcScheduler_000001.log': traceLog('Hpc', steps) });
  const { count, cutAt, records } = await call('follow.life', { field: 'job', value: '31' });
  expect([count, cutAt, records.length]).toEqual([1200, 500, 1000]);
  expect(records.at(-1).time).toBe(at(1199));
});

test('the ids that failures name are suggested', async () => {
  const suggestions = await (await engineOf(LOST_TASK)).call('follow.suggest', {});
  expect(suggestions.map(({ value }) => value)).toEqual(['31', '704', 'CN01']);
});

test('a step that was taken outside the picked range is not missing', async () => {
  const { call } = await engineOf(LOST_TASK);
  const id = { ...task('703'), range: { from: at(1190), to: at(1200.1) } };
  const { steps, firstMissing, silentLogs } = await call('follow.compare', { id, siblings: null });
  expect(firstMissing).toBeNull();
  expect(steps.map(({ own }) => own.isOutsideRange)).toEqual([false, true, true]);
  expect(silentLogs.map(({ log }) => log)).not.toContain('HpcNodeManager');
});

test('a sibling that no record names is refused', async () => {
  await expect(compare('704', { siblings: ['702', '999'] })).rejects.toThrow('task 999');
});

test('a job and task joined by a dot are followed as the task, and found by search', async () => {
  const { call } = await engineOf(LOST_TASK);
  for (const field of ['job', 'task']) {
    const life = await call('follow.life', { field, value: '31.704' });
    expect(life).toMatchObject({ id: { name: 'task', value: '704' }, count: 2 });
  }
  expect((await call('follow.life', task('32.704'))).count).toBe(0);
  expect((await call('search.run', { query: 'task:31.704' })).count).toBe(2);
  expect((await call('search.run', { query: 'task:1.704' })).count).toBe(0);
});

test("a job's id finds the lines of its steps, and no kernel line of that second", async () => {
  const { call } = await engineOf({
    'cn01/slurmd.log': ['batch', '0']
      .map((step) => `[2025-01-15T10:00:00.000] [41.${step}] done with job\n`)
      .join(''),
    'cn01/messages': '2025-01-15T10:00:00Z cn01 kernel: [41.000123] eth0: link up\n',
  });
  expect(await call('search.run', { query: 'job:41' })).toMatchObject({ count: 2 });
});

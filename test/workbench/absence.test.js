import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldTerm } from '../../src/shared/query/write.ts';
import { bundleOf, engineOf } from '../support/cases.js';

// Each claim that a log lacks something is held against the lines that were written to it.

const START = Date.parse('2024-05-14T09:00:00Z');
const LOGS = ['messages', 'daemon.log', 'cluster.log'];
const JOBS = ['4401', '4402', '4403', '4404'];
const STEPS = ['was queued', 'was placed', 'has begun', 'has ended'];

/** An event goes to one log or to several, and each has its own idea of the level. */
const event = fc.record({
  pause: fc.oneof({ weight: 30, arbitrary: fc.constant(5) }, fc.constant(3000)),
  logs: fc.subarray(LOGS, { minLength: 1 }),
  job: fc.constantFrom(...JOBS),
  step: fc.constantFrom(...STEPS),
  source: fc.constantFrom('queued', 'QUEUED', 'placer'),
  isGrave: fc.boolean(),
});

/** Every line of every log. The last job is rare, so that it lacks steps and logs. */
function linesOf(seed) {
  let time = START;
  return fc.sample(event, { numRuns: 90, seed }).flatMap(({ pause, logs, ...rest }, at) => {
    time += pause * 1000;
    const job = rest.job === JOBS.at(-1) && at % 5 > 0 ? JOBS[0] : rest.job;
    return logs.map((log) => ({ ...rest, job, time, log }));
  });
}

function textOf({ log, time, source, job, step, isGrave }) {
  const stamp = new Date(time).toISOString();
  const message = `job ${job} ${step}`;
  if (log !== 'cluster.log') return `${stamp} ha1 ${source}[7]: ${message}\n`;
  return `<${isGrave ? 27 : 30}>1 ${stamp.replace('.000', '.250')} ha1 ${source} 7 - - ${message}\n`;
}

async function generated(seed) {
  const lines = linesOf(seed).map((line) => ({
    ...line,
    written: line.time + (line.log === 'cluster.log' ? 250 : 0),
  }));
  const inLog = (log) => lines.filter((line) => line.log === log);
  const files = LOGS.map((log) => [`ha1/${log}`, inLog(log).map(textOf).join('')]);
  const { call } = await engineOf(Object.fromEntries(files));
  const count = async (query) => (await call('search.run', { query })).count;
  return { call, count, lines, inLog };
}

async function checkTimeline({ call, count, inLog }) {
  const silences = await call('timeline.silences', { host: 'ha1' });
  for (const { log, from, to, goingOn } of silences) {
    const isMeanwhile = ({ written }) => written > from && written < to;
    expect(inLog(log).filter(isMeanwhile)).toEqual([]);
    expect(goingOn.toSorted()).toEqual(LOGS.filter((one) => inLog(one).some(isMeanwhile)).sort());
  }
  const logs = await call('timeline.logs');
  for (const { log, records } of logs) expect(records).toBe(inLog(log).length);
  const once = logs.reduce((sum, { records, copies }) => sum + records - copies.records, 0);
  expect(once).toBe(await count('host:ha1'));
  return silences.length;
}

async function checkFollow({ call, lines, inLog }, range) {
  const job = JOBS.at(-1);
  const id = { field: 'job', value: job, range };
  const { steps, silentLogs } = await call('follow.compare', { id, siblings: JOBS.slice(0, 2) });
  for (const { log } of silentLogs) expect(inLog(log).map((line) => line.job)).not.toContain(job);
  const taken = lines.filter((line) => line.job === job).map(({ step }) => `job … ${step}`);
  const missing = steps.filter(({ own }) => own === null);
  for (const { text } of missing) expect(taken).not.toContain(text);
  expect(steps.map(({ text }) => text)).toContain('job … was queued');
  return missing.length;
}

async function checkCounts({ call, count }, query) {
  const { facets } = await call('search.summary', { query });
  for (const field of ['host', 'level', 'source', 'file', 'format']) {
    const { values } = await call('search.countBy', { request: { query }, field });
    for (const counted of [...values, ...(facets[field] ?? [])]) {
      expect(await count(`${query} ${fieldTerm(field, counted.value)}`)).toBe(counted.count);
    }
  }
}

test('silences, missing steps, silent logs and counts are true of the files as they are', async () => {
  let [silences, missingSteps] = [0, 0];
  for (const seed of [1, 2, 3, 4, 5]) {
    const bundle = await generated(seed);
    expect(await bundle.count('')).toBeLessThan(bundle.lines.length);
    silences += await checkTimeline(bundle);
    const { time } = bundle.lines.find(({ job }) => job === JOBS.at(-1)) ?? { time: START };
    for (const range of [null, { from: time, to: time + 999 }]) {
      missingSteps += await checkFollow(bundle, range);
    }
    for (const query of ['', 'placed']) await checkCounts(bundle, query);
  }
  expect(Math.min(silences, missingSteps)).toBeGreaterThan(0);
});

test('a pattern is not absent from an input whose records are all copies', async () => {
  const line = '2024-05-14T09:00:00Z ha1 placer[7]: Quorum lost\n';
  const { call } = await engineOf({ 'ha1/messages': line });
  await call('case.add', { inputs: [bundleOf({ 'ha1/syslog': line })] });
  const { inputs } = await call('case.summary');
  for (const { name } of inputs) {
    const request = { order: 'frequent', absentFrom: { kind: 'input', name } };
    expect((await call('patterns.count', request)).patterns).toBe(0);
  }
  expect(inputs).toHaveLength(2);
});

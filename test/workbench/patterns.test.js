import { dirname, join } from 'node:path';
import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundleOf, engineOf } from '../support/cases.js';
import { bundlescope } from '../support/command-line.js';
import { at, traceLog } from '../support/lost-task.js';

const nodeLog = (entries) => traceLog('HpcNodeManager', entries);

const FILES = {
  'CN01/HpcNodeManager_000001.log': nodeLog([
    [0, 'Heartbeat 1 sent'],
    [60, 'Heartbeat 2 sent'],
    [70, 'Retry 1 begins'],
    [90, 'Retry 2 begins'],
    [100, 'Disk 3 is full', 'e'],
  ]),
  'CN02/HpcNodeManager_000001.log': nodeLog([[120, 'Heartbeat 9 sent']]),
};

const pageOf = (call, request) => call('patterns.page', { request, offset: 0, limit: 50 });
const textsOf = async (call, request) => (await pageOf(call, request)).map(({ text }) => text);

test('a pattern has its count, hosts, first and last time, and a sparkline of all its records', async () => {
  const { call } = await engineOf(FILES);
  const [first] = await pageOf(call, {});
  expect(first).toMatchObject({
    text: 'Heartbeat … sent',
    count: 3,
    hosts: ['CN01', 'CN02'],
    first: at(0),
    last: at(120),
  });
  expect(first.sparkline.filter(Boolean)).toEqual([1, 1, 1]);
  expect(await call('patterns.count', {})).toMatchObject({ patterns: 3, records: 6 });
  expect(await call('search.run', { query: `-pattern:${first.pattern}` })).toMatchObject({
    count: 3,
  });
});

test.each([
  ['rare', ['Disk … is full', 'Retry … begins', 'Heartbeat … sent']],
  ['newest', ['Disk … is full', 'Retry … begins', 'Heartbeat … sent']],
  ['severe', ['Disk … is full', 'Heartbeat … sent', 'Retry … begins']],
])('patterns are sorted by %s', async (order, texts) => {
  expect(await textsOf((await engineOf(FILES)).call, { order })).toEqual(texts);
});

test('a pattern is new only if nothing before the time has it, whatever the range', async () => {
  const { call } = await engineOf(FILES);
  const absentFrom = { kind: 'before', time: at(80) };
  const range = { from: at(80), to: at(200) };
  expect(await textsOf(call, { absentFrom, range })).toEqual(['Disk … is full']);
});

test("a healthy host's patterns are left out", async () => {
  const { call } = await engineOf(FILES);
  const absentFrom = { kind: 'host', name: 'CN02' };
  expect(await textsOf(call, { absentFrom })).toEqual(['Retry … begins', 'Disk … is full']);
});

test("a baseline input's patterns are left out, though its name is part of another's", async () => {
  const { call } = await engineOf(FILES);
  const written = bundleOf({ 'CN01/HpcNodeManager_000001.log': nodeLog([[5, 'Retry 7 begins']]) });
  const baseline = join(dirname(written), 'bun');
  renameSync(written, baseline);
  await call('case.add', { inputs: [baseline] });
  const absentFrom = { kind: 'input', name: 'bun' };
  expect(await textsOf(call, { absentFrom })).toEqual(['Heartbeat … sent', 'Disk … is full']);
});

test('text in no known format is counted only when asked for', async () => {
  const { call } = await engineOf({ ...FILES, 'CN01/smaps': 'Rss: 4 kB\n'.repeat(9) });
  expect(await textsOf(call, {})).not.toContain('Rss: … kB');
  expect((await textsOf(call, { plainText: true }))[0]).toBe('Rss: … kB');
});

test('the command line prints the patterns as a JSON array, with ISO times', async () => {
  const { dir } = await engineOf(FILES);
  const run = bundlescope('patterns', '--case', dir, '--json', '--sort', 'rare', 'host:CN01');
  const printed = JSON.parse(run.stdout);
  expect(printed.map(({ count }) => count)).toEqual([1, 2, 2]);
  expect(printed[0]).toMatchObject({ shape: 'Disk … is full', first: '2024-05-14T09:01:40.000Z' });
});

test('a count is what a click shows, where one log words its copy of an event otherwise', async () => {
  const inSyslog = '2024-03-22T10:34:49.338102+08:00 ha1 pacemaker-controld[1773]:  notice:';
  const inOwnLog = (second) =>
    `Mar 22 10:34:${second} ha1 pacemaker-controld  [1773] (do_state_transition) \tnotice:`;
  const [brief, detail] = ['State transition S_IDLE -> S_PENDING', '| input=I_PENDING'];
  const { call } = await engineOf({
    'ha1/messages': `${inSyslog} ${brief}\n`,
    'ha1/pacemaker.log': [49, 55].map((at) => `${inOwnLog(at)} ${brief} ${detail}\n`).join(''),
  });
  const listed = await pageOf(call, {});
  expect(listed.map(({ count }) => count)).toEqual([2, 1]);
  for (const { pattern, count } of listed) {
    expect(await call('search.run', { query: `pattern:${pattern}` })).toMatchObject({ count });
  }
});

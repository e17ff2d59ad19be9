import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundleOf, caseOf, caseOfInputs, engineOf, search } from '../support/cases.js';
import { lines } from '../support/logs.js';
import { hasReference, referencePath } from '../support/reference.js';

const syslog = (host, ...stamps) =>
  lines(...stamps.map((stamp, at) => `${stamp} ${host} cron[1]: line ${at}`));
const timedatectl = (local, zone) =>
  lines(`Local time: ${local}`, `Time zone: ${zone} (XXX, +0000)`);
const isoTimes = (records) => records.map(({ time }) => new Date(time).toISOString());
const assumed = (openCase, path) => openCase.corpus.fileAt(`bundle/${path}`).assumptions;

test('the year and zone come from the host, across New Year', async () => {
  const openCase = await caseOf({
    'ha1/messages': syslog(
      'ha1',
      'Dec 31 23:59:58',
      'Jan  1 00:00:01',
      'Dec 31 23:59:59',
      'Mar  1 08:00:00',
    ),
    'ha1/timedatectl.txt': timedatectl('Wed 2023-03-01 09:00:00 CST', 'America/Chicago'),
  });
  expect(isoTimes(await search(openCase, 'cron'))).toEqual([
    '2023-01-01T05:59:58.000Z',
    '2023-01-01T05:59:59.000Z',
    '2023-01-01T06:00:01.000Z',
    '2023-03-01T14:00:00.000Z',
  ]);
  expect(assumed(openCase, 'ha1/messages')).toMatchObject([
    { about: 'year', value: '2022', open: false },
    { about: 'zone', value: 'America/Chicago', reason: 'timedatectl.txt names it.', open: false },
  ]);
});

test('the hour that repeats when daylight saving ends keeps its order', async () => {
  const stamps = ['00:30', '01:10', '01:50', '01:10', '01:55', '02:10'].map(
    (time) => `Nov  5 ${time}:00`,
  );
  const openCase = await caseOf({
    'ha1/messages': syslog('ha1', ...stamps),
    'ha1/timedatectl.txt': timedatectl('Mon 2023-11-06 09:00:00 CST', 'America/Chicago'),
  });
  const times = isoTimes(await search(openCase, 'cron')).map((time) => time.slice(11, 16));
  expect(times).toEqual(['05:30', '06:10', '06:50', '07:10', '07:55', '08:10']);
  expect(
    await search(openCase, 'cron after:2023-11-05T07:00Z before:2023-11-05T08:00Z'),
  ).toHaveLength(2);
});

test("a sibling log's changing offsets give daylight saving", async () => {
  const openCase = await caseOf({
    'ha1/daemon.log': syslog('ha1', '2024-03-30T12:00:00+01:00', '2024-04-02T12:00:00+02:00'),
    'ha1/messages': syslog('ha1', 'Mar 30 15:00:00', 'Apr  1 15:00:00'),
  });
  expect(isoTimes(await search(openCase, 'file:messages'))).toEqual([
    '2024-03-30T14:00:00.000Z',
    '2024-04-01T13:00:00.000Z',
  ]);
});

test("the registry's zone places a Windows host's local logs", async () => {
  const key = '[HKEY_LOCAL_MACHINE\\SYSTEM\\CurrentControlSet\\Control\\TimeZoneInformation]';
  const openCase = await caseOf({
    'HN01/zone.reg': lines(
      'Windows Registry Editor Version 5.00',
      key,
      '"TimeZoneKeyName"="W. Europe Standard Time"',
    ),
    'HN01/agent.log': lines('2024-07-01 12:00:00 INFO started'),
  });
  expect(isoTimes(await search(openCase, 'started'))).toEqual(['2024-07-01T10:00:00.000Z']);
});

test('a host that tells nothing takes the zone on which the others agree', async () => {
  const openCase = await caseOf({
    'ha1/messages': syslog('ha1', '2024-03-22T10:00:00+08:00'),
    'ha2/messages': syslog('ha2', 'Mar 22 10:00:01'),
  });
  expect(isoTimes(await search(openCase, 'host:ha2'))).toEqual(['2024-03-22T02:00:01.000Z']);
});

test("what cannot be told is asked, and the engineer's answers and clock correction hold", async () => {
  const { call } = await engineOf({ 'ha1/messages': syslog('ha1', 'Mar 22 10:00:00') });
  const times = async () =>
    isoTimes(await call('search.page', { request: { query: '' }, offset: 0, limit: 9 }));
  expect((await call('case.summary')).guesses).toEqual({ files: 1, about: ['year', 'zone'] });

  await call('files.override', {
    files: ['bundle/ha1/messages'],
    override: { year: 2019, zone: 'UTC+8' },
  });
  expect((await call('case.summary')).guesses.files).toBe(0);
  expect(await times()).toEqual(['2019-03-22T02:00:00.000Z']);

  await call('case.overrideHost', { host: 'HA1', override: { clockCorrectionMs: -90_000 } });
  expect(await times()).toEqual(['2019-03-22T01:58:30.000Z']);
  await call('case.undo');
  expect(await times()).toEqual(['2019-03-22T02:00:00.000Z']);
});

const DATE = 'Thu Mar 14 23:00:00 UTC 2024\n';
const daysIn = async (openCase, query) => {
  const records = (await search(openCase, query)).toSorted((a, b) => a.line - b.line);
  return isoTimes(records).map((time) => time.slice(0, 10));
};

test.each([
  [
    'a boot with an unset clock',
    ['Mar 13 09:58:00', 'Jan  1 00:00:07', 'Mar 14 10:05:00'],
    ['2024-03-13', '2024-01-01', '2024-03-14'],
  ],
  [
    'an unset clock at its end',
    ['Mar 13 09:58:00', 'Mar 14 09:58:00', 'Jan  1 00:00:07'],
    ['2024-03-13', '2024-03-14', '2024-01-01'],
  ],
  [
    'a stale line',
    ['Mar 13 10:00:00', 'Aug 11 07:00:01', 'Mar 14 10:00:01'],
    ['2024-03-13', '2023-08-11', '2024-03-14'],
  ],
  [
    'a stale first line',
    ['Aug 11 07:00:01', 'Mar 13 10:00:00', 'Aug 11 07:00:02', 'Mar 14 10:00:01', 'Mar 14 11:00:01'],
    ['2023-08-11', '2024-03-13', '2023-08-11', '2024-03-14', '2024-03-14'],
  ],
])('%s moves no other line, and is no time that the log covers', async (_, stamps, days) => {
  const openCase = await caseOf({ 'ha1/messages': syslog('ha1', ...stamps), 'ha1/date': DATE });
  expect(await daysIn(openCase, 'cron')).toEqual(days);
  const { span, notes, records } = openCase.corpus.fileAt('bundle/ha1/messages');
  expect([span.from, span.to].map((time) => new Date(time).getUTCDate())).toEqual([13, 14]);
  expect([notes, records]).toEqual([[expect.stringContaining('wrong clock')], stamps.length]);
});

test('a log with pauses of many months goes on through the years', async () => {
  const stamps = ['Jan 10 10:00:00', 'Nov  3 10:00:00', 'Aug  2 10:00:00', 'Mar 14 10:00:00'];
  const openCase = await caseOf({ 'ha1/messages': syslog('ha1', ...stamps), 'ha1/date': DATE });
  expect(await daysIn(openCase, 'cron')).toEqual([
    '2022-01-10',
    '2022-11-03',
    '2023-08-02',
    '2024-03-14',
  ]);
});

test("hosts' logs that follow one another in a file are of the same months", async () => {
  const stamps = ['Jan 10 10:00:00', 'Feb 12 10:00:00', 'Mar 14 10:00:00'];
  const openCase = await caseOf({
    all: syslog('ha1', ...stamps) + syslog('ha2', ...stamps),
    date: DATE,
  });
  expect(await daysIn(openCase, 'host:ha2')).toEqual(await daysIn(openCase, 'host:ha1'));
});

test('a date that cannot be right gives no other file its year, and stretches nothing', async () => {
  const { call } = await engineOf({
    'ha1/messages': syslog('ha1', 'Mar 14 10:00:00'),
    'ha1/app.log': lines(
      ...['1970-01-01', '2024-03-13', '2031-06-01', '2024-03-14'].map(
        (day) => `${day} 10:00:00 up`,
      ),
    ),
    'ha1/other.log': lines('2124-03-14 10:00:00 up'),
  });
  expect((await call('case.summary')).span).toEqual({
    from: Date.UTC(2024, 2, 13, 10),
    to: Date.UTC(2024, 2, 14, 10),
  });
  expect((await call('files.list')).map(({ notes = [] }) => notes.length)).toEqual([1, 0, 1]);
});

test('many old files do not make outliers of the current ones', async () => {
  const old = Array.from({ length: 12 }, (_, at) => [
    `${at}.log`,
    lines('2019-03-14 10:00:00 set up'),
  ]);
  const current = ['a.log', 'b.log'].map((name) => [name, lines('2024-03-14 10:00:00 down')]);
  const { corpus } = await caseOf(Object.fromEntries([...old, ...current]));
  expect(corpus.files.filter(({ span }) => span)).toHaveLength(14);
});

test.each([
  ['03/04/2024', '2024-04-03'],
  ['04/03/2024', '2024-04-03'],
  ['24-04-03', '2024-04-03'],
  ['03-04-24', '2024-04-03'],
])("the other files' dates settle the order of %s", async (date, day) => {
  const openCase = await caseOf({
    'ha1/app.log': lines(`${date} 10:00:00 polled`),
    'ha1/messages': syslog('ha1', '2024-04-04T10:00:00+00:00'),
  });
  expect(await daysIn(openCase, 'polled')).toEqual([day]);
  expect(assumed(openCase, 'ha1/app.log')[0]).toMatchObject({ about: 'date-order', open: false });
});

test('an abbreviation with two meanings is asked about, unless the bundle tells which', async () => {
  const log = lines('2024-01-15 10:00:00 CST up');
  expect(assumed(await caseOf({ 'db1/db.log': log }), 'db1/db.log')[0]).toMatchObject({
    value: 'UTC-6',
    open: true,
  });
  const told = await caseOf({
    'db1/db.log': log,
    'ha1/messages': syslog('ha1', '2024-01-15T10:00:00+08:00'),
  });
  expect(assumed(told, 'db1/db.log')[0]).toMatchObject({ value: 'UTC+8', open: false });
});

test("a log that ends when it was saved only in UTC does not take its host's zone", async () => {
  const bundle = bundleOf({
    'ha1/etc/timezone': 'Asia/Tokyo\n',
    'ha1/local.log': lines('2024-03-14 19:00:00 up'),
    'ha1/utc.log': lines('2024-03-14 10:00:00 down'),
  });
  const saved = new Date('2024-03-14T10:00:00Z');
  for (const name of ['local.log', 'utc.log']) utimesSync(join(bundle, 'ha1', name), saved, saved);
  expect(isoTimes(await search(await caseOfInputs([bundle]), 'up OR down'))).toEqual([
    saved.toJSON(),
    saved.toJSON(),
  ]);
});

test('a typed zone means what it means in a query, and what can have no effect says so', async () => {
  const { call } = await engineOf({
    'ha1/local.log': lines('25/03/04 10:00:00 up'),
    'ha1/utc.log': lines('2024-03-14T10:00:00Z up'),
  });
  const files = ['bundle/ha1/local.log', 'bundle/ha1/utc.log'];
  await call('files.override', { files, override: { zone: 'BST', dateOrder: 'year-first' } });
  const [local, utc] = await call('files.list');
  expect([local.span.from, local.notes]).toEqual([Date.UTC(2025, 2, 4, 9), undefined]);
  expect(utc.notes).toEqual([
    expect.stringMatching(/zone .* no effect/),
    expect.stringMatching(/order .* no effect/),
  ]);
});

test.skipIf(!hasReference).each([
  [
    'crm_report/history-test-2019.tar.bz2',
    'file:15sp1-1/pacemaker.log "Mar 22 10:34:48"',
    /^2019-03-22T02:34:48/,
  ],
  ['crm_report/history-test-2012.tar.bz2', 'host:xen-d "Dec 14 20:06:35"', /^2012-12-14T19:06:35/],
  ['slurm-live', 'file:slurmctld.log 05:29:40.798', /T11:29:40.798Z$/],
])('the real %s needs no flag', async (sample, query, expected) => {
  const openCase = await caseOfInputs([referencePath('samples', sample)]);
  expect(isoTimes(await search(openCase, query))[0]).toMatch(expected);
});

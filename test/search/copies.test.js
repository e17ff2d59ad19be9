import { expect, test } from 'vitest';
import { caseOf, search } from '../support/cases.js';
import { lines, traceLine, traceLog, START } from '../support/logs.js';

const inSyslog = (message, host = 'ha1') =>
  `2024-03-22T10:34:49.338102+08:00 ${host} pacemaker-controld[1773]:  notice: ${message}`;
const inOwnLog = (message) =>
  `Mar 22 10:34:49 ha1 pacemaker-controld  [1773] (do_state_transition) \tnotice: ${message}`;

test('an event in two logs shows once, with both sources', async () => {
  const openCase = await caseOf({
    'ha1/messages': lines(inSyslog('State transition S_IDLE -> S_PENDING')),
    'ha1/pacemaker.log': lines(inOwnLog('State transition S_IDLE -> S_PENDING | input=I_PENDING')),
  });
  expect(await search(openCase, '')).toMatchObject([
    { file: 'bundle/ha1/messages', alsoIn: [{ file: 'bundle/ha1/pacemaker.log', line: 1 }] },
  ]);
  for (const onlyTheCopy of ['file:pacemaker.log', 'input=I_PENDING']) {
    expect(await search(openCase, onlyTheCopy)).toMatchObject([
      { file: 'bundle/ha1/pacemaker.log', alsoIn: [{ file: 'bundle/ha1/messages', line: 1 }] },
    ]);
  }
});

test('what one log repeats, or another host says too, is no copy', async () => {
  const openCase = await caseOf({
    'ha1/messages': lines(inSyslog('Quorum lost'), inSyslog('Quorum lost')),
    'ha1/pacemaker.log': lines(...Array(3).fill(inOwnLog('Quorum lost')), inOwnLog('Quorum won')),
    'ha2/messages': lines(inSyslog('Quorum lost', 'ha2')),
  });
  expect(await search(openCase, 'host:ha1 lost')).toHaveLength(3);
  expect(await search(openCase, '')).toHaveLength(5);
});

test('equal lines on both sides of a rotation are two records', async () => {
  const line = lines(traceLine(START, 'Retrying'));
  const openCase = await caseOf({ 'HN01/HpcSdm_000001.log': line, 'HN01/HpcSdm_000002.log': line });
  expect(await search(openCase, '')).toHaveLength(2);
});

test('a long log that was collected twice shows once', async () => {
  const openCase = await caseOf({
    'monday/HN01/a.log': traceLog(9000),
    'tuesday/HN01/a.log': traceLog(12_000),
  });
  expect(await search(openCase, '')).toHaveLength(12_000);
});

test.each([
  ['a millisecond', '10:34:49.338', 1],
  ['only a second', '10:34:49', 2],
])('with no host, equal lines that share %s', async (_, time, count) => {
  const log = lines(`[2024-03-22T${time}] error: Nodes cn01 not responding`);
  const openCase = await caseOf({ 'slurmctld.log': log, 'slurmctld_again.log': log });
  expect(await search(openCase, '')).toHaveLength(count);
});

const fencerSays = (second, message) => `Mar 22 10:34:${second} ha1 stonith-ng[900]: ${message}`;
const ERRORS = [fencerSays(10, 'error: no device'), fencerSays(20, 'error: gave up')];

test('lines that a digest lists again and again are the log’s one event', async () => {
  const openCase = await caseOf({
    'analysis.txt': lines(...ERRORS, ...ERRORS, ...ERRORS),
    'ha1/ha-log.txt': lines(...ERRORS),
  });
  const found = await search(openCase, 'error');
  expect(found.map(({ file, alsoIn }) => [file, alsoIn.length])).toEqual([
    ['bundle/ha1/ha-log.txt', 3],
    ['bundle/ha1/ha-log.txt', 3],
  ]);
  expect(await search(openCase, 'file:analysis.txt "no device"')).toHaveLength(3);
});

test('a host with one line in a digest is counted once too', async () => {
  const other = 'Mar 22 10:34:15 ha2 crmd[7]: error: peer is gone';
  const listed = [other, ...ERRORS];
  const openCase = await caseOf({
    'analysis.txt': lines(...listed, ...listed, ...listed),
    'ha2/ha-log.txt': lines(other),
  });
  expect(await search(openCase, 'host:ha2')).toHaveLength(1);
});

test('a digest hides neither what the log repeats nor what the log lacks', async () => {
  const listed = [ERRORS[0], ...ERRORS];
  const openCase = await caseOf({
    'analysis.txt': lines(...listed, ...listed),
    'ha1/ha-log.txt': lines(ERRORS[0], ERRORS[0]),
  });
  expect(await search(openCase, '"no device"')).toHaveLength(2);
  expect(await search(openCase, '"gave up"')).not.toHaveLength(0);
});

test('a clock that was set back makes no copies of what both logs repeat', async () => {
  const log = lines(...ERRORS, ...ERRORS);
  const openCase = await caseOf({ 'ha1/messages': log, 'ha1/ha-log.txt': log });
  expect(await search(openCase, '')).toHaveLength(4);
});

test('a central syslog copies each host’s own log, and no host’s line is another’s copy', async () => {
  const hosts = Array.from({ length: 70 }, (_, at) => `cn${at}`);
  const own = hosts.map((host) => [`${host}/messages`, lines(inSyslog('Quorum lost', host))]);
  const central = lines(...hosts.map((host) => inSyslog('Quorum lost', host)));
  const openCase = await caseOf({ ...Object.fromEntries(own), 'loghost/messages': central });
  const found = await search(openCase, '');
  expect(found.map(({ host }) => host).sort()).toEqual(hosts.sort());
  expect(found.every(({ alsoIn }) => alsoIn.length === 1)).toBe(true);
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logFiles, packFiles, ruleOf } from '../diagnose/support.js';
import { bundleOf, scratchDir } from '../support/cases.js';
import { bundlescope, commandLineAt } from '../support/command-line.js';
import { START, lines, traceLine, traceLog } from '../support/logs.js';

function analyzed(files) {
  const dir = join(scratchDir(), 'case');
  const run = bundlescope('analyze', bundleOf(files), '--case', dir, '--json');
  expect(run.status).toBe(0);
  return { ...run, search: (...args) => bundlescope('search', '--case', dir, ...args), dir };
}

test('analyze and search print the documented JSON, with warnings apart', () => {
  const line = traceLine(START, 'Exit code -1073741819 --force', { level: 'e' });
  const { stdout, stderr, search } = analyzed({
    'HN01/a.log': lines(line),
    'HN01/b.dat': Buffer.from([0, 1, 2, 0]),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    hosts: [{ name: 'HN01', aliases: [], roles: [] }],
    files: [
      {
        path: 'bundle/HN01/a.log',
        host: 'HN01',
        format: 'hpctrace',
        status: 'read',
        reason: null,
        records: 1,
      },
      { path: 'bundle/HN01/b.dat', status: 'skipped' },
    ],
    findings: expect.any(Array),
  });
  expect(stderr).toContain('skipped: bundle/HN01/b.dat');
  expect(JSON.parse(search('--json', '--', '-1073741819 --force').stdout)).toMatchObject({
    time: '2024-03-11T06:00:00.000Z',
    host: 'HN01',
    level: 'error',
    source: 'HpcScheduler',
    event: null,
    message: 'Exit code -1073741819 --force',
    text: line,
    file: 'bundle/HN01/a.log',
    line: 1,
  });
});

test('a search that needs threads counts, limits and prints every match', () => {
  const { search } = analyzed({ 'HN01/a.log': traceLog(100_000) });
  expect(search('--count', '/\\d7 finished/').stdout).toBe('9999\n');
  expect(search('--limit', '2', 'finished').stdout).toMatch(
    /^.*Task 0 finished\n.*Task 1 finished\n$/,
  );
  expect(search('--literal', '0 finished').stdout.split('\n')).toHaveLength(10_001);
});

test("a bundle's control characters do not reach the terminal", () => {
  const text = 'title \x1b]0;owned\x07 \x9b2J \u202eend';
  const { search } = analyzed({ 'a.txt': lines('a first line of ordinary words', text) });
  expect(search('owned').stdout).toMatch(/^[ -~]+\n$/);
  expect(search('--json', 'owned').stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(search('--json', 'owned').stdout).text).toBe(text);
});

test('no match is 0, a failure 1 and wrong usage 2', () => {
  const { search, dir } = analyzed({ 'a.txt': 'a\n' });
  expect(search('absent')).toMatchObject({ status: 0, stdout: '' });
  expect(search('a level:loud')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('\n    ^^^^^^^^^^'),
  });
  expect(search('--limit', 'x', 'a').status).toBe(2);
  expect(bundlescope('files', '--case', `${dir}-none`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not a Bundlescope case'),
  });
  expect(bundlescope('analyze', `${dir}-none`, '--case', `${dir}-new`).status).toBe(1);
  expect(existsSync(`${dir}-new`)).toBe(false);
});

test('set overrules a year and a zone, and corrects a clock', () => {
  const { search, dir, stderr } = analyzed({
    'ha1/messages': 'Mar 22 10:00:00 ha1 cron[1]: ran\n',
  });
  expect(stderr).toContain('is a guess');
  bundlescope('set', '--case', dir, '--file', 'ha1\\messages', '--year', '2019');
  const flags = ['--host', 'ha1', '--zone', 'Asia/Shanghai', '--clock', '-30', '--json'];
  const { stdout } = bundlescope('set', '--case', dir, ...flags);
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'ha1' }]);
  expect(search('').stdout).toBe('2019-03-22T01:59:30.000Z ha1 info bundle/ha1/messages:1 ran\n');
});

test('set merges hosts, and says what has no effect', () => {
  const { dir } = analyzed({
    messages: ['ha1', 'ha2'].map((host) => `2024-03-22T10:00:00Z ${host} cron[1]: ran\n`).join(''),
  });
  const set = (...flags) => bundlescope('set', '--case', dir, ...flags);
  expect(set('--host', 'ha2', '--same-as', 'ha1').stdout).toMatch(/^ha1 +ha2$/m);
  expect(set('--host', 'ha1', '--zone', 'Central Time').stderr).toContain('moves no record');
  expect(set('--host', 'ha1', '--year', '2019').status).toBe(2);
});

test('analyze names each reason for skipping once', () => {
  const binary = Buffer.from([0, 1, 2, 0]);
  const { stderr } = analyzed({ 'a.dat': binary, 'b.dat': binary, 'c.dat': binary });
  expect(stderr).toMatch(/^skipped: bundle\/\w\.dat and 2 other files: [^\n]+\n$/);
});

test('a pack that was added counts in every command, unless --packs names another folder', () => {
  const run = commandLineAt(scratchDir());
  const full = logFiles([['hn01', 0, 'spool is full']]);
  const examples = [
    { expect: 'found', files: full },
    { expect: 'not-found', files: logFiles([['hn01', 0, 'spool is empty']]) },
  ];
  const rules = [ruleOf('acme-spool', '"spool is full"', { examples })];
  expect(run('pack', 'add', bundleOf(packFiles({ rules }))).status).toBe(0);

  const dir = join(scratchDir(), 'case');
  expect(run('analyze', bundleOf(full), '--case', dir, '--json').stdout).toContain('acme-spool');
  const without = run('findings', '--case', dir, '--json', '--packs', scratchDir());
  expect(without.status).toBe(0);
  expect(without.stdout).not.toContain('acme-spool');
});

test('wildcards that the shell left alone name the inputs, and none that match is an error', () => {
  const logs = bundleOf({ 'a.log': traceLog(1), 'b.log': traceLog(2), 'c.txt': 'other' });
  const analyze = (name) =>
    bundlescope('analyze', join(logs, name), '--case', join(scratchDir(), 'case'), '--json');
  const { files } = JSON.parse(analyze('*.log').stdout);
  expect(files.map(({ path }) => path)).toEqual(['a.log', 'b.log']);
  expect(analyze('*.zip')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('*.zip does not exist'),
  });
});

test('search counts its matches by any field', () => {
  const { search } = analyzed({
    'ctl01/sacct.txt': lines('JobID|State', '1|FAILED', '2|COMPLETED', '3|COMPLETED'),
  });
  expect(search('--count-by', 'state')).toMatchObject({
    stdout: '2 COMPLETED\n1 FAILED\n',
    stderr: expect.stringContaining('1 match has no state'),
  });
  const { stdout } = search('--count-by', 'job', '--json', 'State:FAILED');
  expect(JSON.parse(stdout)).toEqual({ value: '1', count: 1 });
  expect(search('--count-by', 'colour').stderr).toContain('No record of this case has a field');
});

test('a query is read from a file, also as Windows PowerShell saves one', () => {
  const { search } = analyzed({ 'HN01/a.log': traceLog(20) });
  const query = Buffer.from('\uFEFF"Task 7 finished" OR /(11|12) fin/\r\n', 'utf16le');
  const file = `${bundleOf({ 'query.txt': query })}/query.txt`;
  expect(search('--count', '--query-file', file).stdout).toBe('3\n');
  expect(search('--query-file', `${file}.gone`).stderr).toMatch(/query\.txt\.gone/);
});

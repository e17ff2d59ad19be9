import { expect, test } from 'vitest';
import { Guard } from '../../src/main/diagnose/guard.ts';
import { Inquiry } from '../../src/main/evidence/inquiry.ts';
import { ThreadLost } from '../../src/main/threads/pool.ts';
import { UserError } from '../../src/shared/errors.ts';
import { SECOND } from '../../src/shared/time.ts';
import { diagnose, diagnoseLines, knowledgeWith, logFiles, ruleOf, withCorpus } from './support.js';

const LINES = [
  ...Array.from({ length: 50 }, (_, job) => ['hn01', job * SECOND, `sent job ${job}`]),
  ['hn01', 50 * SECOND, 'disk full'],
];
const SOUND = ruleOf('sound', '"disk full"');

const resultOf = ({ warnings, outcomes, findings }) => ({
  warnings,
  outcomes: outcomes.map(({ outcome }) => outcome),
  found: findings.flatMap(({ rule }) => rule ?? []),
});

const onlyFirstStopped = (reason) => ({
  warnings: [expect.stringMatching(reason)],
  outcomes: ['cannot-tell', 'found'],
  found: ['sound'],
});

test('a rule that needs too many records at once is named, and costs no other', async () => {
  const greedy = ruleOf('greedy', [{ find: 'full' }, { find: 'sent', within: '1h' }]);
  const limits = { held: { records: 20, settings: 20 } };
  const diagnosis = await diagnoseLines(LINES, { rules: [greedy, SOUND] }, { limits });
  expect(resultOf(diagnosis)).toEqual(
    onlyFirstStopped(/^Rule greedy: .* more than 20 records in memory/),
  );
});

test('a rule that needs too many settings at once is named, and costs no other', async () => {
  const values = Array.from({ length: 30 }, (_, at) => `"Value${at}"="x"\n`).join('');
  const software = `Windows Registry Editor Version 5.00\n\n[HKEY_LOCAL_MACHINE\\SOFTWARE\\Acme]\n${values}`;
  const greedy = ruleOf('greedy', [{ setting: 'HKLM\\SOFTWARE\\Acme\\*', is: 'y' }]);
  const diagnosis = await withCorpus(
    { ...logFiles(LINES), 'hn01/software.reg': software },
    (corpus) =>
      diagnose(corpus, knowledgeWith({ rules: [greedy, SOUND] }), {
        limits: { held: { records: 20, settings: 20 } },
      }),
  );
  expect(resultOf(diagnosis)).toEqual(
    onlyFirstStopped(/^Rule greedy: .* more than 20 settings in memory/),
  );
});

test('a rule that uses up its time is named, and the next has its own', async ({
  onTestFinished,
}) => {
  const { threadCpuUsage } = process;
  const { select } = Inquiry.prototype;
  onTestFinished(() => {
    process.threadCpuUsage = threadCpuUsage;
    Inquiry.prototype.select = select;
  });
  let user = 0;
  process.threadCpuUsage = () => ({ user });
  Inquiry.prototype.select = function (query) {
    if (JSON.stringify(query).includes('"sent"')) user += 3600e6;
    return select.call(this, query);
  };
  const diagnosis = await diagnoseLines(LINES, { rules: [ruleOf('slow', 'sent'), SOUND] });
  expect(resultOf(diagnosis)).toEqual(onlyFirstStopped(/^Rule slow: .*takes too long/));
});

test('a rule that is stopped only as it is put into words costs no other', async ({
  onTestFinished,
}) => {
  const { read } = Inquiry.prototype;
  onTestFinished(() => void (Inquiry.prototype.read = read));
  Inquiry.prototype.read = function (hits, names) {
    if (names.includes('job')) throw new UserError('A regular expression was stopped.');
    return read.call(this, hits, names);
  };
  const late = ruleOf('late', 'sent', { title: 'Job {job} was sent' });
  const diagnosis = await diagnoseLines(LINES, { rules: [late, SOUND] });
  expect(resultOf(diagnosis)).toEqual(
    onlyFirstStopped(/^Rule late: A regular expression was stopped/),
  );
});

test('a thread that runs out of memory is named, and a fault of the program is not hidden', async () => {
  const guard = new Guard();
  expect(await guard.run('Rule big', () => Promise.reject(new ThreadLost('No heap')))).toBeNull();
  expect(guard.warnings).toEqual(['Rule big: It was stopped: No heap.']);
  await expect(guard.run('Rule bad', () => Promise.reject(new TypeError('x')))).rejects.toThrow(
    'x',
  );
});

import { describe, expect, test } from 'vitest';
import { searchKnownIssues } from '../../src/main/diagnose/known-issues.ts';
import { runRule } from '../../src/main/diagnose/rules/run-rule.ts';
import { Inquiry } from '../../src/main/evidence/inquiry.ts';
import { Rule } from '../../src/main/packs/schema/pack.ts';
import { knowledgeWith, logFiles, ruleOf, withCorpus } from './support.js';

const fix = [
  'Always.',
  { version: 'systemd', below: '256', text: 'Old on {host}.' },
  { version: 'systemd', from: '256', below: '258', text: 'Between.' },
  { version: 'Systemd', from: '258', text: 'New.' },
];
const knowledge = knowledgeWith({ rules: [ruleOf('jam', 'jammed', { fix })] });

const OLD = 'With systemd before 256: Old on cn01.';
const BETWEEN = 'With systemd from 256 and before 258: Between.';
const NEW = 'With Systemd 258 or later: New.';

const jam = (host) => [host, 5000, 'jammed'];
const banner = (version) => `systemd ${version} running in system mode (+PAM)`;
const boot = (host, version) => [host, 0, banner(version), 'systemd'];

const fixesIn = (files) =>
  withCorpus(files, async (corpus) => {
    const { findings } = await runRule(new Inquiry(corpus, knowledge), knowledge.rules[0]);
    return findings[0].actions.slice(findings[0].actions.indexOf('Always.') + 1);
  });

describe('a fix that depends on the version', () => {
  test.each([
    ['255.4-1', [OLD]],
    ['256', [BETWEEN]],
    ['v258.1-2.fc43', [NEW]],
  ])('is the one for a host that runs %s', async (version, expected) => {
    expect(await fixesIn(logFiles([boot('cn01', version), jam('cn01')]))).toEqual(expected);
  });

  test.each([
    ['cn01/systemd-version', 'systemd 257 (257.5-2)\n+PAM +AUDIT\n'],
    ['cn01/dmesg', `[    0.100000] Booting\n[    2.100000] systemd[1]: ${banner('257.5-2')}\n`],
  ])('takes the version from %s', async (path, text) => {
    expect(await fixesIn({ ...logFiles([jam('cn01')]), [path]: text })).toEqual([BETWEEN]);
  });

  test("has all its forms where only another host's version is known", async () => {
    const files = logFiles([boot('cn02', '258'), jam('cn01')]);
    expect(await fixesIn(files)).toEqual([OLD, BETWEEN, NEW]);
  });

  test('has the form of each host where they differ', async () => {
    const files = logFiles([boot('cn01', '257'), boot('cn02', '258'), jam('cn01'), jam('cn02')]);
    expect(await fixesIn(files)).toEqual([BETWEEN, NEW]);
  });

  test('has all its forms under Known issues', () => {
    const [issue] = searchKnownIssues(knowledge, '');
    expect(issue.fix).toEqual(['Always.', OLD.replace('cn01', '‹host›'), BETWEEN, NEW]);
  });

  test.each([{ version: 'systemd' }, { from: '256' }])('is refused with %o alone', (part) => {
    const { error } = Rule.safeParse(ruleOf('jam', 'jammed', { fix: { ...part, text: 'Mend.' } }));
    expect(error.message).toContain('Give `version` together with');
  });
});

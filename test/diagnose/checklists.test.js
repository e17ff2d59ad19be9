import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { Inquiry } from '../../src/main/evidence/inquiry.ts';
import { resultOf } from '../../src/shared/checklists.ts';
import { DAY, MINUTE } from '../../src/shared/time.ts';
import { bundleOf, engineOf, scratchDir } from '../support/cases.js';
import { START, logFiles, packFiles, routine, ruleOf } from './support.js';

const step = (id, more) => ({ id, title: id, why: 'Because.', ...more });

const ACME = {
  ...packFiles({
    rules: [
      ruleOf('acme-spool', '"spool is full"'),
      ruleOf('acme-fan', [{ find: '"fan failed"' }, { unless: '"fan test"', within: '1m' }]),
      ruleOf('acme-old', '"old driver"', { severity: 'info' }),
    ],
    checklists: [
      {
        id: 'acme-jobs',
        title: 'Jobs fail',
        symptom: 'Jobs fail.',
        suggestedBy: 'acme-spool',
        steps: [
          step('spool', { rules: 'acme-spool', fail: { advice: 'Empty it.' } }),
          step('fan', { rules: 'acme-fan' }),
          step('driver', { rules: 'acme-old', command: 'acmectl version' }),
          step('agent', { failsWhen: [{ find: 'refused', log: 'agent' }], pass: { next: 'last' } }),
          step('firewall', { command: 'acmectl ping' }),
          step('last', { passesWhen: [{ find: '"licence is valid"' }] }),
        ],
      },
      {
        id: 'acme-nodes',
        title: 'A node is lost',
        symptom: 'A node drops out.',
        keywords: 'red light',
        suggestedByStates: { subject: 'node', state: 'unreachable' },
        steps: [step('fan', { rules: 'acme-fan' })],
      },
    ],
  }),
  'history.yaml': stringify({
    changes: [
      {
        find: 'vanished',
        capture: '(?<name>\\S+) vanished',
        subject: 'node',
        state: 'unreachable',
      },
    ],
  }),
};

const SPOOL = [
  ['hn01', 0, 'spool is full'],
  ['hn01', MINUTE, 'licence is valid'],
];
const AGENT = routine('cn01', 3, 'acme-agent');

async function caseOf(lines) {
  const { call } = await engineOf(logFiles(lines), { packsDir: join(scratchDir(), 'packs') });
  await call('packs.add', { path: bundleOf(ACME) });
  const steps = async (id = 'acme-jobs') => {
    const checklist = await call('checklist.get', { id });
    return Object.fromEntries(checklist.steps.map((each) => [each.id, each]));
  };
  const suggested = async () =>
    (await call('checklists.list')).filter((each) => each.suggested).map(({ id }) => id);
  const complain = (parts) =>
    call('diagnosis.setComplaint', { symptom: '', time: '', host: '', job: '', ...parts });
  return { call, steps, suggested, complain };
}

const reasonsOf = ({ fromBundle }) => fromBundle.setAside.map(({ why }) => why);

describe('the answers of the bundle', () => {
  test('records fail or pass a step, and no sign of a fault is neither', async () => {
    const { call, steps } = await caseOf(SPOOL);
    const all = await steps();
    expect(Object.values(all).map(resultOf)).toEqual([
      'fail',
      'no-sign',
      'no-sign',
      'cannot-tell',
      null,
      'pass',
    ]);
    expect(all.spool).toMatchObject({
      advice: 'Empty it.',
      fromBundle: { evidence: [{ line: 1 }] },
    });
    expect(all.fan.fromBundle).toMatchObject({ answer: 'pass', basis: 'no-sign' });
    expect((await call('diagnosis.get')).collectNext).toEqual(['The agent log.']);
  });

  test("adding the missing file answers the step again, and the engineer's answers stay", async () => {
    const { call, steps } = await caseOf(SPOOL);
    const own = { answer: 'pass', note: 'Emptied on site.' };
    await call('checklist.answer', { checklist: 'acme-jobs', step: 'spool', ...own });
    await call('case.addText', { name: 'agent.log', text: logFiles(AGENT)['cn01/messages'] });
    const { spool, agent, firewall, last } = await steps();
    expect(spool).toMatchObject({ ...own, advice: null });
    expect(resultOf(agent)).toBe('no-sign');
    expect(agent.fromBundle.detail).toContain('None of the logs searched is from hn01.');
    expect([firewall.reached, last.reached]).toEqual([false, true]);
  });

  test("a log of another time than the incident's is asked for again", async () => {
    const { steps } = await caseOf([...SPOOL, ['cn01', -60 * DAY, 'started', 'acme-agent']]);
    const { agent } = await steps();
    expect([resultOf(agent), agent.collect]).toEqual(['cannot-tell', ['The agent log.']]);
  });

  test('a fault of another month is set aside, until the complaint is about it', async () => {
    const earlier = [
      ['hn01', -40 * DAY, 'fan failed'],
      ['hn01', -40 * DAY, 'refused', 'acme-agent'],
    ];
    const { steps, complain } = await caseOf([...earlier, ...SPOOL, ...AGENT]);
    const { fan, agent } = await steps();
    expect([fan, agent].map(resultOf)).toEqual(['set-aside', 'set-aside']);
    expect([fan, agent].flatMap(reasonsOf)).toEqual(['other-incident', 'elsewhere']);
    expect(fan.fromBundle.setAside[0].text).toContain('on hn01 at 2024-12-06 10:00:00 UTC');

    await complain({ time: new Date(START - 40 * DAY).toISOString() });
    const then = await steps();
    expect([then.spool, then.fan, then.agent].map(resultOf)).toEqual(['set-aside', 'fail', 'fail']);
  });

  test("another host's record fails a step only where it names a host of the incident", async () => {
    const resultWith = async (message) => {
      const { steps } = await caseOf([...SPOOL, ['cn01', -10 * MINUTE, message, 'acme-agent']]);
      return resultOf((await steps()).agent);
    };
    expect(await resultWith('refused by hn012')).toBe('set-aside');
    expect(await resultWith('refused by hn01')).toBe('fail');
  });

  test('an advisory of that time leaves the step to its command', async () => {
    const { driver } = await (await caseOf([...SPOOL, ['hn01', MINUTE, 'old driver']])).steps();
    expect([resultOf(driver), ...reasonsOf(driver)]).toEqual(['cannot-tell', 'advisory']);
    expect(driver.fromBundle.detail).toContain('Run the command');
  });

  test('a refuted match is cited, in place of no sign', async () => {
    const tested = ['fan test', 'fan failed'].map((message) => ['hn01', 2 * MINUTE, message]);
    const { fan } = await (await caseOf([...SPOOL, ...tested])).steps();
    expect(resultOf(fan)).toBe('set-aside');
    expect(fan.fromBundle.setAside).toMatchObject([{ why: 'refuted', citation: { line: 4 } }]);
  });

  test('a dismissed finding no longer fails its step, and is still mentioned', async () => {
    const { call, steps } = await caseOf(SPOOL);
    const [{ id }] = (await call('diagnosis.get')).findings;
    await call('finding.judge', { id, verdict: 'dismissed' });
    const { spool } = await steps();
    expect(resultOf(spool)).toBe('set-aside');
    expect(spool.fromBundle.setAside).toMatchObject([{ why: 'dismissed', finding: id }]);
  });

  test('a rule that holds in the incident is not run again', async () => {
    const { steps } = await caseOf(SPOOL);
    await steps('acme-nodes');
    const select = vi.spyOn(Inquiry.prototype, 'select');
    onTestFinished(() => select.mockRestore());
    await steps();
    const sought = JSON.stringify(select.mock.calls);
    expect(sought).toContain('licence is valid');
    expect(sought).not.toContain('spool is full');
  });

  test('the list is answered only for the checklists in hand', async () => {
    const { call, steps } = await caseOf(SPOOL);
    const listed = await call('checklists.list');
    const answered = listed.filter((each) => each.steps.some(({ fromBundle }) => fromBundle));
    expect(answered.map(({ id }) => id)).toEqual(['acme-jobs']);
    expect(resultOf((await steps('acme-nodes')).fan)).toBe('no-sign');
  });
});

describe('which checklists are offered', () => {
  test('harm that no rule explains suggests the one for that harm', async () => {
    const { call, suggested } = await caseOf([['hn01', 0, 'cn07 vanished']]);
    expect(await suggested()).toEqual(['acme-nodes']);
    expect((await call('diagnosis.get')).findings[0].checklists).toEqual(['acme-nodes']);
  });

  test("the complaint's words suggest one, and words that fit none do not", async () => {
    const { suggested, complain } = await caseOf(SPOOL);
    await complain({ symptom: 'Since Monday the rack shows red lights' });
    expect(await suggested()).toEqual(['acme-nodes', 'acme-jobs']);
    await complain({ symptom: 'The printer on that node jams' });
    expect(await suggested()).toEqual(['acme-jobs']);
  });

  test('a blue screen on Windows gets its checklist, and nothing of other products', async () => {
    const event = `<Event xmlns="http://schemas.microsoft.com/win/2004/08/events/event"><System>
      <Provider Name="EventLog"/><EventID>6013</EventID><Level>4</Level>
      <TimeCreated SystemTime="2025-01-15T10:00:00Z"/><Channel>System</Channel>
      <Computer>pc01</Computer></System></Event>`;
    const { call } = await engineOf({ 'pc01/System.xml': event });
    await call('diagnosis.setComplaint', { symptom: 'Blue screen', time: '', host: '', job: '' });
    const listed = await call('checklists.list');
    expect(listed[0]).toMatchObject({ id: 'windows-unexpected-restart', suggested: true });
    expect(listed.filter(({ id }) => !id.startsWith('windows-'))).toEqual([]);
    for (const { id } of listed) {
      const { steps } = await call('checklist.get', { id });
      expect(steps.flatMap(({ collect }) => collect).join()).not.toMatch(/hpc/i);
    }
  });

  test('one of a product that is not there has no answers, and is listed once it is started', async () => {
    const { call, steps } = await caseOf(SPOOL);
    const checklist = 'hpc-services-restart';
    const isListed = async () => (await call('checklists.list')).some(({ id }) => id === checklist);
    const all = Object.values(await steps(checklist));
    expect(all.filter(({ fromBundle, collect }) => fromBundle || collect.length > 0)).toEqual([]);
    expect(await isListed()).toBe(false);
    await call('checklist.answer', { checklist, step: all[0].id, answer: 'fail' });
    expect(await isListed()).toBe(true);
  });
});

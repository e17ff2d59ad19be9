import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/shared/time.ts';
import { bundleOf, engineOf, scratchDir } from '../support/cases.js';
import { CHANGES, START, logFiles, packFiles, routine, ruleOf } from './support.js';

const RULES = [
  ruleOf('acme-link', '"link is gone"', { title: 'The link is gone' }),
  ruleOf('acme-cable', [{ find: '"link is gone"' }, { find: '"cable pulled"', within: '1m' }], {
    title: 'The cable was pulled',
    displaces: ['acme-link'],
  }),
];

async function engineWith(lines) {
  const engine = await engineOf(logFiles(lines), { packsDir: join(scratchDir(), 'packs') });
  const { call } = engine;
  await call('packs.add', { path: bundleOf(packFiles({ rules: RULES, changes: CHANGES })) });
  const add = (more) =>
    call('case.addText', { name: 'more.log', text: Object.values(logFiles(more))[0] });
  const get = () => call('diagnosis.get');
  return { call, add, get, findings: async () => (await get()).findings };
}

const GONE = ['cn01', DAY, 'link is gone'];
const SAID = { verdict: 'confirmed', note: 'Seen on site' };

describe('a verdict and its note', () => {
  test('move to the finding that takes over their evidence, and say so', async () => {
    const { call, add, findings } = await engineWith([GONE]);
    await call('finding.judge', { id: (await findings())[0].id, ...SAID });
    await add([['cn02', DAY, 'cable pulled']]);
    expect(await findings()).toMatchObject([
      { rule: 'acme-cable', ...SAID, movedFrom: 'The link is gone' },
    ]);
    expect((await call('report.preview')).html).toContain('Seen on site');
  });

  test('stay with a finding that grows an earlier first record, and go to no other incident', async () => {
    const { call, add, findings } = await engineWith([GONE]);
    await call('finding.judge', { id: (await findings())[0].id, ...SAID });
    await add([DAY - MINUTE, 9 * DAY].map((time) => ['cn01', time, 'link is gone']));
    expect(await findings()).toMatchObject([
      { ...SAID, movedFrom: null, span: { from: START + DAY - MINUTE } },
      { verdict: null, note: '' },
    ]);
  });

  test('can be changed after they have moved, and leave nothing behind', async () => {
    const { call, add, findings } = await engineWith([GONE]);
    await call('finding.judge', { id: (await findings())[0].id, ...SAID });
    await add([['cn02', DAY, 'cable pulled']]);
    await call('finding.judge', { id: (await findings())[0].id, verdict: null });
    expect(await findings()).toMatchObject([{ verdict: null, note: SAID.note, movedFrom: null }]);
  });

  test('do not dismiss the better cause that replaces a dismissed one', async () => {
    const { call, add, findings } = await engineWith([GONE]);
    await call('finding.judge', { id: (await findings())[0].id, verdict: 'dismissed' });
    await add([['cn02', DAY, 'cable pulled']]);
    expect(await findings()).toMatchObject([
      { rule: 'acme-cable', verdict: null },
      { title: 'The link is gone', verdict: 'dismissed', noLongerFound: true },
    ]);
  });

  test('of a removed rule stay in view, and no new rule inherits them', async () => {
    const { call, findings } = await engineWith([['cn01', 0, 'tray is empty']]);
    const saved = { query: 'tray', literal: false, cause: 'Used up.', fix: 'Fill.' };
    await call('packs.saveSearch', { ...saved, title: 'Old' });
    await call('finding.judge', { id: (await findings())[0].id, ...SAID });
    await call('packs.remove', { id: 'saved-searches' });
    await call('packs.saveSearch', { ...saved, title: 'New' });
    expect(await findings()).toMatchObject([
      { title: 'New', verdict: null, note: '' },
      { title: 'Old', ...SAID, noLongerFound: true, evidence: [{ line: 1 }] },
    ]);
  });

  test('stay on a lead whatever the complaint', async () => {
    const { call, findings } = await engineWith([
      ...routine('hn01', 60),
      ['hn01', 30 * MINUTE, 'error: cannot lock the tray: access denied'],
      ['hn01', 50 * MINUTE, 'error: renewal failed: no such lease'],
    ]);
    const { id } = (await findings()).find(({ title }) => title.includes('tray'));
    await call('finding.judge', { id, ...SAID });
    await call('diagnosis.setComplaint', { time: '2025-01-15 10:50', symptom: 'lease' });
    expect(await findings()).toContainEqual(
      expect.objectContaining({ id, ...SAID, noLongerFound: false }),
    );
  });

  test("a rewritten part of the report follows its finding's evidence too", async () => {
    const { call, add, findings } = await engineWith([GONE]);
    await call('report.editPart', {
      id: `finding:${(await findings())[0].id}`,
      text: 'My own words',
    });
    await add([['cn01', DAY - MINUTE, 'link is gone']]);
    expect((await call('report.preview')).html).toContain('My own words');
  });
});

describe("the engineer's grouping", () => {
  const gone = (...times) => times.map((time) => ['cn01', time, 'link is gone']);
  const spans = ({ incidents }) =>
    incidents.map(({ span }) => [span.from - START, span.to - START]);

  test('an incident can be split, and the split taken back', async () => {
    const { call, get } = await engineWith(gone(0, MINUTE, 2 * MINUTE));
    await call('incident.split', { id: (await get()).incidents[0].id, time: START + MINUTE });
    expect(spans(await get())).toEqual([
      [MINUTE, 2 * MINUTE],
      [0, 0],
    ]);
    await call('incident.regroup');
    expect(spans(await get())).toEqual([[0, 2 * MINUTE]]);
  });

  test('a split that would change nothing is refused', async () => {
    const { call, get } = await engineWith(gone(0));
    const split = call('incident.split', { id: (await get()).incidents[0].id, time: START + HOUR });
    await expect(split).rejects.toThrow(/cannot be split/);
    expect((await get()).regrouped).toBe(false);
  });

  test('merged incidents stay merged as the case grows, and no note is lost', async () => {
    const { call, add, get } = await engineWith(gone(DAY, 3 * DAY));
    const { incidents, findings } = await get();
    for (const [at, { id }] of findings.entries())
      await call('finding.judge', { id, note: `Note ${at}` });
    await call('incident.merge', { ids: incidents.map(({ id }) => id) });
    await add(gone(DAY - MINUTE));
    const merged = await get();
    expect(spans(merged)).toEqual([[DAY - MINUTE, 3 * DAY]]);
    expect(
      merged.findings
        .map(({ note }) => note)
        .join('\n')
        .split('\n')
        .sort(),
    ).toEqual(['Note 0', 'Note 1']);
  });

  test('a complaint that nothing fits is said to be so', async () => {
    const { call, get } = await engineWith(gone(DAY));
    await call('diagnosis.setComplaint', { host: 'cn01' });
    expect((await get()).warnings).toEqual([]);
    await call('diagnosis.setComplaint', { host: 'cn01', time: '2025-03-01 10:00' });
    expect((await get()).warnings).toEqual([expect.stringContaining('fits every part')]);
  });

  test('a chosen incident comes first until a new complaint is made', async () => {
    const { call, get } = await engineWith(gone(DAY, 3 * DAY));
    const [first, second] = (await get()).incidents;
    await call('incident.choose', { id: second.id });
    expect((await get()).incidents[0]).toMatchObject({ id: second.id, chosen: true });
    await call('diagnosis.setComplaint', { host: 'cn01' });
    expect((await get()).incidents[0]).toMatchObject({ id: first.id, chosen: false });
  });
});

test('an outage keeps its rank when its cause is dismissed, and loses it with its lead', async () => {
  const { call, get } = await engineWith([
    ['hn01', 0, 'node cn07 is silent'],
    ['hn01', MINUTE, 'node cn07 answers again'],
    ['hn01', HOUR, 'node cn08 is silent'],
    ['hn01', HOUR + MINUTE, 'node cn08 answers again'],
    ['cn01', 2 * HOUR, 'link is gone'],
    ['cn01', 2 * HOUR, 'daemon gave up'],
  ]);
  const order = async () => (await get()).incidents.map(({ hosts }) => hosts[0]);
  for (const { id, hosts } of (await get()).findings) {
    if (hosts[0] !== 'cn07') await call('finding.judge', { id, verdict: 'dismissed' });
  }
  expect(await order()).toEqual(['cn01', 'cn07', 'cn08']);
});

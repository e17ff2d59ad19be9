import { expect, test } from 'vitest';
import {
  addPack,
  changeSavedRule,
  installedPacks,
  removePack,
  removeSavedRule,
  savedRules,
  saveSearchAsRule,
} from '../../src/main/packs/team/installed-packs.ts';
import { NO_SAVED_RULES } from '../../src/main/packs/team/saved-searches.ts';
import { bundleOf, engineOf, scratchDir } from '../support/cases.js';
import { bundlescope } from '../support/command-line.js';

const FAN = { query: 'fan', title: 'Fan {a}', severity: 'warning', cause: 'Dust.', fix: 'Clean.' };

test('a rule is listed as it was typed, and an edit changes only what it names', () => {
  const dir = scratchDir();
  const [id, other] = [saveSearchAsRule(dir, FAN), saveSearchAsRule(dir, FAN)];
  changeSavedRule(dir, { id, query: 'pump', fix: 'Run {b}.' });
  expect(savedRules(dir)).toHaveLength(2);
  expect(savedRules(dir)).toContainEqual({ ...FAN, id, query: 'pump', fix: 'Run {b}.' });
  expect(savedRules(dir)).toContainEqual({ ...FAN, id: other });
});

test('an edit with a wrong query is refused, and the rule stays', () => {
  const dir = scratchDir();
  const id = saveSearchAsRule(dir, FAN);
  expect(() => changeSavedRule(dir, { id, query: 'level:loud' })).toThrow(/A level is/);
  expect(savedRules(dir)).toEqual([{ ...FAN, id }]);
});

test('a new rule never gets the id of a removed one, even after the whole pack went', () => {
  const dir = scratchDir();
  const first = saveSearchAsRule(dir, FAN);
  removeSavedRule(dir, first);
  const second = saveSearchAsRule(dir, FAN);
  removePack(dir, 'saved-searches');
  expect(new Set([first, second, saveSearchAsRule(dir, FAN)]).size).toBe(3);
});

test('a numbered rule is edited in place, with what was added to it by hand', () => {
  const dir = scratchDir();
  const rule = `- id: saved-1
  title: Fan on {host}
  when: [{ find: fan, count: 3 }]
  cause: Dust.
  confirm: [Listen.]
  fix: [Open it., Clean it.]
  verify: [Listen again.]
  sources: [A search saved by an engineer]
`;
  addPack(dir, bundleOf({ ...NO_SAVED_RULES, 'rules/saved-1.yaml': rule }));
  changeSavedRule(dir, { ...savedRules(dir)[0], query: 'pump' });
  expect(installedPacks(dir).knowledge.rules.at(-1)).toMatchObject({
    id: 'saved-1',
    title: 'Fan on {host}',
    when: [{ find: 'pump', count: 3 }],
    fix: [{ text: 'Open it.' }, { text: 'Clean it.' }],
  });
});

test("the open case's findings follow an edit and a removal", async () => {
  const { call } = await engineOf({ 'a.txt': 'the fan stopped\n' }, { packsDir: scratchDir() });
  const id = await call('packs.saveSearch', FAN);
  const titles = async () =>
    (await call('diagnosis.get')).findings
      .filter(({ rule }) => rule === id)
      .map(({ title }) => title);
  await call('packs.changeRule', { id, title: 'A fan stands still' });
  expect(await titles()).toEqual(['A fan stands still']);
  await call('packs.removeRule', { id });
  expect(await titles()).toEqual([]);
});

test('the command line lists, edits and removes a rule', () => {
  const dir = scratchDir();
  const id = saveSearchAsRule(dir, FAN);
  const rule = (...args) => bundlescope('rule', ...args, '--packs', dir);
  expect(rule('edit', id, '--severity', 'critical').status).toBe(0);
  expect(rule('edit', id, '--title', ' ').stderr).toMatch(/--title cannot be empty/);
  expect(JSON.parse(rule('list', '--json').stdout)).toEqual([{ ...FAN, id, severity: 'critical' }]);
  expect(rule('remove', id).status).toBe(0);
  expect(rule('remove', id).stderr).toMatch(/No saved rule has the id/);
});

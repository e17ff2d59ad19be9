import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { runRule } from '../../src/main/diagnose/rules/run-rule.ts';
import { scratchCorpusIn } from '../../src/main/engine/case/scratch-corpus.ts';
import { Inquiry } from '../../src/main/evidence/inquiry.ts';
import { observations } from '../../src/main/evidence/observations.ts';
import { Knowledge } from '../../src/main/packs/knowledge.ts';
import { Pack } from '../../src/main/packs/pack.ts';
import { unindexed } from '../../src/main/store/index/readings.ts';
import { packFiles, ruleOf } from './support.js';

const LAYOUT = {
  id: 'vols',
  title: 'Volumes',
  subject: { kind: 'device', field: 'Name' },
  table: { has: ['Name', 'Size'] },
};

const VOLUMES = `Name|Size|Free|Use|Until
a|2G|1,5G|25%|2025-01-10
b|1,024 kB|10K|99%|2025-02-01 08:00
c|-|-|-|01/02/2025
`;
const FILES = { 'hn01/vols.txt': VOLUMES, 'hn01/date.txt': 'Wed Jan 15 10:00:00 UTC 2025\n' };

function knowledgeOf(rules, layout = LAYOUT) {
  const tables = stringify({ version: 1, layouts: [layout] });
  return new Knowledge([new Pack({ ...packFiles({ rules }), 'tables.yaml': tables })]);
}

const rowsWhere = (where) => ({ find: 'source:vols', where: { Name: '(?<name>.+)', ...where } });

function titleOf(when, files = FILES) {
  const knowledge = knowledgeOf([ruleOf('r', when, { title: '{name}' })]);
  return scratchCorpusIn(tmpdir(), knowledge)(files, async (corpus) => {
    const { findings } = await runRule(new Inquiry(corpus, knowledge), knowledge.rules[0]);
    return findings[0]?.title;
  });
}

test.each([
  [{ Use: { from: 99 } }, 'b'],
  [{ Use: { above: '99%' } }, undefined],
  [{ Free: { from: '50% of {Size}' } }, 'a'],
  [{ Use: { not: '\\d+%' }, Missing: { not: 'x' } }, 'c'],
  [{ Size: { unlike: '{Free}' }, line: { from: 3 } }, 'b'],
  [{ Until: { below: 'now' } }, 'a'],
  [{ Until: { from: 'now', below: 'now+30d' } }, 'b'],
  [{ Until: { below: '2025-03-01' } }, 'a, b and c'],
])('where %j finds %s', async (where, names) => {
  expect(await titleOf([rowsWhere(where)])).toBe(names);
});

test('nothing has expired where the time of collection is not known', async () => {
  const when = [rowsWhere({ Until: { below: 'now' } })];
  expect(await titleOf(when, { 'hn01/vols.txt': VOLUMES })).toBeUndefined();
});

test('a later clause compares with a value of each match', async () => {
  const first = { ...rowsWhere({ Size: '(?<size>.+)' }), as: 'own' };
  const larger = { find: 'source:vols', where: { Size: { above: '{own.size}' } } };
  expect(await titleOf([first, larger])).toBe('b');
});

test('a limit that is no number, date or value is refused with its line', () => {
  const rules = [ruleOf('r', [rowsWhere({ Use: { from: 'soon' } })])];
  expect(() => knowledgeOf(rules).rules).toThrow(/yaml:\d+: from: Use a number/);
});

test('rows are listed by their kind of subject, and read again when layouts change', async () => {
  const knowledge = knowledgeOf([]);
  await scratchCorpusIn(tmpdir(), knowledge)(FILES, async (corpus) => {
    const namesOf = async (kind) =>
      [...(await observations(corpus, knowledge, { kind }))].map(({ name }) => name);
    expect(await namesOf('device')).toEqual(['a', 'b', 'c']);
    expect(await namesOf('job')).toEqual([]);
    const stale = ({ digests }) => unindexed(corpus.caseDir, { files: {} }, digests);
    expect(stale(knowledge)).toEqual([]);
    expect(stale(knowledgeOf([], { ...LAYOUT, id: 'other' }))).toHaveLength(2);
  });
});

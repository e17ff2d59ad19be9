import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { describe, expect, test } from 'vitest';
import { builtInKnowledge } from '../../src/main/packs/knowledge.ts';
import { unindexed } from '../../src/main/store/index/readings.ts';
import { bundleOf, caseOf, engineOf, scratchDir, search } from '../support/cases.js';
import { bundlescope } from '../support/command-line.js';
import { eventsXml } from '../support/event-xml.js';
import { nodeRegistry } from '../support/lost-task.js';

const manifest = (id) => stringify({ schema: 1, id, title: 'Acme', version: '1.0.0' });
const packOf = (files, id = 'acme') => bundleOf({ 'pack.yaml': manifest(id), ...files });

const eventsYaml = (text, provider = 'Acme', id = 7) =>
  stringify({ version: 1, providers: [{ names: [provider], events: { [id]: text } }] });

const SCM = 'Service Control Manager';
const LOGS = {
  'hn01/System.xml': eventsXml([
    { provider: 'Acme', id: 7, data: ['render', '41001'] },
    { provider: SCM, id: 7022, data: ['Spooler'] },
    { provider: SCM, id: 7034, data: ['Spooler', '1'] },
  ]),
  'hn01/messages': '2024-03-05T10:21:00Z hn01 acmed[7]: worker blender is up\n',
};

const CODES = 'version: 1\nwin32:\n  41001: [ACME_NO_SEAT, no licence is free]\n';

const eventMessages = async (openCase) =>
  (await search(openCase, 'file:*System.xml')).map(({ message }) => message);

describe("a team's event texts and codes", () => {
  test.each([0, 1])('word the events that are read with %i worker threads', async (threads) => {
    const events = eventsYaml('Queue {1} stopped with {2:error}');
    const packsDir = packOf({ 'events.yaml': events, 'codes.yaml': CODES });
    expect(await eventMessages(await caseOf(LOGS, { packsDir, threads }))).toContain(
      'Queue render stopped with error 41001, ACME_NO_SEAT (no licence is free)',
    );
  });

  test("win for one event, and leave the provider's others as they were", async () => {
    const packsDir = packOf({ 'events.yaml': eventsYaml('{1} hangs', SCM, 7022) });
    expect((await eventMessages(await caseOf(LOGS, { packsDir }))).slice(1)).toEqual([
      'Spooler hangs',
      'Service Spooler ended unexpectedly (count: 1)',
    ]);
  });

  test('are not needed in a pack that replaces the built-in one for Windows', async () => {
    const openCase = await caseOf(LOGS, { packsDir: packOf({}, 'windows') });
    expect(await eventMessages(openCase)).toContain('Service Spooler got stuck while starting');
  });

  test('take effect in the open case as the pack is added and removed', async () => {
    const { call } = await engineOf(LOGS, { packsDir: scratchDir() });
    const found = async () => (await call('search.run', { query: '"render is full"' })).count;
    await call('packs.add', { path: packOf({ 'events.yaml': eventsYaml('{1} is full') }) });
    expect(await found()).toBe(1);
    await call('packs.remove', { id: 'acme' });
    expect(await found()).toBe(0);
  });

  test('have only the files with events read again, when a case is next opened', async () => {
    const packsDir = packOf({});
    const { call, dir } = await engineOf(LOGS, { packsDir });
    writeFileSync(join(packsDir, 'events.yaml'), eventsYaml('{1} is full'));
    await call('case.open', { dir, create: false });
    expect((await call('search.run', { query: '"render is full"' })).count).toBe(1);
    const digests = { ...builtInKnowledge().digests, eventTexts: 'other texts' };
    const outdated = unindexed(dir, { files: {}, hosts: {} }, digests);
    expect(outdated.map(({ path }) => path)).toEqual(['bundle/hn01/System.xml']);
  });

  test('explain a code in a record', async () => {
    const files = { 'out.txt': 'Win32 error 41001\n' };
    const { call } = await engineOf(files, { packsDir: packOf({ 'codes.yaml': CODES }) });
    const { codes } = await call('record.detail', { file: 'bundle/out.txt', line: 1, around: 0 });
    expect(codes).toMatchObject([{ name: 'ACME_NO_SEAT' }]);
  });
});

describe("a team's history.yaml", () => {
  test("marks a service's start in the open case", async () => {
    const { call } = await engineOf(LOGS, { packsDir: scratchDir() });
    const starts = async () =>
      (await call('history.transitions')).transitions.filter(({ kind }) => kind === 'start');
    expect(await starts()).toEqual([]);
    const capture = 'worker (?<name>\\w+)';
    const example = { 'hn01/messages': LOGS['hn01/messages'] };
    const changes = [{ find: '"is up"', capture, subject: 'service', state: 'started', example }];
    const path = packOf({ 'history.yaml': stringify({ changes }) });
    await call('packs.add', { path });
    expect(await starts()).toMatchObject([{ service: 'blender' }]);
  });
});

describe("a team's workbench.yaml", () => {
  test('names settings that differ between any two machines', async () => {
    const files = {
      'CN01/node.reg': nodeRegistry('CN01', { Seat: 'left' }),
      'CN02/node.reg': nodeRegistry('CN02', { Seat: 'right' }),
    };
    const packsDir = packOf({ 'workbench.yaml': "version: 1\nidentity: ['Seat$']\n" });
    const { call } = await engineOf(files, { packsDir });
    const sides = { left: { hosts: ['CN01'] }, right: { hosts: ['CN02'] }, filter: 'Seat' };
    expect((await call('settings.diff', sides)).differences).toMatchObject([{ kind: 'always' }]);
  });
});

describe('pack test', () => {
  const EVENTS = 'providers:\n  - names: [Acme]\n    events:\n      1: Fine\n';

  test.each([
    ['events.yaml', `${EVENTS}      2: 'Queue {a b}'\n`, /events.yaml:6: .*A blank is/],
    ['events.yaml', `${EVENTS}      two: Fine\n`, /events.yaml:6: .*Use a number/],
    ['codes.yaml', 'hresult:\n  1: [A_B, a]\n  0x80040001: [low, a]\n', /codes.yaml:4: .*a name/],
    ['workbench.yaml', "identity:\n  - fine\n  - '(a'\n", /workbench.yaml:4: .*Invalid regular/],
  ])('names the line of a fault in %s', (file, text, message) => {
    const result = bundlescope('pack', 'test', packOf({ [file]: `version: 1\n${text}` }));
    expect(result.stdout + result.stderr).toMatch(message);
    expect(result.status).toBe(1);
  });

  test("reads a rule's examples with the pack's own event texts", () => {
    const files = { 'hn01/a.xml': { events: [{ provider: 'Acme', id: 7, values: ['render'] }] } };
    const rule = {
      id: 'acme-full',
      title: '{message}',
      symptom: true,
      when: [{ find: 'source:Acme event:7' }],
      examples: [
        { expect: 'found', shows: 'render is full', files },
        { expect: 'not-found', files: { 'hn01/a.log': 'Fine' } },
      ],
    };
    const pack = { 'events.yaml': eventsYaml('{1} is full'), 'rules/a.yaml': stringify([rule]) };
    expect(bundlescope('pack', 'test', packOf(pack)).stdout).toMatch(/1 rule passed/);
  });
});

test("a team's pack adds to what to collect, takes nothing away and brings no script", async () => {
  const { call } = await engineOf(LOGS, { packsDir: scratchDir() });
  const add = (id, keys = {}) =>
    call('packs.add', { path: bundleOf({ 'pack.yaml': manifest(id) + stringify(keys) }) });
  const before = await call('packs.whatToCollect');
  expect(before.lists.map(({ title }) => title)).toContain('PBS');

  const collect = { title: 'Acme', items: [{ what: 'The nodes', how: 'acmectl nodes' }] };
  await add('acme', { collect });
  await add('pbs', { runsOn: 'linux' });
  expect(await call('packs.whatToCollect')).toEqual({
    lists: [...before.lists, { pack: 'acme', ...collect }],
    collectors: before.collectors,
  });
  const collector = { script: 'acme.sh', title: 'For Acme' };
  await expect(add('acme', { collector })).rejects.toThrow('The app has no such script');
});

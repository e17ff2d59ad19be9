import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Case } from '../../src/main/engine/case/case.ts';
import { tarOf, zipOf } from '../support/archives.js';
import { bundleOf, caseOf, caseOfInputs, engineOf, search } from '../support/cases.js';
import { START, lines, traceLine, traceLog } from '../support/logs.js';

const outcomes = ({ corpus }) =>
  corpus.files.map(({ path, format, status, records }) => [path, format, status, records]);

test('every file ends with a status, and bad ones do not fail the case', async () => {
  const packed = gzipSync(traceLog(30_000));
  const openCase = await caseOf({
    'a.log': traceLog(3),
    'cut.log.gz': packed.subarray(0, packed.length >> 1),
    'empty.txt': '',
    'program.exe': Buffer.from('MZ\x90\0\x03\0\0\0\x04\0\0\0\xff\xff\0\0\xb8\0\0\0', 'latin1'),
  });
  expect(outcomes(openCase)).toEqual([
    ['bundle/a.log', 'hpctrace', 'read', 3],
    ['bundle/cut.log.gz', 'hpctrace', 'partial', expect.toSatisfy((count) => count > 10_000)],
    ['bundle/empty.txt', 'empty', 'read', 0],
    ['bundle/program.exe', 'binary', 'skipped', 0],
  ]);
  expect(openCase.corpus.files.map(({ reason }) => reason !== null)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

test('a case reopens whole after its bundle has gone', async () => {
  const zip = join(
    bundleOf({ 'logs.zip': await zipOf({ 'HN01/a.log': traceLog(50) }) }),
    'logs.zip',
  );
  const sha256 = createHash('sha256').update(readFileSync(zip)).digest('hex');
  const dir = `${zip}.case`;
  const first = new Case(dir, { create: true, threads: 2 });
  await first.add([{ diskPath: zip }]);
  await first.close();
  rmSync(zip);

  const again = new Case(dir, { threads: 0 });
  expect(again.inputs).toMatchObject([{ name: 'logs.zip', sha256 }]);
  expect(await search(again, '"task 49"')).toMatchObject([
    { file: 'logs.zip/HN01/a.log', line: 50 },
  ]);
  await again.close();
});

test('inputs of one name stay apart', async () => {
  const inputs = ['one', 'two'].map((text) => join(bundleOf({ 'a.txt': text }), 'a.txt'));
  expect(outcomes(await caseOfInputs(inputs)).map(([path]) => path)).toEqual([
    'a (2).txt',
    'a.txt',
  ]);
});

test('a folder added again doubles nothing, and keeps both states of a file that changed', async () => {
  const bundle = bundleOf({ 'same.txt': 'same\n', 'grown.txt': 'old\n' });
  const openCase = await caseOfInputs([bundle]);
  appendFileSync(join(bundle, 'grown.txt'), 'more\n');
  writeFileSync(join(bundle, 'new.txt'), 'new\n');
  await openCase.add([{ diskPath: bundle }]);
  await openCase.add([{ diskPath: bundle }]);
  expect(outcomes(openCase).map(([path, , , records]) => [path, records])).toEqual([
    ['bundle/grown (2).txt', 2],
    ['bundle/grown.txt', 1],
    ['bundle/new.txt', 1],
    ['bundle/same.txt', 1],
  ]);
});

test('links lead to files inside the bundle, and nowhere else', async () => {
  const link = (name, linkname) => [name, '', { type: 'symlink', linkname }];
  const tar = await tarOf([
    ['real/a.txt', 'text\n'],
    link('folder', 'real'),
    link('in', 'folder/a.txt'),
    link('out', '/etc/hostname'),
  ]);
  const { corpus } = await caseOf({ 'b.tar': tar });
  expect(corpus.follow('bundle/b.tar/in').path).toBe('bundle/b.tar/real/a.txt');
  expect(corpus.fileAt('bundle/b.tar/out')).toMatchObject({ status: 'skipped', records: 0 });
});

test('a locked archive waits for the right password', async () => {
  const { call } = await engineOf({
    'a.txt': 'open\n',
    'b.zip': await zipOf({ 'c.txt': 'shut\n' }, { password: 'right' }),
  });
  await call('case.unlock', { password: 'wrong' });
  expect(await call('case.summary')).toMatchObject({ locked: ['bundle/b.zip'], records: 1 });
  await call('case.unlock', { password: 'right' });
  expect(await call('case.summary')).toMatchObject({
    locked: [],
    records: 2,
    files: { skipped: 0 },
  });
});

test('a converted log replaces its raw one', async () => {
  const openCase = await caseOf({ 'HN01/HpcScheduler_000007.bin': Buffer.alloc(64, '\x01\0\0\0') });
  const raw = () => openCase.corpus.fileAt('bundle/HN01/HpcScheduler_000007.bin');
  expect(raw()).toMatchObject({ format: 'hpc-bin', status: 'skipped' });
  const result = bundleOf({ 'hpc-converted/bundle/HN01/HpcScheduler_000007.log': traceLog(1) });
  await openCase.add([{ diskPath: join(result, 'hpc-converted') }]);
  expect(raw()).toMatchObject({ status: 'read', reason: expect.stringContaining('Replaced by') });
});

test('the log lines in pasted text are found', async () => {
  const { call } = await engineOf({});
  const text = lines(
    'Hello, we see this:',
    `Line 12: ${traceLine(START, 'No commit', { level: 'e' })}`,
  );
  await call('case.addText', { name: 'mail', text });
  const found = await call('search.first', { request: { query: 'level:error' }, limit: 9 });
  expect(found).toMatchObject([{ file: 'mail', line: 2, time: START, message: 'No commit' }]);
});

test('reading can be cancelled, and resumed', async () => {
  const bundle = bundleOf({ 'a.log': traceLog(40_000) });
  const { call } = await engineOf({}, { threads: 2 });
  const adding = call('case.add', { inputs: [bundle] }).catch((error) => error.name);
  await expect
    .poll(async () => (await call('case.summary')).unfinished, { interval: 5 })
    .toEqual([bundle]);
  await call('job.cancel');
  expect(await adding).toBe('AbortError');
  await call('case.add', { inputs: [bundle] });
  expect(await call('case.summary')).toMatchObject({ unfinished: [], records: 40_000 });
});

test('files with the same text are each read as their own names ask', async () => {
  const [release, hosts] = ['VERSION_ID="9.3"\n', '10.0.0.7 cn07\n'];
  const files = { 'a.txt': release, 'b-release': release, 'c.txt': release };
  const { corpus } = await caseOf({ ...files, hosts, 'notes.txt': hosts });
  const formats = corpus.files.map(({ format }) => format);
  expect(formats).toEqual(['text', 'os-release', 'text', 'hosts', 'text']);
});

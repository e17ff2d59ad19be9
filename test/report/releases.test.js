import { hash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { releasePage } from '../../src/main/report/on-site/release-page.ts';
import { writePdf } from '../../src/main/report/writers/pdf.ts';
import { reporterOf } from './incident.js';
import { hasPdfToText, pagesOf } from './pdf-text.js';

const sha256Of = (file) => hash('sha256', readFileSync(file));

test('every export leaves a record, which no undo takes back and the case keeps', async () => {
  const { call, folder, dir } = await reporterOf();
  const at = (name) => join(folder, name);
  const request = { query: 'exception' };
  await call('redaction.choose', { values: ['10.20.30.40'], choice: 'keep' });
  await call('redaction.saveProfile', { out: at('site.yaml') });
  await call('report.write', { out: at('a.md'), preparedBy: 'Engineer', approvedBy: 'Officer' });
  await call('report.write', { out: at('b.md'), audience: 'on-site' });
  await call('search.export', { request, out: at('c.csv') });
  await call('search.export', { request, out: at('d.csv'), redacted: false });
  await call('redaction.writeCopy', { out: at('e.zip') });
  await call('aliasKey.write', { out: at('f.csv') });
  await call('case.undo');
  await call('case.open', { dir, create: false });

  const records = await call('releases.list');
  expect(records.map((each) => [each.number, each.kind, each.audience, each.treatment])).toEqual([
    [1, 'report', 'off-site', 'aliased'],
    [2, 'report', 'on-site', 'secrets-masked'],
    [3, 'records', 'off-site', 'aliased'],
    [4, 'records', 'on-site', 'unredacted'],
    [5, 'copy', 'off-site', 'aliased'],
    [6, 'alias-key', 'on-site', 'secrets-masked'],
  ]);
  for (const { output, profileSha256, passedWords } of records) {
    expect(output.sha256).toBe(sha256Of(at(output.name)));
    expect(profileSha256).toBe(sha256Of(at('site.yaml')));
    expect(passedWords).toEqual(['10.20.30.40']);
  }
  expect(records[0]).toMatchObject({ preparedBy: 'Engineer', approval: { name: 'Officer' } });
  expect(records[3]).toMatchObject({
    preparedBy: userInfo().username,
    approval: null,
    contents: '1 record, for the query exception',
  });
});

test('a record holds no secret, be it in the incident or in a query', async () => {
  const messages = [
    '2025-01-15T10:00:00Z lx01 app[1]: error: cannot log in with password=Tr0ub4dor77',
    "2025-01-15T10:00:05Z lx01 systemd[1]: app.service: Failed with result 'exit-code'.",
  ].join('\n');
  const { call, bytesOf, folder } = await reporterOf({ messages });
  await bytesOf('md');
  const [record] = await call('releases.list');
  expect(record.contents).toMatch(/^The incident of 2025-01-15T10:00:0/);
  const order = { request: { query: 'Tr0ub4dor77 lx01' }, out: join(folder, 'a.csv') };
  await call('search.export', order);
  await call('search.export', { ...order, redacted: false });
  const records = await call('releases.list');
  expect(records.slice(1).map(({ contents }) => contents.split('query ')[1])).toEqual([
    '[secret] host-1-01',
    '[secret] lx01',
  ]);
  expect(JSON.stringify(records)).not.toContain('Tr0ub4dor77');
});

test('an export that cannot take its name leaves no record', async () => {
  const { call, folder } = await reporterOf({ 'a.txt': 'a\n' });
  const out = join(folder, 'report.md');
  mkdirSync(out);
  await expect(call('report.write', { out })).rejects.toThrow('could not be written');
  expect(await call('releases.list')).toEqual([]);
});

test('a release is approved once, and its page says by whom', async () => {
  const { call, folder, bytesOf } = await reporterOf({ 'a.txt': 'a\n' });
  const report = await bytesOf('md');
  const approve = (number, name) => call('releases.approve', { number, name });
  await approve(1, 'Officer');
  await expect(approve(1, 'Another')).rejects.toThrow('Officer has approved release 1 already');
  await expect(approve(2, 'Officer')).rejects.toThrow('no release record 2');
  const out = join(folder, 'record.html');
  await call('releases.writePage', { number: 1, out });
  const page = readFileSync(out, 'utf8');
  expect(page).toContain(hash('sha256', report));
  expect(page).toContain('<td>Approved by</td><td>Officer');
  expect(await call('releases.list')).toHaveLength(1);
});

test.skipIf(!hasPdfToText)(
  'the fullest record prints as one page, and counts what it leaves out',
  async () => {
    const long = 'Wide Manifold Name '.repeat(30);
    const many = Array.from({ length: 900 }, (_, at) => `WORKGROUP${at}`);
    const sha256 = 'd'.repeat(64);
    const record = {
      number: 1,
      time: 0,
      kind: 'records',
      audience: 'off-site',
      treatment: 'aliased',
      contents: long,
      output: { name: long, bytes: 1, sha256 },
      inputs: many.map((name) => ({ name, sha256 })),
      profileSha256: sha256,
      passedWords: many,
      passedMarkings: many,
      preparedBy: long.slice(0, 100),
      approval: { name: long.slice(0, 100), time: 0 },
      writtenWith: '0.1.0',
    };
    const pages = pagesOf((await writePdf(releasePage(long, record))).bytes);
    expect(pages).toEqual([expect.stringMatching(/Words \(900\).*and\s\d+\smore/s)]);
  },
);

import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { Case } from '../../src/main/engine/case/case.ts';
import { contentDb } from '../../src/main/store/sqlite/connections.ts';
import { bundleOf, engineOf } from '../support/cases.js';
import { traceLog } from '../support/logs.js';

const citation = { file: 'bundle/HN01/a.log', line: 1, text: 'pinned', host: 'HN01', time: null };

async function closedCase() {
  const { call, dir } = await engineOf({ 'HN01/a.log': traceLog(9000) });
  await call('pins.addRecord', { citation });
  await call('case.close');
  return { call, dir };
}

function runSql(path, sql) {
  const db = new DatabaseSync(path);
  db.exec(sql);
  db.close();
}

const zeroMiddle = (path) => {
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0, bytes.length >> 2, bytes.length - (bytes.length >> 3)));
};

test.each([
  ['missing', (path) => rmSync(path)],
  ['no database', (path) => writeFileSync(path, 'x'.repeat(9999))],
  ['zeroed in the middle', zeroMiddle],
  [
    'short of filter bits',
    (path) => runSql(path, 'UPDATE filters SET bits = zeroblob(length(bits))'),
  ],
  ["short of its groups' filters", (path) => runSql(path, 'DELETE FROM groupFilters')],
  ['from another release', (path) => runSql(path, 'PRAGMA user_version = 999')],
])('an index that is %s is made again, and the work stays', async (_, damage) => {
  const { call, dir } = await closedCase();
  damage(join(dir, 'index.sqlite'));
  await call('case.open', { dir, create: false });
  expect(await call('search.run', { query: 'finished' })).toMatchObject({ count: 9000 });
  expect(await call('pins.list')).toMatchObject([{ citation }]);
});

test.each(['work.sqlite', 'content.sqlite'])(
  'a newer %s is refused and left as it is',
  async (name) => {
    const { call, dir } = await closedCase();
    runSql(join(dir, name), 'PRAGMA user_version = 999');
    const before = readFileSync(join(dir, name));
    await expect(call('case.open', { dir, create: false })).rejects.toThrow(/newer Bundlescope/);
    expect(readFileSync(join(dir, name)).equals(before)).toBe(true);
  },
);

test('a case that is open cannot be opened for changes again', async () => {
  const { dir } = await engineOf({});
  expect(() => new Case(dir)).toThrow(/open in another Bundlescope/);
});

test("somebody's folder is not made into a case", () => {
  const dir = bundleOf({ 'thesis.docx': 'mine' });
  expect(() => new Case(dir, { create: true })).toThrow(/holds other files/);
  expect(readdirSync(dir)).toEqual(['thesis.docx']);
});

test('a full disk says so, and reading goes on once there is room', async () => {
  const { call, dir } = await engineOf({});
  const inputs = [bundleOf({ 'a.log': traceLog(90_000) })];
  contentDb(dir).get('PRAGMA max_page_count = 12');
  await expect(call('case.add', { inputs })).rejects.toThrow(/disk is full/);
  expect(await call('case.summary')).toMatchObject({ unfinished: inputs, records: 0 });
  contentDb(dir).get('PRAGMA max_page_count = 99999');
  await call('case.add', { inputs });
  expect(await call('case.summary')).toMatchObject({ unfinished: [], records: 90_000 });
});

test('a case that cannot be written says so', async () => {
  const { call, dir } = await engineOf({});
  contentDb(dir).get('PRAGMA query_only = ON');
  await expect(call('case.addText', { name: 'a', text: 'a' })).rejects.toThrow(/read-only/);
});

test('a file that vanishes midway is listed as not read, and is read when it is back', async () => {
  const bundle = bundleOf({ 'a.txt': 'a\n', 'b.txt': 'b\n' });
  const { call } = await engineOf({}, { threads: 1 });
  const adding = call('case.add', { inputs: [bundle] });
  await expect
    .poll(async () => (await call('case.summary')).unfinished, { interval: 1 })
    .toEqual([bundle]);
  rmSync(join(bundle, 'b.txt'));
  await adding;
  expect((await call('files.list')).map(({ status }) => status)).toEqual(['read', 'skipped']);
  writeFileSync(join(bundle, 'b.txt'), 'b\n');
  await call('case.add', { inputs: [bundle] });
  expect((await call('files.list')).map(({ records }) => records)).toEqual([1, 1]);
});

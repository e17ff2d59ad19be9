import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeCopy } from '../../src/main/engine/export/redaction.ts';
import { placesAsLines } from '../../src/main/survey/recorded-places.ts';
import { caseOf, caseOfInputs, scratchDir, search } from '../support/cases.js';
import { hasReference, referencePath } from '../support/reference.js';

const YEARLESS = 'Jun  3 09:15:00 wexford cron[1]: one\nJun  3 09:16:00 plover cron[1]: two\n';

async function reopenedCopyOf(original) {
  const out = join(scratchDir(), 'copy.zip');
  await original.job((job) => writeCopy(original, job, out));
  return caseOfInputs([out]);
}

const timesOf = async (openCase) =>
  (await search(openCase, '')).map(({ time }) => time).filter((time) => time !== null);

describe('a redacted copy is read as its original was', () => {
  test("though an alias makes a file's name start like a host's", async () => {
    const original = await caseOf({
      'a/messages': '2019-06-04T10:00:00+09:00 wexford cron[1]: from wexford\n',
      'b/messages': '2024-06-04T10:00:00-05:00 plover cron[1]: from plover\n',
      'c/messages': '2024-06-04T10:00:00-05:00 dunlin cron[1]: from dunlin\n',
      'wexford_remote.log': YEARLESS,
    });
    const copy = await reopenedCopyOf(original);
    expect(await timesOf(copy)).toEqual(await timesOf(original));
    expect(copy.corpus.files.find(({ path }) => path.endsWith('remote.log')).host).toBeNull();
  });

  test("though the input's own name is now a folder's", async () => {
    const copy = await reopenedCopyOf(await caseOf({ 'a.txt': 'one\n' }));
    expect(copy.corpus.hosts).toEqual([]);
  });

  test('and still asks for a year that was a guess', async () => {
    const copy = await reopenedCopyOf(await caseOf({ messages: YEARLESS }));
    const { assumptions } = copy.corpus.files.find(({ format }) => format === 'syslog');
    expect(assumptions).toContainEqual(expect.objectContaining({ about: 'year', open: true }));
  });

  test('in a zone that names no city', async () => {
    const original = await caseOf({
      'h1/etc/timezone': 'Europe/Berlin\n',
      'h1/messages': 'Jun  3 09:15:00 h1 cron[1]: one\n',
    });
    expect(JSON.stringify(original.corpus.files)).toContain('Berlin');
    const copy = await reopenedCopyOf(original);
    expect(await search(copy, 'Berlin')).toEqual([]);
    expect(await timesOf(copy)).toEqual(await timesOf(original));
  });

  test.skipIf(!hasReference)('for real syslogs of many hosts in one folder', async () => {
    const original = await caseOfInputs([referencePath('samples/syslog')]);
    expect(await timesOf(await reopenedCopyOf(original))).toEqual(await timesOf(original));
  });
});

test('a damaged row of the notice leaves its file to the usual guesses', async () => {
  const [heading] = placesAsLines(new Map());
  const rows = ['{"path":"a.log","year":2011', '{"path":"b.log","zone":"Nowhere"}'];
  const { corpus } = await caseOf({
    'REDACTED.txt': [heading, ...rows, '{"path":"c.log","year":2011}'].join('\n'),
    ...Object.fromEntries(['a.log', 'b.log', 'c.log'].map((name) => [name, YEARLESS])),
  });
  const recorded = corpus.files.filter(({ assumptions }) =>
    assumptions.some(({ reason }) => reason.includes('REDACTED.txt')),
  );
  expect(recorded.map(({ path }) => path)).toEqual(['bundle/c.log']);
});

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Passages } from '../../src/main/redact/read/passages.ts';
import { readProfile, withChoice, writeProfile } from '../../src/main/redact/profile.ts';
import { writeExport } from '../../src/main/redact/write-export.ts';
import { redactorFor } from '../support/redactors.js';

const FILES = { 'a.log': 'NodeName=wexfordhn01.fabrikam.com\nUser=test\nStoragePass=Gl4dTidy\n' };

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'redactor-'))));
afterEach(() => rmSync(folder, { recursive: true }));

describe('context', () => {
  test('a line of a key file is masked whole', () => {
    const citation = {
      file: 'hn01/etc/munge/munge.key',
      line: 1,
      text: 'plain words',
      host: null,
      time: null,
    };
    expect(redactorFor({}).citation(citation).text).toBe('[secret]');
  });

  test("a field's name marks its value, in the record's text too", () => {
    const fields = [{ name: 'TargetUserName', value: 'backup' }];
    const text = 'The backup failed.\nbackup';
    const record = {
      file: 'a.evtx',
      host: null,
      source: null,
      message: 'The backup failed.',
      text,
      fields,
      alsoIn: [],
    };
    expect(redactorFor({}).record(record)).toMatchObject({
      message: 'The backup failed.',
      text: 'The backup failed.\nuser-1',
      fields: [{ name: 'TargetUserName', value: 'user-1' }],
    });
  });

  test('a key block or a registry key is never cut between passages', () => {
    const taken = [];
    const passages = new Passages((passage) => taken.push(passage));
    const filler = 'nothing to see\n'.repeat(20_000);
    const lines = [
      `${filler}-----BEGIN PRIVATE KEY-----\nAAAA\n`,
      'BBBB\n-----END PRIVATE KEY-----\n',
      `${filler}[HKEY_USERS\\A]\n"a"="b"\n`,
      '"c"="d"\n',
    ];
    for (const piece of lines) passages.add(piece);
    passages.finish();
    expect(taken.join('')).toBe(lines.join(''));
    expect(taken.map((passage) => passage.slice(0, 7))).toEqual(['nothing', '-----BE', '[HKEY_U']);
  });
});

describe('review', () => {
  test('lists each value with its class, count, alias and an example', () => {
    const redactor = redactorFor(FILES);
    redactor.redact('lost WEXFORDHN01, then wexfordhn01 again');
    expect(redactor.review().values).toEqual([
      {
        class: 'host',
        value: 'WEXFORDHN01',
        alias: 'host-1-01',
        count: 2,
        kept: false,
        example: 'lost WEXFORDHN01, then wexfordhn01 again',
      },
    ]);
    expect(redactor.counts()).toEqual([{ class: 'host', values: 1, occurrences: 2 }]);
  });

  test('shows names that were left as words, and each word that stays and is not stock', () => {
    const redactor = redactorFor(FILES);
    redactor.redact('a test of wexfrodhn failed at the birthday');
    expect(redactor.review().leftovers.map(({ value }) => value)).toEqual([
      'test',
      'birthday',
      'the',
    ]);
  });

  test('a kept value leaves as it is, stays listed, and passes the scan', () => {
    const redactor = redactorFor(FILES, { keep: ['Fabrikam.com'] });
    const redacted = redactor.redact('wexfordhn01.fabrikam.com');
    expect(redacted).toBe('host-1-01.fabrikam.com');
    expect(redactor.review().values.map(({ kept }) => kept)).toEqual([false, true]);
    expect(redactor.scan(redacted)).toEqual([]);
  });

  test("the engineer's words and patterns are hidden, ordinary or not", () => {
    const redactor = redactorFor(FILES, {
      hide: ['Blue Sky', 'test', '東和'],
      patterns: ['PRJ-\\d+'],
    });
    expect(redactor.redact('a test for blue sky in prj-42 at 東和銀行')).toBe(
      'a user-1 for word-1 in word-3 at word-2word-4',
    );
  });

  test('a pattern that runs away is stopped and named', () => {
    const redactor = redactorFor({}, { patterns: ['(a+)+$'] });
    expect(() => redactor.redact(`${'a'.repeat(60)}!`)).toThrow('pattern (a+)+$ was stopped');
  });
});

describe('the final scan', () => {
  test('sees through escapes, and says where', () => {
    expect(redactorFor(FILES).scan('fine\n<b>&#119;exfordhn01</b> 10.4.0.1')).toEqual([
      { class: 'host', value: 'wexfordhn01', line: 2, column: 4 },
      { class: 'address', value: '10.4.0.1', line: 2, column: 25 },
    ]);
  });

  test('passes an ordinary word that is also a name, in a layout of ours', () => {
    expect(redactorFor({ 'a.log': 'NodeName=nomad' }).scan('[\n  "nomad"\n]')).toEqual([]);
  });

  test('passes our own wording, even where a name of the case occurs in it', () => {
    const redactor = redactorFor({ 'a.log': 'NodeName=epilogue' });
    const title = redactor.own`Epilogue of ${2} findings`;
    expect(redactor.scan(title)).toEqual([]);
    expect(redactor.scan(`${title} on epilogue`)).toHaveLength(1);
  });

  test('refuses an export on a hit, leaves the old file, and does not repeat a secret', async () => {
    const out = join(folder, 'report.md');
    const redactor = redactorFor(FILES);
    await writeExport(out, redactor, [
      { bytes: 'one\n' },
      { bytes: Buffer.from('two\n'), text: 'two\n' },
    ]);
    const refused = writeExport(out, redactor, [{ bytes: 'fine\n' }, { bytes: 'is Gl4dTidy\n' }]);
    await expect(refused).rejects.toThrow(/in the export\.\n {2}line 2, column 4: a secret\n/);
    expect(readdirSync(folder)).toEqual(['report.md']);
    expect(readFileSync(out, 'utf8')).toBe('one\ntwo\n');
  });

  test('a missing folder is named as the cause', async () => {
    const written = writeExport(join(folder, 'no', 'report.md'), redactorFor({}), []);
    await expect(written).rejects.toThrow('its folder does not exist');
  });
});

describe('a site profile', () => {
  const read = (content) => {
    writeFileSync(join(folder, 'site.yaml'), content);
    return readProfile(join(folder, 'site.yaml'));
  };

  test('reads back as it was saved', async () => {
    const profile = { hide: ['007', 'no', 'Å: #1'], patterns: ['PRJ-\\d+'], keep: [] };
    await writeProfile(join(folder, 'site.yaml'), profile);
    expect(await readProfile(join(folder, 'site.yaml'))).toEqual(profile);
  });

  test('may be saved by Notepad as UTF-16', async () => {
    const bytes = Buffer.from('\ufeffversion: 1\r\nhide:\r\n  - Fabrikam\r\n', 'utf16le');
    expect(await read(bytes)).toEqual({ hide: ['Fabrikam'], patterns: [], keep: [] });
  });

  test.each([
    ['version: 2', 'a newer version'],
    ['version: 1\nhid: [Fabrikam]', 'hid'],
    ['version: 1\npatterns: ["(a"]', 'pattern (a is not valid'],
    ['hide: [', 'cannot be used as a site profile'],
  ])('is refused with a reason: %s', async (content, reason) => {
    await expect(read(content)).rejects.toThrow(reason);
  });

  test('a choice replaces the earlier one about the same value', () => {
    const hidden = withChoice({ hide: [], patterns: [], keep: ['Plover'] }, ['plover'], 'hide');
    expect(hidden).toEqual({ hide: ['plover'], patterns: [], keep: [] });
  });
});

describe("a pack's advice", () => {
  const redactor = redactorFor({ a: 'NodeName=head\nUser=test' });

  test.each([
    'Run sqlcmd -S SQLSERVER -E, then mysql -h STORAGEHOST -u slurm, and open https://HEADNODE/',
    'Test-ComputerSecureChannel -Repair -Credential DOMAIN\\ADMIN. Then wait.',
    'slurmd was started with --conf-server or User= in the unit names another account.',
  ])('keeps its stand-ins and words: %s', (text) => {
    expect(redactor.advice(text)).toBe(text);
  });

  test('loses what was filled in from the case, be it a word or unknown', () => {
    expect(
      redactor.advice('scontrol update NodeName=head; runas /user:test /password:Gl4dTidy'),
    ).toBe('scontrol update NodeName=host-1; runas /user:user-1 /password:[secret]');
  });
});

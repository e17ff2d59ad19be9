import { tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { scratchCorpusIn } from '../../src/main/engine/case/scratch-corpus.ts';
import { probeOfSample, readSample } from '../../src/main/formats/declared/read-sample.ts';
import { runFormatExamples } from '../../src/main/formats/declared/run-examples.ts';
import { formatsOf } from '../../src/main/formats/list.ts';
import { builtInKnowledge } from '../../src/main/packs/knowledge.ts';
import { Pack } from '../../src/main/packs/pack.ts';
import { unindexed } from '../../src/main/store/index/readings.ts';
import { EVERYTHING } from '../../src/shared/query/query.ts';
import { packFiles } from '../diagnose/support.js';

function packOf(...declared) {
  const formats = declared.map((format) => ({ id: 'acme', title: 'Acme log', ...format }));
  return new Pack({ ...packFiles(), 'formats.yaml': stringify({ version: 1, formats }) });
}

const knowledgeOf = (...declared) => builtInKnowledge().with([packOf(...declared)]);

const read = (format, ...lines) =>
  readSample(formatsOf(knowledgeOf(format)).byId('acme'), { path: 'a', text: lines.join('\n') });

const formatOf = (format, path, text) =>
  formatsOf(knowledgeOf(format)).detect(probeOfSample({ path, text })).id;

describe('a stamp', () => {
  test.each([
    ['%F %T', '2025-01-15  9:05:07', '2025-01-15 09:05:07'],
    ['%y%m%d %T', '250115 10:00:00', '2025-01-15 10:00:00'],
    ['%d/%m/%Y %H.%M', '03/04/2025 10.30', '2025-04-03 10:30:00'],
    ['%m/%d/%Y %T %p', '3/4/2025 12:05:00 AM', '2025-03-04 00:05:00'],
    ['%m/%d/%Y %T %p', '3/4/2025 2:05:00 pm', '2025-03-04 14:05:00'],
    ['%a %b %d %T %Y', 'Mi Okt  1 10:00:00 2025', '2025-10-01 10:00:00'],
    ['%b%d %T %f', 'Feb29 10:00:00 035406', '02-29 10:00:00.035'],
    ['%F %T:%L', '2025-01-15 10:00:00:7', '2025-01-15 10:00:00.007'],
    ['%FT%T%z\\.%f', '2025-01-15T10:00:00+0530.5', '2025-01-15 04:30:00.500 UTC'],
    ['%F %T%z', '2025-01-15 10:00:00-03', '2025-01-15 13:00:00 UTC'],
    ['%F %T %Z', '2025-07-15 10:00:00 CEST', '2025-07-15 08:00:00 UTC'],
    ['%F %T %Z', '2025-01-15 10:00:00 CST', '2025-01-15 10:00:00'],
    ['%T(?<bias>[+-]\\d+) %F', '10:00:00+300 2025-01-15', '2025-01-15 15:00:00 UTC'],
    ['%s\\.%f', '1736935200.25', '2025-01-15 10:00:00.250 UTC'],
  ])('%s reads %s', (line, written, time) => {
    expect(read({ line }, written).records).toMatchObject([{ time }]);
  });

  test('with no zone is UTC where the format says so, and its own offset still counts', () => {
    const format = { line: '%F %T%z?', zone: 'utc' };
    const { records } = read(format, '2025-01-15 10:00:00', '2025-01-15 10:00:00+01');
    expect(records.map(({ time }) => time)).toEqual([
      '2025-01-15 10:00:00 UTC',
      '2025-01-15 09:00:00 UTC',
    ]);
  });

  test('with no date gives no time, and says so', () => {
    const { records, remarks } = read({ line: '%T ' }, '10:00:00 a', '10:00:01 b');
    expect(records).toMatchObject([{ time: null }, { time: null, message: 'b' }]);
    expect(remarks).toEqual([expect.stringContaining('no date')]);
  });

  test('that the calendar lacks leaves its line to the next pattern', () => {
    const { records } = read({ line: ['%m/%d/%Y ', '%d/%m/%Y '] }, '30/01/2025 a');
    expect(records).toMatchObject([{ time: '2025-01-30 00:00:00' }]);
  });
});

describe('a record', () => {
  const line = '%s (?<host>\\S+) (?<source>\\w+)\\[(?<pid>\\d+)\\] (?<level>\\S+) (?<queue>\\w+): ';

  test('takes its head from the captures, and the others are fields', () => {
    const format = { line, levels: { warning: 'W|2' } };
    const { records } = read(format, '1 cn01 acmed[9] 2 long: a', '2 localhost b[1] FATAL q: b');
    expect(records).toMatchObject([
      { host: 'cn01', source: 'acmed', pid: 9, level: 'warning', message: 'a' },
      { host: '', level: 'critical', fields: [{ name: 'queue', value: 'q' }] },
    ]);
  });

  test('with no level has that of its own prefix', () => {
    expect(read({ line: '%s ' }, '1 ERROR: no').records).toMatchObject([{ level: 'error' }]);
  });

  test('goes on over other lines, but not over one with a common stamp', () => {
    const { records } = read({ line: '@%s ' }, '@1 a', ' b', '2025-01-15 10:00:00 error: c');
    expect(records).toMatchObject([
      { message: 'a\n b' },
      { time: '2025-01-15 10:00:00', level: 'error' },
    ]);
  });

  test('goes on only over the lines that `continues` names', () => {
    const { records } = read({ line: '@%s ', continues: '\\s' }, '@1 a', ' b', 'c');
    expect(records).toMatchObject([{ message: 'a\n b' }, { message: 'c', time: null }]);
  });

  test('may have its stamp on a later line', () => {
    const format = { starts: 'Event', line: '^TIME %s$' };
    const { records } = read(format, 'Event', 'TIME 60', '', 'Event', 'no time');
    expect(records).toMatchObject([
      { line: 1, time: '1970-01-01 00:01:00 UTC' },
      { line: 4, time: null, message: 'Event\nno time' },
    ]);
  });
});

describe('a format claims a file', () => {
  const SYSLOG = 'Jan 15 10:00:00 cn01 acmed[9]: ready';
  const line = '%b %d %T ';

  test('only by its name or its own words, where it gives either', () => {
    const format = { line, file: 'acme', has: 'Acme Grid' };
    expect(formatOf(format, 'a/messages', SYSLOG)).toBe('syslog');
    expect(formatOf(format, 'a/ACME.log', SYSLOG)).toBe('acme');
    expect(formatOf(format, 'a/messages', `${SYSLOG} Acme Grid`)).toBe('acme');
  });

  test('never by its name alone', () => {
    expect(formatOf({ line, file: 'acme' }, 'a/acme.log', 'no stamp here')).toBe('text');
  });
});

describe('a pack', () => {
  test.each([
    ['%F %q', 'formats.yaml:5: match: %q is no part of a stamp'],
    ['(%F', 'Unterminated group'],
    ['(a)\\1', 'back reference'],
  ])('is refused for the pattern %s', (line, message) => {
    expect(() => packOf({ line }).readWhole()).toThrow(message);
  });

  test('is told which value of an example is read otherwise', () => {
    const examples = [{ text: '@1 a', records: [{ level: 'error' }] }];
    const pack = packOf({ line: '@%s ', examples });
    expect(runFormatExamples(pack.formats[0], builtInKnowledge().with([pack]))).toMatchObject([
      { message: 'acme: record 1 has the level “info”, not “error”' },
    ]);
  });
});

describe('in a case', () => {
  test('rotated files are one log, and text is read again when the formats change', async () => {
    const format = { line: '@%s ', rotated: { acme: '^acme_' } };
    const knowledge = knowledgeOf(format);
    const files = { 'hn01/acme_a.txt': '@1736935200 a\n' };
    await scratchCorpusIn(tmpdir(), knowledge)(files, async (corpus) => {
      expect(corpus.files).toMatchObject([{ format: 'acme', log: 'acme', records: 1 }]);
      const stale = ({ digests }) => unindexed(corpus.caseDir, { files: {} }, digests);
      expect(stale(knowledge)).toEqual([]);
      expect(stale(knowledgeOf({ ...format, zone: 'utc' }))).toHaveLength(1);
    });
  });

  test('a record of several lines is read through colours, hard blanks and zeros', async () => {
    const knowledge = knowledgeOf({ starts: 'New event', line: '^at %s (?<message>.*)' });
    const last = '\x1b[1mNew\u00a0event\x1b[0m\nat\u00a0120 b\n';
    const text = 'New event\nat 60 a\n'.repeat(50) + '\0'.repeat(512) + last;
    await scratchCorpusIn(tmpdir(), knowledge)({ 'hn01/a.log': text }, async (corpus) => {
      expect(corpus.files).toMatchObject([{ format: 'acme', encoding: 'utf-8', records: 51 }]);
      expect(corpus.recordAt('bundle/hn01/a.log', 101)).toMatchObject({ line: 101, message: 'b' });
    });
  });

  test('a stamp with no year is in UTC where the format says so, whatever the host', async () => {
    const knowledge = knowledgeOf({ line: '@%m/%d %T ', zone: 'utc' });
    const files = {
      'hn01/a.log': '@01/15 10:00:00 a\n',
      'hn01/messages': '2025-01-15T12:00:00+01:00 hn01 sshd[9]: ready\n',
    };
    await scratchCorpusIn(tmpdir(), knowledge)(files, async (corpus) => {
      expect(corpus.fileAt('bundle/hn01/a.log').span.from).toBe(Date.UTC(2025, 0, 15, 10));
    });
  });

  test('a regex that runs away late in a file costs no line, and is not run again', async () => {
    const ordinary = '2025-01-15 10:00:00 a!\n'.repeat(20_000);
    const text = `${ordinary}2025-01-15 10:00:01 ${'a'.repeat(60)}\n`;
    const knowledge = knowledgeOf({ line: '%F %T (?:a+)+!' });
    const files = { 'hn01/a.log': text, 'hn01/b.log': text.replaceAll('-15', '-16') };
    await scratchCorpusIn(tmpdir(), knowledge)(files, async (corpus) => {
      const reason = expect.stringContaining('the format acme was stopped');
      const asRead = { format: 'timestamped', records: 20_001, status: 'read', reason };
      expect(corpus.files).toMatchObject([asRead, asRead]);
      expect((await corpus.select(EVERYTHING)).count).toBe(40_002);
    });
  }, 60_000);
});

import { describe, expect, test } from 'vitest';
import { runFormatExamples } from '../../src/main/formats/declared/run-examples.ts';
import { exampleOf, namesLike, previewOf } from '../../src/main/formats/teach/lesson.ts';
import { partsOf } from '../../src/main/formats/teach/line-parts.ts';
import { installedPacks } from '../../src/main/packs/team/installed-packs.ts';
import { patternOf } from '../../src/shared/contract/formats.ts';
import { engineOf, scratchDir } from '../support/cases.js';

const FILE = 'bundle/cn01/app.log';
const partsIn = (...lines) => partsOf(lines[0], lines, (word) => word === 'cn01');
const lessonOf = (pattern, more) => ({
  file: FILE,
  line: 1,
  pattern,
  files: '/app\\.log$',
  zone: 'local',
  levels: {},
  ...more,
});
const preview = (lesson, ...lines) => previewOf(lesson, lines, [FILE, 'bundle/other.log']);
const suggested = (...lines) => preview(lessonOf(patternOf(partsIn(...lines))), ...lines);

describe('the suggested pattern', () => {
  test.each([
    ['2025-01-15T10:00:00.250+01:00 WARN the text', '2025-01-15 09:00:00.250 UTC', 'warning'],
    ['[15/Jan/2025:10:00:00 -0500] [error] the text', '2025-01-15 15:00:00 UTC', 'error'],
    ['[Wed Jan 15 10:00:00 2025] [ERROR ] the text', '2025-01-15 10:00:00', 'error'],
    ['1/15/2025 2:00:00 PM|Error|the text', '2025-01-15 14:00:00', 'error'],
    ['15.01.25\t10:00:00:250\tmain loop\tFATAL\tthe text', '2025-01-15 10:00:00.250', 'critical'],
    ['ERROR 20250115-100000 - the text', '2025-01-15 10:00:00', 'error'],
    ['10:00:00 15-Jan-2025 <warn> the text', '2025-01-15 10:00:00', 'warning'],
    ['ts=1736935200250 level=error the text', '2025-01-15 10:00:00.250 UTC', 'error'],
    ['01/15/2025 10:00:00;0008;Svr;ERROR;the text', '2025-01-15 10:00:00', 'error'],
    ['Jan  5 10:00:00 the text', '01-05 10:00:00', 'info'],
  ])('reads %s', (line, time, level) => {
    expect(suggested(line)).toMatchObject({
      problem: null,
      records: [{ time, level, message: 'the text' }],
    });
  });

  test('finds the host, the source and the process, and fits lines with other values', () => {
    const { records, joining } = suggested(
      'Jan15 10:00:00 cn01 acmed[9]: INFO  [queue] ready',
      'Jan15 10:00:01 gpu-02.example acme-agent[1234]: ERROR lost cn01',
      '  at main',
    );
    expect(records).toMatchObject([
      { host: 'cn01', source: 'acmed', pid: 9, message: '[queue] ready' },
      { host: 'gpu-02.example', source: 'acme-agent', level: 'error' },
    ]);
    expect(joining).toBe(1);
  });

  test('doubts the order of a date until another line settles it', () => {
    const line = '03/04/2025 10:00:00 a';
    expect(partsIn(line)[0]).toMatchObject({ isInDoubt: true, meanings: { length: 2 } });
    expect(partsIn(line, '13/04/2025 10:00:00 b')[0]).toMatchObject({
      isInDoubt: false,
      meanings: [{ label: 'Date: day, month, year' }],
    });
  });

  test('takes in the first word of the message when that is given a meaning', () => {
    const line = '2025-01-15 10:00:00 [long] queue=gpu started';
    const parts = partsIn(line);
    const meaning = (at, wanted) => parts[at].meanings.findIndex(({ label }) => label === wanted);
    const pattern = patternOf(parts, [0, 0, meaning(2, 'Source'), meaning(3, 'Field')]);
    expect(preview(lessonOf(pattern), line).records).toMatchObject([
      { source: 'long', fields: [{ name: 'queue', value: 'gpu' }], message: 'started' },
    ]);
  });
});

describe('the preview', () => {
  const pattern = '%s (?<level>\\S+) ';

  test('lists the words for a level that have no usual meaning, and applies those given', () => {
    const lesson = lessonOf(pattern, { levels: { '!!': 'error' } });
    expect(preview(lesson, '1 !! a', '2 INFO b', '3 ok c')).toMatchObject({
      levelWords: ['!!', 'ok'],
      records: [{ level: 'error' }, { level: 'info' }, { level: 'info' }],
      files: 1,
    });
  });

  test('says where the pattern or the name misses the sample', () => {
    const stamped = '2025-01-15 10:00:00 a';
    expect(preview(lessonOf('@%s'), stamped).problem).toContain('does not match the sample');
    expect(preview(lessonOf(pattern, { files: 'other' }), '1 a b').problem).toContain('name');
  });
});

test("neither the regex for names nor the pack's example keeps the customer's words", () => {
  const file = 'bundle/larch7-worker_2025.log.2.gz';
  const files = namesLike(file, ['larch7']);
  expect(files).toBe('/[^/]+-worker_\\d+\\.log[^/]*$');
  const lesson = lessonOf('%F %T (?<host>\\S+) \\[(?<level>\\w+)\\] ', { file, files });
  expect(exampleOf(lesson, '2025-01-15 10:20:30 larch7 [ERROR] Zoë at 10.9.8.7')).toEqual({
    file: 'xxxxx0-worker_0000.log.0.xx',
    text: '2025-01-15 10:20:30 xxxxx0 [ERROR] xxx xx 00.0.0.0',
    records: [{ time: '2025-01-15 10:20:30', level: 'error' }],
  });
});

test('a kept format reads like-named files, passes its own test, and is replaced or removed', async () => {
  const log = 'Acme 7\n250115_100000 E: one\n250115_100001 I: two\n';
  const packsDir = scratchDir();
  const files = { 'cn01/app.log': log, 'cn02/app.log.1': `${log} more\n`, 'cn02/b.log': log };
  const { call } = await engineOf(files, { packsDir });
  const formats = async () => (await call('files.list')).map(({ format }) => format);
  const before = await formats();

  const lesson = lessonOf('%y%m%d_%H%M%S (?<level>\\w): ', { line: 2, levels: { E: 'error' } });
  const { files: names } = await call('formats.suggest', { file: FILE, line: 2 });
  const id = await call('formats.keep', { ...lesson, files: names, title: 'Acme' });
  expect(await formats()).toEqual([id, id, before[2]]);
  expect((await call('search.run', { query: 'level:error host:cn01 one' })).count).toBe(1);
  const { knowledge } = installedPacks(packsDir);
  expect(runFormatExamples(knowledge.packs.at(-1).formats[0], knowledge)).toEqual([]);

  expect(await call('formats.keep', { ...lesson, title: 'Acme, again' })).toBe(id);
  expect(await formats()).toEqual([id, before[1], before[2]]);
  const wrong = await call('formats.preview', { ...lesson, pattern: '(' });
  expect(wrong.problem).toContain('Unterminated group');

  await call('packs.remove', { id });
  expect(await formats()).toEqual(before);
});

import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { text as phrase } from '../../src/shared/query/query.ts';
import { caseOf, search } from '../support/cases.js';
import { START, lines, traceLine, traceLog } from '../support/logs.js';

const log = (message) =>
  lines(
    traceLine(START, 'Started'),
    traceLine(START + 1, message),
    '   at Store.Open()',
    traceLine(START + 2, 'Stopped'),
  );
const GERMAN = log('Der Dienst für Müller wurde unerwartet beendet');

async function recordsOf(content) {
  const records = await search(await caseOf({ 'a.log': content }), '');
  return records.map(({ time, level, message, text }) => ({ time, level, message, text }));
}

test.each([
  ['UTF-8 with a mark', `\uFEFF${GERMAN}`],
  ['UTF-16 with a mark', iconv.encode(GERMAN, 'utf-16le', { addBOM: true })],
  ['UTF-16 with no mark', iconv.encode(GERMAN, 'utf-16le')],
  ['big-endian UTF-16', iconv.encode(GERMAN, 'utf-16be', { addBOM: true })],
  ['a Windows code page', iconv.encode(GERMAN, 'windows-1252')],
  ['CRLF', GERMAN.replaceAll('\n', '\r\n')],
  ['lone CRs', GERMAN.replaceAll('\n', '\r')],
  ['lone CRs in UTF-16', iconv.encode(GERMAN.replaceAll('\n', '\r'), 'utf-16le')],
  ['blank lines', `\n \n${GERMAN.replace('Started\n', 'Started\n\n\t\n')}\n\n`],
  ['no last newline', GERMAN.trimEnd()],
  ['the zeros that a crash leaves', GERMAN.replace('Started\n', `Started\n${'\0'.repeat(999)}`)],
  ['the hole that copytruncate leaves', '\0'.repeat(700_001) + GERMAN],
  ['a hole before UTF-16', iconv.encode('\0'.repeat(70_001) + GERMAN, 'utf-16le')],
  ['a hole longer than any line', Buffer.concat([Buffer.alloc(66 << 20), Buffer.from(GERMAN)])],
  ['zeros in place of a line end', GERMAN.replace('Started\n', `Started${'\0'.repeat(300_000)}`)],
])('%s gives the records of a clean file', async (_, content) => {
  const clean = await recordsOf(GERMAN);
  expect(clean).toHaveLength(3);
  expect(await recordsOf(content)).toEqual(clean);
});

test.each([
  ['windows-1251', 'Служба неожиданно завершила работу'],
  ['windows-1252', '„Spooler“ läuft'],
  ['windows-1252', 'terminó de forma inesperada'],
  ['gb18030', '服务意外终止,这种情况已经出现了三次'],
  ['cp932', 'サービスは予期せぬ原因により終了しました'],
])('%s is told from one line after a megabyte of ASCII', async (encoding, message) => {
  const openCase = await caseOf({
    'a.log': iconv.encode(traceLog(16_000) + log(message), encoding),
  });
  expect(await search(openCase, message.slice(0, 6))).toMatchObject([{ line: 16_002 }]);
});

test('a line after zeros keeps its number, and so do those that follow', async () => {
  const content = `${traceLine(START, 'Cut sho')}${'\0'.repeat(99)}${log('Booted')}`;
  const records = await search(await caseOf({ 'a.log': content }), '');
  expect(records.map(({ line }) => line)).toEqual([1, 1, 2, 4]);
});

test('a log of which sos kept only the end says so', async () => {
  const { corpus } = await caseOf({ 'sos_strings/logs/var.log.messages.tailed': GERMAN });
  expect(corpus.files).toMatchObject([
    { records: 3, reason: expect.stringContaining('only the end') },
  ]);
});

test('a dump of memory is not text, however many strings it holds', async () => {
  const starts = [
    'MDMP\x93\xa7',
    `${'\x7fELF'.padEnd(16, '\0')}\x04`,
    'KDUMP   \x06',
    'makedumpfile',
  ];
  const dumps = starts.map((start, at) => [
    at,
    Buffer.from(start.padEnd(64, '\0') + traceLog(50), 'latin1'),
  ]);
  const { corpus } = await caseOf(Object.fromEntries(dumps));
  expect(corpus.files).toMatchObject(Array(4).fill({ format: 'memory-dump', status: 'skipped' }));
});

test('UTF-16 with no mark is told where it holds few letters', async () => {
  const table = lines(`PLAY [all] ${'*'.repeat(900)}`, '1 | 2024-03-11T06:00:00 | 0:0', 'done');
  const { corpus } = await caseOf({ 'a.txt': Buffer.from(table, 'utf16le') });
  expect(corpus.files).toMatchObject([{ encoding: 'utf-16-le' }]);
});

test("a progress bar's CRs end no line, however long it runs", async () => {
  const openCase = await caseOf({ 'a.txt': lines('copying 10%\r'.repeat(30_000), 'last') });
  expect(await search(openCase, 'last')).toMatchObject([{ line: 2 }]);
});

test('a line far longer than a block is one record', async () => {
  const long = `${'é'.repeat(700_000)}needle`;
  const openCase = await caseOf({ 'a.txt': lines('first', long, 'last') });
  expect(await search(openCase, 'éneedle')).toMatchObject([{ line: 2, text: long }]);
  expect(await search(openCase, 'last')).toMatchObject([{ line: 3 }]);
});

test('more short lines than a block has rows are all kept', async () => {
  const { corpus } = await caseOf({ 'a.txt': 'x\n'.repeat(200_000) });
  expect(corpus.files[0].records).toBe(200_000);
  expect(corpus.recordAt('bundle/a.txt', 131_073)).toMatchObject({ line: 131_073, text: 'x' });
});

test('lines that continue for megabytes lose nothing', async () => {
  const rest = Array.from({ length: 60_000 }, (_, at) => `   at Frame${at}.MoveNext()`);
  const content = lines(traceLine(START, 'Failed'), ...rest);
  const { corpus } = await caseOf({ 'a.log': content });
  expect(lines(...Array.from(corpus.recordsOf('bundle/a.log'), ({ text }) => text))).toBe(content);
});

test('a table keeps its rows before a line past the limit', async () => {
  const rows = 'Filesystem Size Used Avail Use% Mounted on\n/dev/sda1 9G 1G 8G 12% /';
  const { corpus } = await caseOf({ 'df.txt': `${rows}\n${'x'.repeat(65 << 20)}` });
  expect(corpus.files).toMatchObject([{ format: 'tables', status: 'partial', records: 2 }]);
});

test('a line past the limit ends its file, which keeps what came before', async () => {
  const { corpus } = await caseOf({ 'a.txt': `first\n${'x'.repeat(65 << 20)}` });
  expect(corpus.files).toMatchObject([
    { status: 'partial', records: 1, reason: expect.stringContaining('64 MiB') },
  ]);
});

test.each([
  ['colour codes', (line) => `\x1b[31m${line}\x1b[0m`],
  ['no-break spaces', (line) => line.replaceAll(' ', '\xa0')],
])('a line with %s is read like a plain one, and kept as it stands', async (_, decorate) => {
  const line = decorate('2024-03-11T06:00:00Z cn1 slurmd[9]: error: No such job');
  expect(await recordsOf(lines(line, line))).toEqual(
    Array(2).fill({ time: START, level: 'error', message: 'error: No such job', text: line }),
  );
});

test('records of two lines are whole and can be found, wherever the text is cut', async () => {
  const messages = Array.from({ length: 3000 }, (_, at) => `Step ${at % 700 ? at : '服务'} ended`);
  const records = messages.map((message, at) => `${traceLine(START + at, message)}\n   at Run()`);
  const openCase = await caseOf({ 'a.log': lines(...records) });
  const found = await openCase.corpus.select(phrase('ended\n   at Run'));
  expect(found.page(0, 5000).map(({ text }) => text)).toEqual(records);
  expect(await search(openCase, '服务')).toHaveLength(5);
});

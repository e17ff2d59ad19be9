import { expect, test } from 'vitest';
import { ingest } from '../../src/main/ingest/ingest.ts';
import { Catalog } from '../../src/main/search/catalog.ts';
import { IndexedCorpus } from '../../src/main/search/indexed-corpus.ts';
import { allReadings } from '../../src/main/store/index/readings.ts';
import { OVERRIDES } from '../../src/main/engine/case/sections.ts';
import { text } from '../../src/shared/query/query.ts';
import { DAY, MINUTE, SECOND } from '../../src/shared/time.ts';
import { bundleOf, caseOf } from '../support/cases.js';
import { START, traceLine } from '../support/logs.js';

const PART_BYTES = 300_000;
const COUNT = 4000;
const PADDING = '~'.repeat(400);

function syslogLine(time, at) {
  const [, day, month, , clock] = new Date(time).toUTCString().split(' ');
  const tag = at % 7 === 0 ? 'last message repeated' : `app[${at % 5}]:`;
  const more = at % 3 === 0 ? `\n  at frame ${at} ${PADDING}\n` : '';
  return `${month} ${day} ${clock} head ${tag} größe ${at} ${PADDING}${more}`;
}

const logOf = (line, timeOf) =>
  `${Array.from({ length: COUNT }, (_, at) => line(timeOf(at), at)).join('\n')}\n`;

async function readWith(content, partBytes) {
  const { dir, work, knowledge, corpus } = await caseOf({});
  const overrides = work.get(OVERRIDES);
  await ingest({
    caseDir: dir,
    requests: [{ diskPath: bundleOf({ messages: content }) }],
    passwords: [],
    overrides: { ...overrides, files: {} },
    knowledge,
    threads: 0,
    partBytes,
    writable: true,
    signal: new AbortController().signal,
    report() {},
    onStarted() {},
    onIndexed() {},
  });
  const catalog = new Catalog(dir, overrides);
  const read = new IndexedCorpus(catalog, corpus.pool);
  const records = [...read.recordsOf(read.files[0].path)];
  const ids = records.map(({ id }) => id);
  expect(ids).toEqual(ids.toSorted((a, b) => a - b));
  const [{ records: count, namedHosts, spans, periods }] = allReadings(dir).values();
  return {
    isSplit: new Set(catalog.blocks.map(({ group }) => group)).size > 1,
    told: {
      reading: { count, namedHosts, spans, periods },
      records: records.map(({ line, time, host, text }) => `${line} ${time} ${host} ${text}`),
      found: (await read.select(text('größe 3999'))).count,
    },
  };
}

const NOVEMBER = Date.UTC(2022, 10, 20);
const steady = (step) => (at) => NOVEMBER + at * step;
const trace = (time, at) => traceLine(time, `größe ${at} ${PADDING}`);

test.each([
  ['a trace', true, logOf(trace, (at) => START + at * SECOND)],
  ['a trace with CRLF', true, logOf(trace, steady(SECOND)).replaceAll('\n', '\r\n')],
  ['a syslog over New Year', true, logOf(syslogLine, steady(DAY / 20))],
  [
    'a syslog with one boot on an unset clock',
    false,
    logOf(syslogLine, (at) =>
      at === 2999 ? Date.UTC(2000, 0, 1) : Date.UTC(2023, 5, 1) + at * MINUTE,
    ),
  ],
  [
    'a syslog whose repeated hour runs over a cut',
    false,
    logOf(syslogLine, (at) => NOVEMBER + at * SECOND - (at > 1500 ? 50 * MINUTE : 0)),
  ],
  [
    'a trace that pauses for a year',
    false,
    logOf(trace, (at) => START + at * SECOND + (at > 3990 ? 365 * DAY : 0)),
  ],
])('%s gives the same records in parts as in one piece', async (_, isSplit, content) => {
  const whole = await readWith(content, Infinity);
  expect(whole).toMatchObject({ isSplit: false, told: { found: 1, reading: { count: COUNT } } });
  const inParts = await readWith(content, PART_BYTES);
  expect(inParts.isSplit).toBe(isSplit);
  expect(inParts.told).toEqual(whole.told);
});

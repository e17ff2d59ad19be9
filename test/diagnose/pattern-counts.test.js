import { expect, test } from 'vitest';
import { sharesOf, patternCountsOf } from '../../src/main/diagnose/leads/pattern-counts.ts';
import { EVERYTHING, text } from '../../src/shared/query/query.ts';
import { caseOf } from '../support/cases.js';
import { START, traceLog } from '../support/logs.js';

const message = (number) => `Task ${number} ${['started', 'finished', 'polled'][number % 3]}`;

test.each([1, Infinity])('patterns count alike in shares of %d records', async (share) => {
  const { corpus } = await caseOf({
    'CN01/a.log': traceLog(9000, message),
    'CN02/a.log': traceLog(4, message),
  });
  const [all, noise] = [await corpus.select(EVERYTHING), await corpus.select(text('polled'))];
  const { byPattern, ofNoise } = await patternCountsOf(
    corpus,
    sharesOf(all, noise, new Set(), share),
  );
  const hosts = new Set(['CN01', 'CN02']);
  expect(ofNoise).toMatchObject([{ count: 3001, first: START + 2000, hosts }]);
  expect(byPattern).toMatchObject([
    {
      count: 3002,
      first: START,
      last: START + 8_997_000,
      hosts,
      example: { time: START },
    },
    {
      count: 3001,
      first: START + 1000,
      levels: [0, 3001, 0, 0, 0],
      example: { time: START + 1000 },
    },
  ]);
});

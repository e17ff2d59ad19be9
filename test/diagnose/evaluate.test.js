import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ClauseSchema } from '../../src/main/packs/schema/clause.ts';
import { withCapture } from '../../src/main/packs/syntax/captures.ts';
import { Chain } from '../../src/main/diagnose/rules/chain.ts';
import { evaluate } from '../../src/main/diagnose/rules/evaluate.ts';
import { Inquiry } from '../../src/main/evidence/inquiry.ts';
import { referenceResult } from './reference.js';
import { knowledgeWith, logFiles, withCorpus } from './support.js';

const HOSTS = ['cn01', 'cn02', 'cn03'];
const word = fc.constantFrom('alpha', 'beta', 'gamma');
const seconds = (most) => fc.integer({ min: 0, max: most }).map((count) => count * 1000);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const record = fc.record({
  time: seconds(90),
  host: fc.constantFrom(...HOSTS),
  peer: fc.constantFrom(...HOSTS),
  word,
  job: fc.constantFrom(1, 2, 12),
});

const firstClause = fc.record({
  word,
  count: fc.constantFrom(1, 1, 2, 3),
  within: optional(seconds(30)),
  same: fc.subarray(['host', 'job']),
});

const laterClause = fc.record({
  form: fc.constantFrom('find', 'unless', 'absent'),
  word,
  count: fc.integer({ min: 1, max: 2 }),
  before: optional(seconds(20)),
  after: optional(seconds(20)),
  same: fc.constantFrom(
    [],
    ['host'],
    ['job'],
    ['host', 'job'],
    ['host=peer', 'job'],
    ['peer=host'],
  ),
});

const duration = (ms) => (ms === undefined ? undefined : `${ms / 1000}s`);

function clauseOf({ form = 'find', word: sought, count, before, after, within, same }) {
  return ClauseSchema.parse({
    [form]: sought,
    capture: 'with (?<peer>\\w+)',
    same,
    before: duration(before),
    after: duration(after),
    within: duration(within),
    ...(form === 'find' && { count }),
    ...(form === 'absent' && { log: 'any' }),
  });
}

const lineOf = (each, id) => [
  each.host,
  each.time,
  `${each.word} job ${each.job} with ${each.peer} #${id}`,
];

async function expectAgreement(corpus, records, first, later, slice = 1000) {
  const inquiry = new Inquiry(corpus, knowledgeWith(), undefined, { slice, kept: Infinity });
  const chain = new Chain(inquiry, [first, ...later].map(clauseOf));
  const { matches, collect } = await evaluate(chain);
  const found = matches.valuesOf(0, 'message').map((message) => Number(message.split('#')[1]));
  const expected = referenceResult(records, first, later);
  expect(found.sort((a, b) => a - b)).toEqual(
    expected.matches.map((each) => records.indexOf(each)),
  );
  expect(collect.length > 0).toBe(expected.undecided);
}

test('chains of clauses match what plain loops over the records match, in slices of any size', async () => {
  const chains = fc.tuple(
    firstClause,
    fc.array(laterClause, { maxLength: 2 }),
    fc.constantFrom(1, 4, 1000),
  );
  const property = fc.asyncProperty(
    fc.array(record, { minLength: 1, maxLength: 90, size: 'max' }),
    fc.array(chains, { minLength: 12, maxLength: 12 }),
    (records, rules) =>
      withCorpus(logFiles(records.map(lineOf)), async (corpus) => {
        for (const rule of rules) await expectAgreement(corpus, records, ...rule);
      }),
  );
  await expect(fc.assert(property, { numRuns: 30 })).resolves.toBeUndefined();
});

test('a join from the rare side finds what one from the common side would', async () => {
  const common = Array.from({ length: 2400 }, (_, at) => ({
    time: at * 250,
    host: HOSTS[at % 3],
    peer: HOSTS[(at >> 1) % 3],
    word: 'alpha',
    job: at % 7,
  }));
  const rare = [100, 101, 340].map((at) => ({ ...common[at], time: at * 1000, word: 'beta' }));
  const records = [...common, ...rare];
  const checked = withCorpus(logFiles(records.map(lineOf)), (corpus) =>
    fc.assert(
      fc.asyncProperty(laterClause, (later) =>
        expectAgreement(corpus, records, { word: 'alpha', count: 1, same: [] }, [
          { ...later, form: 'find', word: 'beta' },
        ]),
      ),
      { numRuns: 12 },
    ),
  );
  await expect(checked).resolves.toBeUndefined();
});

test.each([
  ['task (\\d+)\\b', null, '1.5', 'task 1\\.5\\b'],
  ['(?:a|b) [(](?<job>\\d+)\\) (?<rest>.*)', 'job', '7', '(?:a|b) [(]7\\) (?<rest>.*)'],
  ['job(?<job>\\d+)?', 'job', '12', 'job(?:12)?'],
  ['(?:ab)+ (?<job>\\d+)', 'job', '7', '(?:ab)+ 7'],
  ['(?:(?<job>\\d),)+', 'job', '7', null],
  ['(?<job>\\d) \\k<job>', 'job', '7', null],
])('fixing a capture of %s keeps its meaning, or is refused', (source, name, value, expected) => {
  expect(withCapture(source, name, value)).toBe(expected);
});

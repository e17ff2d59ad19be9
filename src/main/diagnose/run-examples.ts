import { messageOf } from '../../shared/errors.ts';
import { named } from '../../shared/query/query.ts';
import type { Corpus } from '../search/corpus.ts';
import { Inquiry } from '../evidence/inquiry.ts';
import type { Reason } from '../packs/schema/reasons.ts';
import { statedReason } from './reasons/stated-reason.ts';
import { runRule } from './rules/run-rule.ts';
import { writeExampleFiles } from '../packs/example-files.ts';
import { ExampleFiles, Examples, LayoutExamples, type Example } from '../packs/schema/example.ts';
import { readChangeRecords } from '../history/change-records.ts';
import { changesIn } from '../history/changes.ts';
import type { ChangePattern } from '../packs/schema/changes.ts';
import { readChange } from '../history/signs.ts';
import type { Change, Replay } from '../packs/schema/history.ts';
import type { Knowledge } from '../packs/knowledge.ts';
import type { Noise, Rule } from '../packs/schema/pack.ts';
import type { Layout } from '../packs/schema/tables.ts';
import { valueNamed } from '../formats/generic/parts/table.ts';
import { problemAt, schemaProblems, type Placed, type Problem } from '../packs/pack.ts';

/** Reads files as a bundle's are read, and lends the result for as long as `work` runs. */
export type WithCorpus = <Result>(
  files: Record<string, string>,
  work: (corpus: Corpus) => Promise<Result>,
) => Promise<Result>;

/** A wrong format or host is the usual reason why an example does not fire. */
const howRead = (corpus: Corpus) =>
  corpus.files.map((file) => `${file.path}: ${file.format}, host ${file.host}`).join('; ');

async function faultOf(inquiry: Inquiry, rule: Rule, example: Example): Promise<string | null> {
  const { findings, collect } = await runRule(inquiry, rule);
  const unfound =
    collect.length > 0 && example.expect !== 'not-found' ? 'cannot-tell' : 'not-found';
  const outcome = findings.length > 0 ? 'found' : unfound;
  if (outcome !== example.expect) {
    return `${outcome}, not ${example.expect} (${[howRead(inquiry.corpus), ...collect].join('; ')})`;
  }
  const said = findings.flatMap((finding) => [finding.title, finding.observed, finding.inferred]);
  const text = [...said, ...collect].join('\n');
  const missing = example.shows.find((wanted) => !text.includes(wanted));
  return missing === undefined ? null : `does not show “${missing}” in:\n${text}`;
}

export async function runRuleExamples(
  rule: Placed<Rule>,
  knowledge: Knowledge,
  withCorpus: WithCorpus,
): Promise<Problem[]> {
  const origin = { ...rule.origin, path: [...rule.origin.path, 'examples'] };
  const examples = Examples.safeParse(rule.examples ?? []);
  if (!examples.success) return schemaProblems(examples.error, origin);
  const problems: Problem[] = [];
  for (const [at, example] of examples.data.entries()) {
    const fault = await withCorpus(writeExampleFiles(example.files), (corpus) =>
      faultOf(new Inquiry(corpus, knowledge), rule, example).catch(messageOf),
    );
    if (fault) problems.push(problemAt(origin, [at], `${rule.id}: ${fault}`));
  }
  return problems;
}

async function faultInRows(corpus: Corpus, layout: Layout, wanted: Record<string, unknown>[]) {
  const records = [...(await corpus.select(named('source', layout.id))).records()];
  const rows = records.filter(({ fields }) => fields.length > 0).sort((a, b) => a.id - b.id);
  if (rows.length !== wanted.length) {
    return `gives ${rows.length} rows, not ${wanted.length} (${howRead(corpus)})`;
  }
  for (const [at, { fields }] of rows.entries()) {
    for (const [name, value] of Object.entries(wanted[at]!)) {
      if (valueNamed(fields, name) === String(value)) continue;
      const read = fields.map((field) => `${field.name}=“${field.value}”`).join(', ');
      return `row ${at + 1} lacks ${name}=“${value}”. It has ${read}`;
    }
  }
  const isUntimed = rows.length > 0 && rows.every(({ time }) => time === null);
  return layout.time.length > 0 && isUntimed && wanted.some((row) => layout.time[0]! in row)
    ? `no row has a time in ${layout.time.join(' and ')}`
    : null;
}

export async function runLayoutExamples(
  layout: Placed<Layout>,
  withCorpus: WithCorpus,
): Promise<Problem[]> {
  const origin = { ...layout.origin, path: [...layout.origin.path, 'examples'] };
  const examples = LayoutExamples.safeParse(layout.examples ?? []);
  if (!examples.success) return schemaProblems(examples.error, origin);
  const problems: Problem[] = [];
  for (const [at, { files, rows }] of examples.data.entries()) {
    const fault = await withCorpus(writeExampleFiles(files), (corpus) =>
      faultInRows(corpus, layout, rows),
    );
    if (fault) problems.push(problemAt(origin, [at], `${layout.id}: ${fault}`));
  }
  return problems;
}

/** Runs the `example` of an entry. `faultIn` says what is wrong with it, or gives null. */
async function runExample(
  { example, origin: entry }: Placed<{ example?: unknown }>,
  knowledge: Knowledge,
  withCorpus: WithCorpus,
  faultIn: (inquiry: Inquiry) => Promise<string | null>,
): Promise<Problem[]> {
  if (example === undefined) return [];
  const origin = { ...entry, path: [...entry.path, 'example'] };
  const files = ExampleFiles.safeParse(example);
  if (!files.success) return schemaProblems(files.error, origin);
  return withCorpus(writeExampleFiles(files.data), async (corpus) => {
    const fault = await faultIn(new Inquiry(corpus, knowledge));
    return fault === null ? [] : [problemAt(origin, [], `${fault} (${howRead(corpus)})`)];
  });
}

export const runNoiseExample = (noise: Placed<Noise>, knowledge: Knowledge, read: WithCorpus) =>
  runExample(noise, knowledge, read, async (inquiry) => {
    const { count } = await inquiry.select(inquiry.parse(noise.find));
    return count > 0 ? null : 'No record matches';
  });

export const runReplayExample = (replay: Placed<Replay>, knowledge: Knowledge, read: WithCorpus) =>
  runExample(replay, knowledge, read, async (inquiry) => {
    const records = [...(await inquiry.select(inquiry.parse(replay.find))).records()];
    const isMoved = records.some(({ id, time }) => inquiry.timeOf(id, time!) < time!);
    return isMoved ? null : 'No record is given an earlier time';
  });

export const runChangeExample = (change: Placed<Change>, knowledge: Knowledge, read: WithCorpus) =>
  runExample(change, knowledge, read, async (inquiry) => {
    const names = (await readChange(inquiry, change)).signs.map(({ subject }) => subject.name);
    if (names.length === 0) return 'No record changes a state';
    const missing = change.shows.find((name) => !names.includes(name));
    return missing === undefined ? null : `It names ${names.join(', ')}, and not ${missing}`;
  });

export const runChangePatternExample = (
  pattern: Placed<ChangePattern>,
  knowledge: Knowledge,
  read: WithCorpus,
) =>
  runExample(pattern, knowledge, read, async (inquiry) => {
    const { records } = await readChangeRecords(inquiry, pattern);
    const texts = changesIn(inquiry, records).map(({ text }) => text);
    if (texts.length === 0) return 'No record with a time tells of a change';
    const isAsShown = pattern.shows.length === 0 || texts.join() === pattern.shows.join();
    return isAsShown ? null : `It says “${texts.join('”, “')}”`;
  });

export function runReasonExamples(
  { id, examples, origin }: Placed<Reason>,
  knowledge: Knowledge,
): Problem[] {
  return Object.entries(examples).flatMap(([message, object]) => {
    const stated = statedReason(message, 'text', knowledge);
    if (stated?.reason.id === id && stated.object === object) return [];
    const read = stated ? `${stated.reason.id}, with the object ${stated.object}` : 'no reason';
    return [problemAt(origin, ['examples', message], `It is read as ${read}`)];
  });
}

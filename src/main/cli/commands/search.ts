import { readFileSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { LogRecord } from '../../../shared/model.ts';
import { counted } from '../../../shared/quantities.ts';
import { describeQuery } from '../../../shared/query/describe.ts';
import { QueryError } from '../../../shared/query/parse.ts';
import { leavesOf, type Query } from '../../../shared/query/query.ts';
import { toIso } from '../../../shared/time.ts';
import type { Case } from '../../engine/case/case.ts';
import { countedField, queryOf } from '../../engine/search/searching.ts';
import { decode, detectEncoding } from '../../formats/text.ts';
import { countBy } from '../../search/count-by.ts';
import { print, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

interface SearchFlags extends CaseFlags {
  limit?: number;
  count?: boolean;
  countBy?: string;
  literal?: boolean;
  queryFile?: string;
}

const RECORDS_A_WRITE = 512;

/** A larger limit is served page by page, like no limit. */
const MAX_FIRST = 10_000;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function asJson({ id: _id, signature: _signature, time, ...record }: LogRecord): string {
  return JSON.stringify({ time: time === null ? null : toIso(time), ...record });
}

function asLine({ time, host, level, file, line, message }: LogRecord): string {
  const oneLine = message.replaceAll('\n', '\\n');
  return `${time === null ? '-' : toIso(time)} ${host ?? '-'} ${level} ${file}:${line} ${oneLine}`;
}

/** Windows PowerShell saves text as UTF-16. */
function queryIn(path: string): string {
  const bytes = readFileSync(path);
  return decode(bytes, detectEncoding(bytes) ?? 'utf-8').trim();
}

export function readQuery(openCase: Case, text: string, literal: boolean, command: Command): Query {
  try {
    const query = queryOf(openCase, { query: text, literal, range: null });
    for (const leaf of leavesOf(query)) if ('time' in leaf) warn(`Read as: ${describeQuery(leaf)}`);
    return query;
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const marker = ' '.repeat(error.start) + '^'.repeat(Math.max(error.end - error.start, 1));
    return command.error(`error: ${error.message}\n  ${text}\n  ${marker}`);
  }
}

/** `printed` counts across attempts: a damaged index is made again, and the search goes on. */
async function printMatches(
  { corpus }: Case,
  query: Query,
  flags: SearchFlags,
  printed: { count: number },
) {
  const { count, limit = Infinity, json } = flags;
  if (count) return print(String(Math.min((await corpus.select(query)).count, limit)));
  const records =
    limit <= MAX_FIRST ? await corpus.first(query, limit) : (await corpus.select(query)).records();
  const lines: string[] = [];
  const flush = () => {
    printed.count += lines.length;
    return print(lines.splice(0).join('\n'));
  };
  for (const record of Iterator.from(records).take(limit).drop(printed.count)) {
    lines.push(json ? asJson(record) : asLine(record));
    if (lines.length === RECORDS_A_WRITE) await flush();
  }
  if (lines.length > 0) await flush();
}

async function printCounts(openCase: Case, query: Query, name: string, flags: SearchFlags) {
  const { corpus } = openCase;
  const field = countedField(openCase, name);
  const { values, without } = await countBy(
    corpus,
    await corpus.select(query),
    field,
    flags.limit ?? Infinity,
  );
  const lines = values.map(({ value, count }) =>
    flags.json ? JSON.stringify({ value, count }) : `${count} ${value.replaceAll('\n', '\\n')}`,
  );
  if (lines.length > 0) await print(lines.join('\n'));
  if (without > 0) warn(`${counted(without, 'match has', 'matches have')} no ${name}.`);
}

export function addSearch(program: Command): void {
  caseCommand(program, 'search', 'print every match in time order')
    .argument('[query...]', 'see docs/queries.md; write -- before one that starts with a dash')
    .option('--limit <n>', 'print only the first matches', wholeNumber)
    .option('--count', 'print the number of matches')
    .addOption(
      new Option('--count-by <field>', 'print how many matches have each value').conflicts('count'),
    )
    .option('--literal', 'the query is one exact text')
    .option('--query-file <file>', 'read the query from a file, where a shell would mangle it')
    .action((words: string[], flags: SearchFlags, command: Command) => {
      const printed = { count: 0 };
      const typed = [...words, ...(flags.queryFile ? [queryIn(flags.queryFile)] : [])].join(' ');
      return withCase(flags, { readOnly: true }, (openCase) => {
        const query = readQuery(openCase, typed, flags.literal ?? false, command);
        if (flags.countBy !== undefined) return printCounts(openCase, query, flags.countBy, flags);
        return printMatches(openCase, query, flags, printed);
      });
    });
}

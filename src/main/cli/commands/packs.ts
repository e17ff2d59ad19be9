import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { KnownIssue } from '../../../shared/findings.ts';
import { counted } from '../../../shared/quantities.ts';
import { runFormatExamples } from '../../formats/declared/run-examples.ts';
import { checkPack } from '../../packs/check-pack.ts';
import { readPackFiles } from '../../packs/pack-files.ts';
import { Pack } from '../../packs/pack.ts';
import {
  runChangeExample,
  runChangePatternExample,
  runLayoutExamples,
  runNoiseExample,
  runReasonExamples,
  runReplayExample,
  runRuleExamples,
} from '../../diagnose/run-examples.ts';
import {
  addPack,
  removePack,
  installedPacks,
  summarise,
} from '../../packs/team/installed-packs.ts';
import { scratchCorpusIn } from '../../engine/case/scratch-corpus.ts';
import { print, printJson, section, table, warn } from '../terminal.ts';
import { packsOption } from '../with-case.ts';

interface PackFlags {
  packs: string;
  json?: boolean;
  rule?: string;
}

const ISSUES_SHOWN = 5;

function packsFor({ packs }: PackFlags) {
  const installed = installedPacks(packs);
  for (const problem of installed.problems) warn(problem);
  return installed;
}

async function testPack(path: string, flags: PackFlags) {
  const pack = new Pack(readPackFiles(path)).readWhole();
  const knowledge = packsFor(flags).knowledge.with([pack]);
  const problems = checkPack(pack, knowledge);
  const withCorpus = scratchCorpusIn(process.cwd(), knowledge);
  const rules = pack.rules.filter(({ id }) => id.includes(flags.rule ?? ''));
  if (problems.length === 0) {
    for (const rule of rules)
      problems.push(...(await runRuleExamples(rule, knowledge, withCorpus)));
  }
  if (problems.length === 0 && flags.rule === undefined) {
    problems.push(...pack.formats.flatMap((format) => runFormatExamples(format, knowledge)));
    for (const layout of pack.layouts)
      problems.push(...(await runLayoutExamples(layout, withCorpus)));
    for (const entry of pack.noise)
      problems.push(...(await runNoiseExample(entry, knowledge, withCorpus)));
    problems.push(...pack.reasons.flatMap((reason) => runReasonExamples(reason, knowledge)));
    for (const change of pack.history.changes)
      problems.push(...(await runChangeExample(change, knowledge, withCorpus)));
    for (const pattern of pack.changePatterns)
      problems.push(...(await runChangePatternExample(pattern, knowledge, withCorpus)));
    for (const replay of pack.history.replays)
      problems.push(...(await runReplayExample(replay, knowledge, withCorpus)));
  }
  for (const problem of problems) await print(pack.describe(problem));
  if (problems.length > 0)
    throw new UserError(`${path} has ${counted(problems.length, 'problem')}.`);
  await print(`${pack.manifest.id}: the examples of ${counted(rules.length, 'rule')} passed.`);
}

function listPacks(flags: PackFlags) {
  const packs = summarise(packsFor(flags));
  if (flags.json) return printJson(packs);
  const rows = packs.map((pack) => [
    pack.id,
    pack.version,
    pack.knownIssues,
    pack.checklists,
    pack.path ?? 'built in',
  ]);
  return print(table([['id', 'version', 'known issues', 'checklists', 'from'], ...rows]));
}

function add(path: string, { packs }: PackFlags) {
  addPack(packs, path);
  warn(`Added ${path} to ${packs}.`);
}

function remove(id: string, { packs }: PackFlags) {
  removePack(packs, id);
  warn(`Removed ${id} from ${packs}.`);
}

const describeIssue = (issue: KnownIssue) =>
  [
    `${issue.title} (${issue.id})`,
    ...section('Cause', [issue.cause]),
    ...section('Confirm', issue.confirm),
    ...section('Fix', issue.fix),
    ...section('Verify', issue.verify),
    ...section('Sources', issue.sources),
  ].join('\n');

async function printKnownIssues(words: string[], flags: PackFlags) {
  const { searchKnownIssues } = await import('../../diagnose/known-issues.ts');
  const issues = searchKnownIssues(packsFor(flags).knowledge, words.join(' '));
  if (flags.json) return printJson(issues);
  if (words.length === 0) return print(table(issues.map(({ id, title }) => [id, title])));
  return print(issues.slice(0, ISSUES_SHOWN).map(describeIssue).join('\n\n') || 'No known issue.');
}

export function addPacks(program: Command): void {
  const pack = program.command('pack').description('test, list, add and remove rule packs');
  pack
    .command('test <path>')
    .description("check a pack's folder or zip, and run its examples")
    .option('--rule <text>', 'only the rules whose id holds this')
    .addOption(packsOption())
    .action(testPack);
  pack
    .command('list')
    .description('list the packs')
    .addOption(packsOption())
    .option('--json', 'print JSON')
    .action(listPacks);
  pack
    .command('add <path>')
    .description('check a pack and copy it among your own')
    .addOption(packsOption())
    .action(add);
  pack
    .command('remove <id>')
    .description('remove a pack that was added')
    .addOption(packsOption())
    .action(remove);
  program
    .command('known-issues [words...]')
    .description('list or search the known issues')
    .addOption(packsOption())
    .option('--json', 'print JSON')
    .action(printKnownIssues);
}

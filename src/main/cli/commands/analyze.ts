import { existsSync, globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { Conclusion } from '../../../shared/findings.ts';
import { describeGuesses, guessesIn } from '../../../shared/gaps.ts';
import type { CaseFile } from '../../../shared/model.ts';
import { isPackedCase } from '../../../shared/packed-case.ts';
import { counted } from '../../../shared/quantities.ts';
import { installedPacks } from '../../packs/team/installed-packs.ts';
import type { Case } from '../../engine/case/case.ts';
import { conclusionOf } from '../../engine/diagnosis/diagnosis.ts';
import { requireInput } from '../../ingest/inputs.ts';
import { lockedEntries } from '../../store/content/content.ts';
import { askUnseen, print, printJson, table, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';
import { describeFindings } from './diagnosis.ts';

interface AnalyzeFlags extends CaseFlags {
  leadsOnly?: boolean;
  password?: string[];
}

const MAX_WARNINGS = 10;

/** `cmd` and PowerShell leave `logs\*.evtx` to the program. */
export function expandWildcards(input: string): string[] {
  if (existsSync(input) || !/[*?]/.test(basename(input))) return [input];
  const names = globSync(basename(input), { cwd: dirname(input) }).sort();
  return names.length > 0 ? names.map((name) => join(dirname(input), name)) : [input];
}

export async function addInputs(
  openCase: Case,
  inputs: string[],
  passwords: string[],
): Promise<void> {
  await openCase.add(
    inputs.map((diskPath) => ({ diskPath })),
    passwords,
  );
  const [locked] = lockedEntries(openCase.dir);
  if (!locked) return;
  if (!process.stdin.isTTY)
    return warn(`${locked.path} is locked. Give its password with --password.`);
  const password = await askUnseen(
    `Password for ${JSON.stringify(locked.path)} (empty to skip it): `,
  );
  if (password !== '') await addInputs(openCase, inputs, [...passwords, password]);
}

/** A file that was cut short may hide the cause, so those come first. */
function warnOfGaps(files: readonly CaseFile[]): void {
  const { partial = [], skipped = [] } = Object.groupBy(files, ({ status }) => status);
  const gaps = [...partial, ...skipped];
  const alike = [...Map.groupBy(gaps, ({ status, reason }) => `${status} ${reason}`).values()];
  for (const [first, ...others] of alike.slice(0, MAX_WARNINGS)) {
    const more = others.length > 0 ? ` and ${counted(others.length, 'other file')}` : '';
    warn(`${first!.status}: ${first!.path}${more}: ${first!.reason}`);
  }
  const untold = alike.slice(MAX_WARNINGS).flat().length;
  if (untold > 0) warn(`… and ${counted(untold, 'more file')}: see “bundlescope files”.`);
}

function warnOfGuesses(files: readonly CaseFile[]): void {
  const guesses = guessesIn(files);
  if (guesses.files === 0) return;
  warn(`${describeGuesses(guesses)}: see “bundlescope files”, and “bundlescope set” to settle it.`);
}

function describeCase({ corpus: { hosts, files } }: Case, conclusion: Conclusion): string {
  const records = files.reduce((sum, file) => sum + file.records, 0);
  const paragraphs = [
    `${counted(hosts.length, 'host')}, ${counted(files.length, 'file')}, ${counted(records, 'record')}`,
    table(hosts.map(({ name, roles, notes }) => [name, roles.join(', '), notes.join(' ')])),
    describeFindings(conclusion),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

async function analyze(openCase: Case, inputs: string[], flags: AnalyzeFlags): Promise<void> {
  await addInputs(openCase, inputs, flags.password ?? []);
  const { hosts, files } = openCase.corpus;
  warnOfGaps(files);
  warnOfGuesses(files);
  installedPacks(flags.packs).problems.forEach(warn);
  const { incidents, findings } = await conclusionOf(openCase, flags.leadsOnly);
  await (flags.json
    ? printJson({ hosts, files, incidents, findings })
    : print(describeCase(openCase, { incidents, findings })));
}

export function addAnalyze(program: Command): void {
  caseCommand(program, 'analyze', 'add archives, folders or files to a case, and diagnose it')
    .argument('<inputs...>')
    .option('--leads-only', "leave the packs' causes out")
    .option(
      '--password <text>',
      'for locked archives; may be repeated',
      (one, all: string[] = []) => [...all, one],
    )
    .action((given: string[], flags: AnalyzeFlags) => {
      const inputs = given.flatMap(expandWildcards);
      inputs.forEach(requireInput);
      if (inputs.every(isPackedCase))
        throw new UserError(`${inputs[0]} is encrypted. A packed case opens with “unpack-case”.`);
      return withCase(flags, { create: true }, (openCase) => analyze(openCase, inputs, flags));
    });
}

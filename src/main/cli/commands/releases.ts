import { InvalidArgumentError, type Command } from 'commander';
import { ALIAS_KEY_FORMATS, NAME_LENGTH, RELEASE_FORMATS } from '../../../shared/releases.ts';
import type { ExportOrder, ReleaseRecord } from '../../../shared/releases.ts';
import { toIso } from '../../../shared/time.ts';
import type { Case } from '../../engine/case/case.ts';
import { outOption, signed, tellOfExport, textUpTo } from '../export-flags.ts';
import { print, printJson, table, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

type ReleaseFlags = CaseFlags & { out?: string; approvedBy?: string };
type KeyFlags = CaseFlags & ExportOrder & { all?: boolean };

function recordNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a number from the list.');
  return Number(text);
}

function listReleases(records: ReleaseRecord[]): string {
  const rows = records.map(
    ({ number, time, audience, treatment, preparedBy, approval, output }) => [
      number,
      toIso(time),
      audience,
      treatment,
      preparedBy,
      approval?.name ?? null,
      output.name,
    ],
  );
  return table([
    ['NUMBER', 'TIME', 'AUDIENCE', 'TREATMENT', 'PREPARED', 'APPROVED', 'FILE'],
    ...rows,
  ]);
}

async function releases(openCase: Case, number: number | undefined, flags: ReleaseFlags) {
  const engine = await import('../../engine/export/releases.ts');
  const { out, approvedBy, json } = flags;
  if (approvedBy) engine.approveRelease(openCase, number!, approvedBy);
  if (out !== undefined) {
    await engine.writeReleasePage(openCase, number!, out);
    warn(`Wrote ${out}. It holds real names, and must stay ON SITE.`);
  }
  const records =
    number === undefined ? engine.releasesOf(openCase) : [engine.requireRelease(openCase, number)];
  await (json ? printJson(records) : print(listReleases(records)));
}

async function aliasKey(openCase: Case, flags: KeyFlags) {
  const { writeAliasKey } = await import('../../engine/export/alias-key.ts');
  const { out, all, json } = flags;
  const released = await writeAliasKey(openCase, { ...flags, scope: all ? 'bundle' : 'report' });
  const text = `Wrote ${out}. It holds real names, and must stay ON SITE.`;
  await tellOfExport(json, { out, ...released }, text);
}

export function addReleases(program: Command): void {
  caseCommand(program, 'releases', "list the records of the case's exports, or print one")
    .argument('[number]', 'one record', recordNumber)
    .addOption(outOption(RELEASE_FORMATS))
    .option('--approved-by <name>', 'enter who approved it', textUpTo(NAME_LENGTH))
    .action((number: number | undefined, flags: ReleaseFlags, command: Command) => {
      if (number === undefined && (flags.out ?? flags.approvedBy) !== undefined)
        command.error('error: give the number of a record');
      const readOnly = !flags.approvedBy;
      return withCase(flags, { readOnly }, (openCase) => releases(openCase, number, flags));
    });

  signed(caseCommand(program, 'alias-key', 'write what each alias stands for, to stay on site'))
    .addOption(outOption(ALIAS_KEY_FORMATS).makeOptionMandatory())
    .option('--all', "the whole bundle's aliases, and not only the report's")
    .action((flags: KeyFlags) => withCase(flags, {}, (openCase) => aliasKey(openCase, flags)));
}

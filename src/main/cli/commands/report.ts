import { InvalidArgumentError, Option, type Command } from 'commander';
import { counted } from '../../../shared/quantities.ts';
import { zoneCalled } from '../../../shared/query/zone-names.ts';
import type { Audience } from '../../../shared/redaction.ts';
import type { ExportOrder } from '../../../shared/releases.ts';
import { RECORD_FORMATS, REPORT_FORMATS, SETTING_LENGTHS } from '../../../shared/report.ts';
import { VIEW_PARTS, type ReportSettings, type ViewPart } from '../../../shared/report.ts';
import type { Case } from '../../engine/case/case.ts';
import { audienceOption, outOption, signed, tellOfExport, textUpTo } from '../export-flags.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';
import { readQuery } from './search.ts';

interface OutputFlags extends CaseFlags, ExportOrder {
  audience: Audience;
  profile?: string;
}

interface ReportFlags extends OutputFlags, Partial<ReportSettings> {
  logo?: string;
  with?: ViewPart[];
}

interface ExportFlags extends OutputFlags {
  literal?: boolean;
  unredacted?: boolean;
}

function zoneName(zone: string): string {
  const name = zoneCalled(zone)?.name;
  if (name !== undefined) return name;
  throw new InvalidArgumentError('It must be a zone such as America/Chicago or UTC-6.');
}

const outputCommand = (command: Command, formats: readonly string[]) =>
  signed(command)
    .addOption(outOption(formats).makeOptionMandatory())
    .addOption(audienceOption())
    .option('--profile <file>', "a site profile, whose words and patterns join the case's own");

async function applyProfile(openCase: Case, { profile }: OutputFlags): Promise<void> {
  if (profile === undefined) return;
  const { applyProfileFile } = await import('../../engine/export/redaction.ts');
  await applyProfileFile(openCase, profile);
}

async function report(openCase: Case, flags: ReportFlags): Promise<void> {
  const { writeReport } = await import('../../engine/export/report.ts');
  const { readLogo } = await import('../../report/logo.ts');
  const { title, caseNumber, company, banner, zone, out } = flags;
  const given = Object.entries({ title, caseNumber, company, banner, zone });
  const settings = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  const logo = flags.logo === undefined ? undefined : await readLogo(flags.logo);
  await applyProfile(openCase, flags);
  const released = await writeReport(openCase, { ...flags, settings, logo });
  const advice =
    flags.audience === 'on-site'
      ? 'It holds real names, and must stay ON SITE.'
      : 'Read it before it leaves the site.';
  await tellOfExport(flags.json, { out, ...released }, `Wrote ${out}. ${advice}`);
}

async function exportSearch(openCase: Case, text: string, flags: ExportFlags, command: Command) {
  const { exportMatches } = await import('../../engine/export/report.ts');
  const { out, literal = false, unredacted = false } = flags;
  const matches = await openCase.corpus.select(readQuery(openCase, text, literal, command));
  await applyProfile(openCase, flags);
  const redacted = !unredacted;
  const released = await exportMatches(openCase, matches, { ...flags, query: text, redacted });
  const treated = flags.audience === 'on-site' ? 'ON-SITE record' : 'redacted record';
  const records = counted(released.records, unredacted ? 'UNREDACTED record' : treated);
  const result = { out, redacted, ...released };
  await tellOfExport(flags.json, result, `Wrote ${records} to ${out}.`);
}

export function addReport(program: Command): void {
  outputCommand(caseCommand(program, 'report', 'write the redacted report'), REPORT_FORMATS)
    .option('--title <text>', "the report's title", textUpTo(SETTING_LENGTHS.title))
    .option(
      '--case-number <text>',
      "the support case's number",
      textUpTo(SETTING_LENGTHS.caseNumber),
    )
    .option('--company <text>', 'who prepared the report', textUpTo(SETTING_LENGTHS.company))
    .option('--banner <text>', 'a classification, on every page', textUpTo(SETTING_LENGTHS.banner))
    .option('--logo <file>', 'a PNG or JPEG picture, on every page')
    .option('--zone <zone>', "the customer's zone, shown beside UTC", zoneName)
    .addOption(new Option('--with <parts...>', 'also quote these views').choices(VIEW_PARTS))
    .action((flags: ReportFlags) => withCase(flags, {}, (openCase) => report(openCase, flags)));

  outputCommand(caseCommand(program, 'export', "write a search's matches"), RECORD_FORMATS)
    .argument('[query...]', 'see docs/queries.md; write -- before one that starts with a dash')
    .option('--literal', 'the query is one exact text')
    .addOption(
      new Option('--unredacted', "write the customer's data as it is").conflicts('audience'),
    )
    .action((words: string[], flags: ExportFlags, command: Command) =>
      withCase(flags, {}, (openCase) => exportSearch(openCase, words.join(' '), flags, command)),
    );
}

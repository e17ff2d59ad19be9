import { Option, type Command } from 'commander';
import * as z from 'zod';
import { UserError } from '../../../shared/errors.ts';
import type { CaseFile } from '../../../shared/model.ts';
import { DATE_ORDERS, FileOverride, HostOverride, takesZone } from '../../../shared/overrides.ts';
import { wildcardRegex } from '../../../shared/query/write.ts';
import { SECOND } from '../../../shared/time.ts';
import type { Case } from '../../engine/case/case.ts';
import { caseHandlers } from '../../engine/handlers/case.ts';
import { fileHandlers } from '../../engine/handlers/files.ts';
import { hostHandlers, requireHost } from '../../engine/handlers/hosts.ts';
import { OVERRIDES } from '../../engine/case/sections.ts';
import { print, printJson, table, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

interface SetFlags extends CaseFlags {
  file?: string;
  host?: string;
  zone?: string;
  clock?: number;
  sameAs?: string;
  split?: boolean;
  reset?: boolean;
}

function remarksOn({ reason, assumptions, notes = [] }: CaseFile): string {
  const aboutTime = assumptions.filter(({ about, open }) => about !== 'host' || open);
  const assumed = aboutTime.map(
    ({ about, value, reason: why, open }) =>
      `${open ? 'Guessed' : 'Assumed'} ${about} ${value}: ${why}`,
  );
  return [reason ?? [], assumed, notes].flat().join(' ');
}

function listFiles(files: readonly CaseFile[]): string {
  const rows = files.map((file) => {
    const remarks = remarksOn(file);
    return [
      file.status,
      file.format,
      file.host,
      file.records,
      remarks ? `${file.path}  (${remarks})` : file.path,
    ];
  });
  return table([['STATUS', 'FORMAT', 'HOST', 'RECORDS', 'PATH'], ...rows]);
}

function checked<Value>(schema: z.ZodType<Value>, flags: object, command: Command): Value {
  const parsed = schema.safeParse(flags);
  return parsed.success ? parsed.data : command.error(`error: ${z.prettifyError(parsed.error)}`);
}

async function setFiles(openCase: Case, flags: SetFlags, change: FileOverride): Promise<void> {
  const ending = flags.file!.replaceAll('\\', '/');
  const pattern = new RegExp(`(^|/)${wildcardRegex(ending)}$`, 'i');
  const paths = openCase.corpus.files.map(({ path }) => path).filter((path) => pattern.test(path));
  if (paths.length === 0) throw new UserError(`No file of the case matches ${flags.file}.`);
  const before = flags.reset ? {} : openCase.work.get(OVERRIDES).files;
  for (const [json, files] of Map.groupBy(paths, (path) =>
    JSON.stringify({ ...before[path], ...change }),
  )) {
    await fileHandlers['files.override'](
      { files, override: JSON.parse(json) as FileOverride },
      openCase,
    );
  }
  const changed = paths.flatMap((path) => openCase.corpus.fileAt(path) ?? []);
  await (flags.json ? printJson(changed) : print(listFiles(changed)));
}

async function setHost(
  openCase: Case,
  { host, reset, json }: SetFlags,
  change: HostOverride,
): Promise<void> {
  const before = reset ? {} : openCase.corpus.hostOverrides[openCase.corpus.hostNamed(host!) ?? ''];
  await caseHandlers['case.overrideHost'](
    { host: host!, override: { ...before, ...change } },
    openCase,
  );
  const name = requireHost(openCase, host!);
  if (json) await printJson(openCase.corpus.hosts);
  if (change.zone === undefined) return;
  if (takesZone(openCase.corpus.files, name)) {
    warn(`The zone of ${name} is now ${openCase.corpus.hostOverrides[name]!.zone}.`);
  } else {
    warn(
      `The zone moves no record of ${name}: none of its files has stamps that lack one. See --clock.`,
    );
  }
}

async function mergeOrSplit(openCase: Case, { host, sameAs, json }: SetFlags): Promise<void> {
  await (sameAs === undefined
    ? hostHandlers['hosts.split']({ name: host! }, openCase)
    : hostHandlers['hosts.merge']({ host: host!, into: sameAs }, openCase));
  const { hosts } = openCase.corpus;
  const rows = hosts.map(({ name, aliases }) => [name, aliases.join(', ')]);
  await (json ? printJson(hosts) : print(table([['HOST', 'OTHER NAMES'], ...rows])));
}

/** The flags that bear on files alone. */
const OF_FILES = ['year', 'format', 'encoding', 'dateOrder'];
const NOT_WITH_NAMES = ['file', 'zone', 'clock', 'reset'];

function addSet(program: Command): void {
  caseCommand(
    program,
    'set',
    "overrule how files are read, correct a host's zone or clock, or merge or split hosts",
  )
    .option('--file <path>', 'the end of a path in the case; * stands for anything')
    .option('--host <name>', "with --file, those files' host; alone, the host to correct")
    .option('--zone <zone>', 'such as America/Chicago or UTC-6')
    .option('--year <year>', 'of the first record', Number)
    .option('--format <id>', 'see docs/formats.md')
    .option('--encoding <name>', 'such as windows-1252')
    .addOption(new Option('--date-order <order>').choices(DATE_ORDERS))
    .addOption(
      new Option('--clock <seconds>', "added to the host's times")
        .argParser(Number)
        .conflicts('file'),
    )
    .addOption(
      new Option('--same-as <host>', 'merge the host into this one').conflicts([
        ...NOT_WITH_NAMES,
        'split',
      ]),
    )
    .addOption(
      new Option('--split', "the name is a machine of its own, and no other host's").conflicts(
        NOT_WITH_NAMES,
      ),
    )
    .option('--reset', 'forget what was set before')
    .action((flags: SetFlags, command: Command) => {
      if (flags.file !== undefined) {
        const change = checked(FileOverride, flags, command);
        return withCase(flags, {}, (openCase) => setFiles(openCase, flags, change));
      }
      if (flags.host === undefined) command.error('error: give --file or --host');
      if (OF_FILES.some((flag) => flag in flags)) {
        command.error('error: --year, --format, --encoding and --date-order need --file');
      }
      if (flags.sameAs !== undefined || flags.split) {
        return withCase(flags, {}, (openCase) => mergeOrSplit(openCase, flags));
      }
      const clock = flags.clock === undefined ? {} : { clockCorrectionMs: flags.clock * SECOND };
      const change = checked(HostOverride, { ...flags, ...clock }, command);
      return withCase(flags, {}, (openCase) => setHost(openCase, flags, change));
    });
}

export function addFiles(program: Command): void {
  caseCommand(program, 'files', 'list each file with its format, host and status').action(
    (flags: CaseFlags) =>
      withCase(flags, { readOnly: true }, ({ corpus: { files } }) =>
        flags.json ? printJson(files) : print(listFiles(files)),
      ),
  );
  addSet(program);
  caseCommand(
    program,
    'conversion-script',
    'write the script that converts the raw logs that cannot be read here',
  )
    .requiredOption('--out <file>')
    .action((flags: CaseFlags & { out: string }) =>
      withCase(flags, { readOnly: true }, async (openCase) => {
        await fileHandlers['files.writeConversionScript'](flags, openCase);
        warn(`Wrote ${flags.out}. Run it on a cluster node, and add its result to the case.`);
      }),
    );
}

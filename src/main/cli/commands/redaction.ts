import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import {
  CLASS_TITLES,
  describeDistinct,
  type CopySummary,
  type Review,
} from '../../../shared/redaction.ts';
import type { ExportOrder } from '../../../shared/releases.ts';
import type { Case } from '../../engine/case/case.ts';
import { choiceOf, choosingContents, listContents, type CopyFlags } from '../copy-flags.ts';
import { signed, tellOfExport } from '../export-flags.ts';
import { print, printJson, table } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

interface RedactFlags extends CaseFlags, Partial<ExportOrder>, CopyFlags {
  list?: boolean;
  review?: boolean;
  profile?: string;
}

/** Redaction loads word lists, which other commands should not wait for. */
const redaction = () => import('../../engine/export/redaction.ts');

function listReview({ values, leftovers }: Review): string {
  const valueRows = values.map(({ class: kind, count, alias, value, kept }) => [
    kind,
    count,
    kept ? '(kept)' : alias,
    value,
  ]);
  const leftoverRows = leftovers.map(({ count, value, reason }) => [count, value, reason]);
  const tables = [table([['CLASS', 'COUNT', 'ALIAS', 'VALUE'], ...valueRows])];
  if (leftovers.length > 0)
    tables.push(table([['COUNT', 'LEFT AS IT IS', 'WHY LOOK'], ...leftoverRows]));
  return tables.join('\n\n');
}

function describeCopy(out: string, { files, leftOut, counts }: CopySummary): string {
  const replaced = counts.map(
    (count) => `${CLASS_TITLES[count.class]}: ${describeDistinct(count)}`,
  );
  return [
    `Wrote ${out}. Files copied: ${files}. Left out: ${leftOut.length}, which --list shows.`,
    `Values replaced. ${replaced.join('. ') || 'None'}.`,
    'Read it before it leaves the site: redaction supports your review, and does not declassify.',
  ].join('\n');
}

async function redact(openCase: Case, flags: RedactFlags): Promise<void> {
  const { out, review, profile, json } = flags;
  const { applyProfileFile, redacting, reviewOf, writeCopy } = await redaction();
  if (profile !== undefined) await applyProfileFile(openCase, profile);
  const choice = await choiceOf(openCase, flags);
  if (flags.list) {
    const { contentsOfCopy } = await import('../../redact/copy/copy-contents.ts');
    const { files } = contentsOfCopy(openCase.corpus, choice);
    return json ? printJson(files) : print(listContents(files));
  }
  if (review) {
    const result = await redacting(openCase, (job) => reviewOf(openCase, job, choice));
    return json ? printJson(result) : print(listReview(result));
  }
  const summary = await redacting(openCase, (job) =>
    writeCopy(openCase, job, out!, { ...flags, choice }),
  );
  return tellOfExport(json, summary, describeCopy(out!, summary));
}

async function translate(openCase: Case, file: string | undefined, json = false): Promise<void> {
  const [{ translateBack }, { decode, detectEncoding }] = await Promise.all([
    redaction(),
    import('../../formats/text.ts'),
  ]);
  const bytes = await (file === undefined ? buffer(process.stdin) : readFile(file));
  const reply = decode(bytes, detectEncoding(bytes) ?? 'utf-8').replaceAll('\r\n', '\n');
  const text = translateBack(openCase, reply.trimEnd());
  await (json ? printJson({ text }) : print(text));
}

export function addRedaction(program: Command): void {
  const copy = caseCommand(program, 'redact', 'write a redacted copy of the bundle, for a vendor');
  choosingContents(signed(copy))
    .option('--out <file.zip>', 'the copy')
    .option('--review', 'write nothing; list the real values that would be replaced')
    .option('--list', 'write nothing; list which files would be copied')
    .option('--profile <file>', "add a site profile's words and patterns to the case")
    .action((flags: RedactFlags, command: Command) => {
      if ([flags.out, flags.review, flags.list].filter((given) => given !== undefined).length !== 1)
        command.error('error: give either --out or --review, or else --list');
      if (flags.out !== undefined && !/\.zip$/i.test(flags.out))
        command.error('error: --out must end in .zip');
      return withCase(flags, {}, (openCase) => redact(openCase, flags));
    });
  caseCommand(program, 'translate', "put the real names back into a vendor's reply")
    .argument('[file]', 'the reply; standard input if left out')
    .action((file: string | undefined, flags: CaseFlags) =>
      withCase(flags, { readOnly: true }, (openCase) => translate(openCase, file, flags.json)),
    );
}

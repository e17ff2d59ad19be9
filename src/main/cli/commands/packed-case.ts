import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Option, type Command } from 'commander';
import { UserError } from '../../../shared/errors.ts';
import type { ExportOrder } from '../../../shared/releases.ts';
import { fileOf, signed, tellOfExport } from '../export-flags.ts';
import { askUnseen, printJson, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

type PassphraseFlags = CaseFlags & { passphraseFile?: string };

/** No flag takes the passphrase itself: other users can list a command's arguments. */
const passphraseOption = () =>
  new Option(
    '--passphrase-file <file>',
    'its first line; else it is asked for, or read from a pipe',
  );

async function firstLineOf(bytes: Buffer): Promise<string> {
  const { decode, detectEncoding } = await import('../../formats/text.ts');
  return decode(bytes, detectEncoding(bytes) ?? 'utf-8').split(/\r?\n/)[0]!;
}

async function passphraseFor({ passphraseFile }: PassphraseFlags, isNew: boolean): Promise<string> {
  if (passphraseFile !== undefined) return firstLineOf(await readFile(passphraseFile));
  if (!process.stdin.isTTY) return firstLineOf(await buffer(process.stdin));
  const passphrase = await askUnseen('Passphrase: ');
  if (isNew && passphrase !== (await askUnseen('The same again: '))) {
    throw new UserError('The two passphrases differ. Nothing was written.');
  }
  return passphrase;
}

const packCase = (flags: PassphraseFlags & ExportOrder) =>
  withCase(flags, {}, async (openCase) => {
    const { writePackedCase } = await import('../../engine/export/packed-case.ts');
    const { out, json } = flags;
    const released = await writePackedCase(openCase, flags, await passphraseFor(flags, true));
    const text = `Wrote ${out}. It holds the whole case, unredacted, and opens only with the passphrase.`;
    await tellOfExport(json, { out, ...released }, text);
  });

async function unpackCase(file: string, flags: PassphraseFlags): Promise<void> {
  const packed = await import('../../store/packed/unpack.ts');
  await packed.unpackCase(file, flags.case, await passphraseFor(flags, false));
  await withCase(flags, {}, async ({ dir }) => {
    if (flags.json) await printJson({ dir });
    else warn(`The case is now in ${dir}.`);
  });
}

export function addPackedCase(program: Command): void {
  signed(
    caseCommand(program, 'pack-case', 'write the whole case into one file, under a passphrase'),
  )
    .requiredOption('--out <file.age>', 'the packed case', fileOf(['age']))
    .addOption(passphraseOption())
    .action(packCase);

  caseCommand(program, 'unpack-case', 'make a case, in a new folder, of a packed one')
    .argument('<file>', 'the packed case')
    .addOption(passphraseOption())
    .action(unpackCase);
}

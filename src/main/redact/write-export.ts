import { open, rm, type FileHandle } from 'node:fs/promises';
import { UserError } from '../../shared/errors.ts';
import type { ScanHit } from '../../shared/redaction.ts';
import { countLineFeeds } from '../formats/text.ts';
import { replaceFile } from '../replace-file.ts';
import { draftOf, type ExportPath } from '../store/export-path.ts';
import type { Redactor } from './redactor.ts';

/** `text` is what a reader can get at in the bytes. `where` names the piece in a refusal. */
type ExportPiece = ({ bytes: string; text?: string } | { bytes: Uint8Array; text: string }) & {
  where?: string;
  /** The text holds a format's own words, such as a style sheet's. */
  hasMarkup?: boolean;
};

const MOST_NAMED = 5;

/** A secret is not repeated: the message may be shown where the export would not be. */
export function refusal(where: string, hits: ScanHit[], firstLine = 1): UserError {
  const lines = hits.slice(0, MOST_NAMED).map(({ class: kind, value, line, column }) => {
    const what =
      kind === 'secret'
        ? 'a secret'
        : `the ${kind === 'custom' ? 'word' : kind} ${JSON.stringify(value)}`;
    return `  line ${firstLine + line - 1}, column ${column}: ${what}`;
  });
  if (hits.length > MOST_NAMED) lines.push(`  and ${hits.length - MOST_NAMED} more`);
  const advice = 'Keep a value in the review if it may leave, or remove it from the text.';
  return new UserError(
    [`Nothing was written: the final scan found customer data in ${where}.`, ...lines, advice].join(
      '\n',
    ),
  );
}

/** How a file is handed over. */
export interface Handover {
  /** For what holds real names. On Windows a file has the rights of its folder. */
  ownerOnly?: boolean;
  /** Gets the whole file before it has its name. If this fails, so does the export. */
  onWhole?(draft: string): Promise<void>;
}

/** The file gets its name only once it is whole and on disk. On a failure nothing is left. */
export async function writeWhole(
  out: ExportPath,
  write: (file: FileHandle) => Promise<void>,
  { ownerOnly = false, onWhole }: Handover = {},
): Promise<void> {
  const partial = draftOf(out);
  try {
    // A draft that was left behind may be a link, which must not be written through.
    await rm(partial, { force: true });
    const file = await open(partial, 'wx', ownerOnly ? 0o600 : 0o666);
    try {
      await write(file);
      await file.sync();
    } finally {
      await file.close();
    }
    await onWhole?.(partial);
    replaceFile(partial, out);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall
      ? new UserError(`${out} could not be written: ${REASONS[code!] ?? code}.`)
      : error;
  }
}

const REASONS: Record<string, string | undefined> = {
  // Windows and exFAT give this code for a name with ? or * too.
  ENOENT: 'its folder does not exist, or the disk allows no such name',
  ENOSPC: 'the disk is full',
  EACCES: 'the folder may not be written to',
  EROFS: 'the disk is read-only',
  EPERM: 'it is open in another program, or may not be written to',
  EBUSY: 'it is open in another program',
  EISDIR: 'a folder has that name',
};

/** Writes an export, each piece only after the final scan has passed it. Pieces end with a line. */
export async function writeExport(
  out: ExportPath,
  redactor: Redactor,
  pieces: Iterable<ExportPiece> | AsyncIterable<ExportPiece>,
  handover?: Handover,
): Promise<void> {
  const write = async (file: FileHandle) => {
    const linesDone = new Map<string, number>();
    for await (const { bytes, text = String(bytes), where = 'the export', hasMarkup } of pieces) {
      redactor.requireUnmarked();
      const done = linesDone.get(where) ?? 0;
      const hits = redactor.scan(text);
      if (hits.length === 0 && !hasMarkup) hits.push(...redactor.scanWords(text).slice(0, 1000));
      if (hits.length > 0) throw refusal(where, hits, done + 1);
      linesDone.set(where, done + countLineFeeds(text));
      await file.writeFile(bytes);
    }
    redactor.saveAliases();
  };
  await writeWhole(out, write, handover);
}

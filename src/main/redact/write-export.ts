import type { FileHandle } from 'node:fs/promises';
import { UserError } from '../../shared/errors.ts';
import type { ScanHit } from '../../shared/redaction.ts';
import { countLineFeeds } from '../formats/text.ts';
import type { ExportPath } from '../store/export-path.ts';
import { writeWhole, type Handover } from '../store/write-whole.ts';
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

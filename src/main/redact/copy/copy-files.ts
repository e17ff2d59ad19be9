import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Leftover, Marking } from '../../../shared/redaction.ts';
import { sourceOf } from '../../store/content/stored-file.ts';
import { opened, type Parcel } from '../../threads/parcel.ts';
import type { Task, TaskContext } from '../../threads/task.ts';
import { inSteps, type Batch } from '../read/batches.ts';
import { lineBeforeCuts } from '../read/cuts.ts';
import { countLines, readAsText, textFormOf, type FilePart } from '../read/file-text.ts';
import { Leftovers } from '../review/leftovers.ts';
import type { Counted } from '../review/tally.ts';
import { Markings } from '../markings.ts';
import { Replacer, type RedactionPlan } from '../replacer.ts';
import { refusal } from '../write-export.ts';

interface PlannedBatch extends Batch {
  plan: Parcel<RedactionPlan>;
}

/** The redacted text of a file's part, deflated, as a stretch of a spool file. */
export interface SpooledPart {
  path: string;
  spool: string;
  offset: number;
  length: number;
  size: number;
  crc32: number;
}

/** Logs shrink well even at the fastest level. Passages that are flushed join into one stream. */
const DEFLATE = { level: 1, chunkSize: 1 << 17, finishFlush: constants.Z_SYNC_FLUSH };

let last: { id: string; replacer: Replacer } | undefined;

/** A thread keeps its replacer from batch to batch, with all that it has worked out. */
function replacerOf(plan: Parcel<RedactionPlan>): Replacer {
  if (last?.id !== plan.id) last = { id: plan.id, replacer: new Replacer(opened(plan), true) };
  return last.replacer;
}

/** Gives a function that hands over a file's redacted passages, each once the final scan passes. */
function redactingWith(
  replacer: Replacer,
  { caseDir, emit }: TaskContext<number>,
  markings?: Markings,
) {
  const advance = inSteps(emit);
  return (file: FilePart, take: (redacted: string) => void) => {
    readAsText(file, sourceOf(caseDir, file.path), (passage) => {
      const lineAt = (at: number) =>
        lineBeforeCuts(passage.firstLine + countLines(passage.text.slice(0, at)), file.cuts);
      markings?.read(passage.text, file.path, textFormOf(file) ? undefined : lineAt);
      const { text, left } = replacer.replaceInPassage(passage.text, passage.field);
      if (left.length > 0) throw refusal(file.path, left, passage.firstLine);
      take(text);
      advance(passage.text.length);
    });
  };
}

type Tallied = { tally: Counted[] };

export const spoolRedactedFiles: Task<
  PlannedBatch & { folder: string },
  Tallied & { spooled: SpooledPart[]; markings: Marking[] },
  number
> = {
  name: 'spool-redacted-files',

  run({ number, parts, plan, folder }, context) {
    const spool = join(folder, String(number));
    const replacer = replacerOf(plan);
    const markings = new Markings(opened(plan).profile);
    const redact = redactingWith(replacer, context, markings);
    const descriptor = openSync(spool, 'w');
    let offset = 0;
    const append = (bytes: Buffer) => {
      writeFileSync(descriptor, bytes);
      offset += bytes.length;
    };
    try {
      const spooled = parts.map((file) => {
        const entry = {
          path: file.path,
          spool,
          offset,
          size: 0,
          crc32: 0,
        };
        redact(file, (text) => {
          const bytes = Buffer.from(text);
          entry.size += bytes.length;
          entry.crc32 = crc32(bytes, entry.crc32);
          append(deflateRawSync(bytes, DEFLATE));
        });
        return { ...entry, length: offset - entry.offset };
      });
      return { spooled, tally: replacer.tally.handOver(), markings: markings.found };
    } finally {
      closeSync(descriptor);
    }
  },
};

/** Redacts files and throws the text away, to tell what a copy would replace and leave. */
export const rehearseFiles: Task<PlannedBatch, Tallied & { leftovers: Leftover[] }, number> = {
  name: 'rehearse-files',

  run({ parts, plan }, context) {
    const replacer = replacerOf(plan);
    const leftovers = new Leftovers(replacer);
    const redact = redactingWith(replacer, context);
    for (const file of parts) redact(file, (text) => leftovers.read(text));
    return { tally: replacer.tally.handOver(), leftovers: leftovers.list() };
  },
};

import { appendFileSync, closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { constants, crc32, deflateRawSync } from 'node:zlib';
import type { Leftover, Marking } from '../../../shared/redaction.ts';
import { countLineFeeds } from '../../formats/text.ts';
import { opened, type Parcel } from '../../threads/parcel.ts';
import type { Task } from '../../threads/task.ts';
import { Markings } from '../markings.ts';
import { readerOfParts, type Batch } from '../read/batches.ts';
import { lineBeforeCuts } from '../read/cuts.ts';
import { textFormOf, type Passage } from '../read/file-text.ts';
import { Replacer, type RedactionPlan } from '../replacer.ts';
import { Leftovers } from '../review/leftovers.ts';
import type { Counted } from '../review/tally.ts';
import { refusal } from '../write-export.ts';

type Planned = Batch & { plan: Parcel<RedactionPlan> };

/** The redacted text of a file's part, deflated, as a stretch of a spool file. */
export interface SpooledPart {
  path: string;
  spool: string;
  start: number;
  end: number;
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

/** Throws unless the final scan passes. */
function redacted(replacer: Replacer, path: string, passage: Passage): string {
  const { text, left } = replacer.replaceInPassage(passage.text, passage.field);
  if (left.length > 0) throw refusal(path, left, passage.firstLine);
  return text;
}

export const spoolRedactedFiles: Task<
  Planned & { folder: string },
  { tally: Counted; spooled: SpooledPart[]; markings: Marking[] },
  number
> = {
  name: 'spool-redacted-files',

  run({ number, parts, plan, folder }, context) {
    const spool = join(folder, String(number));
    const replacer = replacerOf(plan);
    const markings = new Markings(opened(plan).profile);
    const read = readerOfParts(context);
    const descriptor = openSync(spool, 'w');
    let end = 0;
    try {
      const spooled = parts.map((file) => {
        const entry = { path: file.path, spool, start: end, size: 0, crc32: 0 };
        read(file, (passage) => {
          const lineAt = (at: number) =>
            lineBeforeCuts(
              passage.firstLine + countLineFeeds(passage.text.slice(0, at)),
              file.cuts,
            );
          markings.read(passage.text, file.path, textFormOf(file) ? undefined : lineAt);
          const bytes = Buffer.from(redacted(replacer, file.path, passage));
          const deflated = deflateRawSync(bytes, DEFLATE);
          appendFileSync(descriptor, deflated);
          end += deflated.length;
          entry.size += bytes.length;
          entry.crc32 = crc32(bytes, entry.crc32);
        });
        return { ...entry, end };
      });
      return { spooled, tally: replacer.tally.handOver(), markings: markings.found };
    } finally {
      closeSync(descriptor);
    }
  },
};

/** Redacts files and throws the text away, to tell what a copy would replace and leave. */
export const rehearseFiles: Task<Planned, { tally: Counted; leftovers: Leftover[] }, number> = {
  name: 'rehearse-files',

  run({ parts, plan }, context) {
    const replacer = replacerOf(plan);
    const leftovers = new Leftovers(replacer);
    const read = readerOfParts(context);
    for (const file of parts)
      read(file, (passage) => leftovers.read(redacted(replacer, file.path, passage)));
    return { tally: replacer.tally.handOver(), leftovers: leftovers.list() };
  },
};

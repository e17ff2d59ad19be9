import { IndexWriter } from '../store/index/index-writer.ts';
import type { Task } from '../threads/task.ts';
import { areRegular, joinReadings, type FilePart, type PartReading } from './file-parts.ts';

/**
 * Reads a file's parts, so many at a time. Returns null as soon as they show that the file must be
 * read in one piece.
 */
export async function readParts(
  parts: readonly FilePart[],
  lanes: number,
  read: (part: FilePart) => Promise<PartReading>,
): Promise<PartReading[] | null> {
  const done = new Map<FilePart, PartReading>();
  const fromStart: PartReading[] = [];
  const waiting = parts.values();
  let isRegular = true;
  async function lane(): Promise<void> {
    for (const part of waiting) {
      if (!isRegular) return;
      done.set(part, await read(part));
      while (done.has(parts[fromStart.length]!))
        fromStart.push(done.get(parts[fromStart.length]!)!);
      if (fromStart.length > 0 && !areRegular(fromStart)) isRegular = false;
    }
  }
  const stop = (error: unknown) => {
    isRegular = false;
    throw error;
  };
  // All lanes end before the caller goes on, since it may clear away what they write.
  const ends = await Promise.allSettled(Array.from({ length: lanes }, () => lane().catch(stop)));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return isRegular ? fromStart : null;
}

/** Numbers the parts' lines through, and so makes them one indexed file. */
export const joinParts: Task<{ file: number; parts: PartReading[] }, void> = {
  name: 'join-parts',
  run({ file, parts }, { caseDir }) {
    const writer = new IndexWriter(caseDir);
    let lines = 0;
    for (const [at, { part, lines: own }] of parts.entries()) {
      writer.moveLines(file, part.firstBlock, parts[at + 1]?.part.firstBlock ?? Infinity, lines);
      lines += own;
    }
    writer.addReading(file, joinReadings(parts));
    writer.flush();
  },
};

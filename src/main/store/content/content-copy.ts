import { mkdirSync } from 'node:fs';
import type { Task } from '../../threads/task.ts';
import { casePaths, emptySpool } from '../case-folder.ts';
import { decompress } from '../compression.ts';
import { contentDb, disconnect } from '../sqlite/connections.ts';
import { DAMAGED_COPY, entryAt, saveEntry, saveInput, storedEntries } from './content.ts';
import type { StoredEntry, StoredInput } from './content.ts';
import { DamagedDatabase } from '../sqlite/damaged-database.ts';
import { WriteBatch } from '../sqlite/database.ts';
import { damaged, isDamage } from '../sqlite/failures.ts';

interface CopyOrder {
  /** The inputs as the case's work lists them, for where the content has lost its own list. */
  added: StoredInput[];
  /** The name of an input to leave out. */
  without: string | null;
}

interface StoredChunk {
  file: number;
  start: number;
  size: number;
  data: Uint8Array;
}

function isIntact({ size, data }: StoredChunk): boolean {
  try {
    return decompress(data).length === size;
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

function copyEntries(source: DamagedDatabase, target: string, { without }: CopyOrder): void {
  contentDb(target).transaction(() => {
    for (const entry of source.rows<StoredEntry>('files')) {
      if (entry.input !== without) saveEntry(target, entry);
    }
  });
}

/** An input whose members may be missing counts as unfinished, so adding it again brings them. */
function copyInputs(source: DamagedDatabase, target: string, { added, without }: CopyOrder): void {
  const stored = [...source.rows<StoredInput>('inputs')];
  const lost = added.filter(({ name }) => !stored.some((input) => input.name === name));
  // With nothing to name what was lost, a copy would pass for an empty case.
  if (source.incomplete.has('inputs') && added.length === 0) throw damaged('The stored copy');
  for (const input of [...stored, ...lost]) {
    if (input.name === without) continue;
    const isOneKeptFile = entryAt(target, input.name)?.kind === 'file';
    const mayLackMembers = source.incomplete.has('files') || lost.includes(input);
    saveInput(target, mayLackMembers && !isOneKeptFile ? { ...input, finished: 0 } : input);
  }
}

function copyChunks(source: DamagedDatabase, target: string): void {
  const db = contentDb(target);
  const batch = new WriteBatch(db);
  const kept = new Set(storedEntries(target).map(({ id }) => id));
  for (const chunk of source.rows<StoredChunk>('chunks')) {
    if (!kept.has(chunk.file) || !isIntact(chunk)) continue;
    const { file, start, size, data } = chunk;
    const sql = 'INSERT OR IGNORE INTO chunks VALUES (?, ?, ?, ?)';
    batch.add(data.length, () => db.run(sql, file, start, size, data));
  }
  batch.flush();
}

/** A member ends at its first lost chunk, since the numbers of the lines after it are unknown. */
function markDamage(target: string): void {
  const db = contentDb(target);
  const sql = 'SELECT start, size FROM chunks WHERE file = ? ORDER BY start';
  for (const { id, size } of storedEntries(target)) {
    let end = 0;
    for (const chunk of db.all<{ start: number; size: number }>(sql, id)) {
      if (chunk.start === end) end += chunk.size;
    }
    if (end < size) {
      db.run('UPDATE files SET size = ?, problem = ? WHERE id = ?', end, DAMAGED_COPY, id);
    }
  }
}

/**
 * Writes all that is intact of the content to a new file in the spool. SQLite can neither mend a
 * broken page, nor be trusted to leave nothing of a deleted row.
 */
export const copyContent: Task<CopyOrder, void> = {
  name: 'copy-content',
  run(order, { caseDir }) {
    const { content, spool } = casePaths(caseDir);
    emptySpool(caseDir);
    mkdirSync(spool);
    const source = new DamagedDatabase(content);
    try {
      copyEntries(source, spool, order);
      copyInputs(source, spool, order);
      copyChunks(source, spool);
      markDamage(spool);
      // Closing would move the log into the file too, but would not tell of a full disk.
      contentDb(spool).get('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      source.close();
      disconnect(spool);
    }
  },
};

import type { Task } from '../../threads/task.ts';
import { contentDb, indexDb } from './connections.ts';

/** Moves SQLite's logs into their files. That waits for the disk, while other threads write on. */
export const checkpoint: Task<void, void> = {
  name: 'checkpoint',
  run(_, { caseDir }) {
    for (const db of [contentDb(caseDir), indexDb(caseDir)])
      db.get('PRAGMA wal_checkpoint(PASSIVE)');
  },
};

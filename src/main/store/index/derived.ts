import { compress, decompress } from '../compression.ts';
import { contentDb, indexDb } from '../sqlite/connections.ts';
import { isReadOnly } from '../sqlite/failures.ts';

/** A result that was worked out from the index, if it was saved under the same version. */
export function loadDerivedBytes(caseDir: string, name: string, version: string) {
  const sql = 'SELECT data FROM derived WHERE name = ? AND version = ?';
  const row = indexDb(caseDir).get<{ data: Uint8Array }>(sql, name, version);
  return row && decompress(row.data);
}

export function saveDerivedBytes(caseDir: string, name: string, version: string, data: Uint8Array) {
  const sql = 'INSERT OR REPLACE INTO derived VALUES (?, ?, ?)';
  try {
    indexDb(caseDir).run(sql, name, version, compress(data));
  } catch (error) {
    // A case on a read-only disk works it out again next time.
    if (!isReadOnly(error)) throw error;
  }
}

export function loadDerived<Value>(caseDir: string, name: string, version: string) {
  const bytes = loadDerivedBytes(caseDir, name, version);
  return bytes && (JSON.parse(bytes.toString()) as Value);
}

export const saveDerived = (caseDir: string, name: string, version: string, value: unknown) =>
  saveDerivedBytes(caseDir, name, version, Buffer.from(JSON.stringify(value)));

/** Changes whenever a file enters or leaves the case or its index. */
export function indexStamp(caseDir: string): string {
  const sql = `SELECT count(*), sum(file), sum(length(json)), (SELECT max(id) FROM blocks) FROM readings`;
  const stored = contentDb(caseDir).get<object>('SELECT count(*), max(id) FROM files')!;
  return [stored, indexDb(caseDir).get<object>(sql)!].flatMap(Object.values).join();
}

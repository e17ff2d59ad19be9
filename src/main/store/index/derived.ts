import { Deserializer, Serializer } from 'node:v8';
import { compress, decompress } from '../compression.ts';
import { contentDb, indexDb } from '../sqlite/connections.ts';
import { isReadOnly } from '../sqlite/failures.ts';

/** Another V8 may not read what this one has written. */
const withEngine = (version: string) => `${version} ${process.versions.v8}`;

/** A result that was worked out from the index, if it was saved under the same version. */
export function loadDerived<Value>(caseDir: string, name: string, version: string) {
  const sql = 'SELECT data FROM derived WHERE name = ? AND version = ?';
  const row = indexDb(caseDir).get<{ data: Uint8Array }>(sql, name, withEngine(version));
  if (!row) return undefined;
  const deserializer = new Deserializer(decompress(row.data));
  deserializer.readHeader();
  return deserializer.readValue() as Value;
}

/** It takes whatever can be sent to a thread. */
export function saveDerived(caseDir: string, name: string, version: string, value: unknown): void {
  // Node's own `serialize` would write each view of a shared buffer apart, and slowly.
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  const sql = 'INSERT OR REPLACE INTO derived VALUES (?, ?, ?)';
  try {
    indexDb(caseDir).run(sql, name, withEngine(version), compress(serializer.releaseBuffer()));
  } catch (error) {
    // A case on a read-only disk works it out again next time.
    if (!isReadOnly(error)) throw error;
  }
}

/** Changes whenever a file enters or leaves the case or its index. */
export function indexStamp(caseDir: string): string {
  const sql = `SELECT count(*), sum(file), sum(length(json)), (SELECT max(id) FROM blocks) FROM readings`;
  const stored = contentDb(caseDir).get<object>('SELECT count(*), max(id) FROM files')!;
  return [stored, indexDb(caseDir).get<object>(sql)!].flatMap(Object.values).join();
}

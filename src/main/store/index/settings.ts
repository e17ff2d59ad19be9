import type { NewSetting } from '../../formats/format.ts';
import { indexDb } from '../sqlite/connections.ts';

type StoredSetting = Required<NewSetting> & { file: number };

/** `key` and `name` match in any letter case, and `*` stands for anything. */
export interface StoredFilter {
  file?: number;
  key?: string;
  name?: string;
  most?: number;
}

function select<Row>(caseDir: string, table: string, filter: StoredFilter): Row[] {
  const { file, key, name, most = -1 } = filter;
  const conditions = ['1'];
  const values: (string | number)[] = [];
  for (const [column, value] of Object.entries({ file, key, name })) {
    if (value === undefined) continue;
    const wild = typeof value === 'string' && value.includes('*');
    conditions.push(wild ? `${column} LIKE ? ESCAPE '!'` : `${column} = ?`);
    values.push(wild ? value.replace(/[!%_]/g, '!$&').replaceAll('*', '%') : value);
  }
  const sql = `SELECT * FROM ${table} WHERE ${conditions.join(' AND ')} LIMIT ?`;
  return indexDb(caseDir).all<Row>(sql, ...values, most);
}

export const storedSettings = (caseDir: string, filter: StoredFilter) =>
  select<StoredSetting>(caseDir, 'settings', filter);

export const storedKeys = (caseDir: string, { file, key, most }: StoredFilter) =>
  select<{ file: number; key: string }>(caseDir, 'keys', { file, key, most });

import type { CaseFile } from '../../../shared/model.ts';
import { MAX_ROWS } from '../../store/index/columns.ts';
import { BlockReader, type Rows } from './block-reader.ts';
import type { MatchColumns, Share } from '../corpus.ts';

export function matchColumns(
  { block, columns, times }: BlockReader,
  rows: Rows,
  file: CaseFile,
): MatchColumns {
  const { level, pattern, host, source, event, pid } = columns;
  const sources = block.sources.map((name) => name || null);
  const firstId = block.id * MAX_ROWS;
  return {
    file,
    rows,
    firstId,
    time: times,
    level,
    pattern,
    host,
    source,
    event,
    pid,
    hosts: block.hostNames,
    sources,
  };
}

/** Each block's columns hold only until the next is asked for. */
export function* columnsOf(caseDir: string, share: Share): IterableIterator<MatchColumns> {
  for (const { block, rows, file } of share) {
    const reader = new BlockReader(caseDir, block);
    yield matchColumns(reader, rows, file);
    reader.close();
  }
}

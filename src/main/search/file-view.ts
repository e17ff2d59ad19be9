import type { FileRow, FileView, SettingsKey } from '../../shared/contract/files.ts';
import type { CaseFile } from '../../shared/model.ts';
import { byName } from '../../shared/natural-order.ts';
import { formatById } from '../formats/list.ts';
import { countLineFeeds, linesOf } from '../formats/text.ts';
import { compress, decompress } from '../store/compression.ts';
import type { StoredFile } from '../store/content/stored-file.ts';
import type { Corpus } from './corpus.ts';
import { firstWhere } from './time-order.ts';

/** Pages of one file, as it is. */
export interface FilePages extends FileView {
  page(offset: number, limit: number): FileRow[];
  rowOf(line: number): number;
}

const BYTES_A_ROW = 16;

function bytePages(source: StoredFile): FilePages {
  const rowAt = (offset: number): FileRow => {
    const bytes = source.read(offset, BYTES_A_ROW);
    const hex = bytes
      .toString('hex')
      .replace(/../g, '$& ')
      .padEnd(3 * BYTES_A_ROW);
    return { line: offset, text: `${hex} ${bytes.toString('latin1').replace(/[^ -~]/g, '.')}` };
  };
  const rows = Math.ceil(source.size / BYTES_A_ROW);
  return {
    kind: 'bytes',
    rows,
    rowOf: () => 0,
    page: (offset, limit) =>
      Array.from({ length: Math.min(limit, rows - offset) }, (_, at) =>
        rowAt((offset + at) * BYTES_A_ROW),
      ),
  };
}

function recordPages(corpus: Corpus, { path, records }: CaseFile): FilePages {
  const page = (offset: number, limit: number) =>
    Iterator.from(corpus.recordsOf(path, offset))
      .take(limit)
      .map(({ line, text }) => ({ line, text }))
      .toArray();
  const rowOf = (line: number) => firstWhere(records, (row) => page(row, 1)[0]!.line >= line);
  return { kind: 'records', rows: records, page, rowOf };
}

/** One pass notes where each piece starts. A decoded piece is kept packed, as it has no chunk. */
function linePages(source: StoredFile): FilePages {
  const pieces: { firstRow: number; bytes(): Buffer }[] = [];
  let rows = 0;
  const stored = (start: number, length: number) => () => source.read(start, length);
  const packed = (data: Buffer) => () => decompress(data);
  for (const { text: sliced, chunk } of source.pieces()) {
    const text = sliced.toString();
    const bytes = chunk ? stored(chunk.start, chunk.size) : packed(compress(text));
    pieces.push({ firstRow: rows, bytes });
    rows += countLineFeeds(text) + (text.endsWith('\n') ? 0 : 1);
  }
  function page(offset: number, limit: number): FileRow[] {
    const found: FileRow[] = [];
    const first = firstWhere(pieces.length, (at) => pieces[at]!.firstRow > offset) - 1;
    for (const { firstRow, bytes } of pieces.slice(Math.max(first, 0))) {
      if (firstRow >= offset + limit) break;
      [
        ...linesOf([
          bytes()
            .toString()
            .replace(/^\uFEFF/, ''),
        ]),
      ].forEach((text, at) => {
        const row = firstRow + at;
        if (row >= offset && row < offset + limit) found.push({ line: row + 1, text });
      });
    }
    return found;
  }
  return { kind: 'lines', rows, page, rowOf: (line) => line - 1 };
}

export function pagesOf(corpus: Corpus, file: CaseFile): FilePages {
  const format = formatById(file.format);
  const counted = format?.kind === 'document' && format.countsRecords;
  if (file.records > 0 && (counted || file.encoding === null)) return recordPages(corpus, file);
  const source = corpus.source(file.path);
  return file.encoding === null ? bytePages(source) : linePages(source);
}

/** One level of a file's registry or configuration tree. */
export function settingsKey(corpus: Corpus, file: string, key: string): SettingsKey {
  const prefix = key === '' ? '' : `${key}\\`.toLowerCase();
  const subkeys = new Map<string, { name: string; hasSubkeys: boolean }>();
  for (const below of corpus.keys({ file, key: `${prefix}*` })) {
    if (!below.key.toLowerCase().startsWith(prefix)) continue;
    const [name = '', deeper] = below.key.slice(prefix.length).split('\\', 2);
    const known = subkeys.get(name.toLowerCase()) ?? { name, hasSubkeys: false };
    known.hasSubkeys ||= deeper !== undefined;
    subkeys.set(name.toLowerCase(), known);
  }
  // A key's own name may hold a star, which the filter takes for a wildcard.
  const values = corpus
    .settings({ file, key })
    .filter((one) => one.key.toLowerCase() === key.toLowerCase());
  return { subkeys: [...subkeys.values()].sort((a, b) => byName(a.name, b.name)), values };
}

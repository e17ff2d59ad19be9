import { posix } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import type { CaseFile, Citation, Host, LogRecord, Setting } from '../../shared/model.ts';
import type { Overrides } from '../../shared/overrides.ts';
import type { Query } from '../../shared/query/query.ts';
import { fieldKey } from '../../shared/query/write.ts';
import { SECOND, utcMs } from '../../shared/time.ts';
import { MAX_ROWS, blockOf } from '../store/index/columns.ts';
import { storedKeys, storedSettings, type StoredFilter } from '../store/index/settings.ts';
import { sourceOf, type StoredFile } from '../store/content/stored-file.ts';
import type { Pool } from '../threads/task.ts';
import { BlockSearch } from './blocks/block-search.ts';
import { BlockReader } from './blocks/block-reader.ts';
import type { Catalog } from './catalog.ts';
import type { Corpus, Expected, Selection, SettingsFilter } from './corpus.ts';
import type { CopyRun } from './copies/find-copies.ts';
import { mergedSignaturesOf } from './patterns/pattern-search.ts';
import { Patterns, type MergedSignatures } from './patterns/patterns.ts';
import type { PlacedBlock } from './blocks/placed-block.ts';
import { runSweep } from './sweep/run-sweep.ts';
import { firstWhere } from './time-order.ts';
import { copyRunsOf } from './copies/copy-search.ts';
import { RecordCopies } from './copies/record-copies.ts';

const FIRST_WAVE_BLOCKS = 8;
/** Less text stays unpacked, and is searched sooner than a sweep is set up. */
const BYTES_WORTH_A_SWEEP = 2_000_000;

/** What only a pass over the whole index tells. */
export interface Groupings {
  copies: CopyRun[];
  mergedSignatures: MergedSignatures[];
}

export class IndexedCorpus implements Corpus {
  readonly caseDir: string;
  readonly files: readonly CaseFile[];
  readonly hosts: readonly Host[];
  readonly hostOverrides: Overrides['hosts'];
  readonly pool: Pool;
  readonly #catalog: Catalog;
  /** Their paths, by host. */
  readonly #settingsFiles = new Map<string | null, string[]>();
  #fieldNames?: Map<string, string>;
  readonly #isWhole: boolean;

  /** `isWhole` says that no file is still being read. */
  constructor(catalog: Catalog, pool: Pool, isWhole = false) {
    this.#isWhole = isWhole;
    this.caseDir = catalog.caseDir;
    this.pool = pool;
    this.#catalog = catalog;
    this.files = this.#catalog.files;
    for (const { host, path } of this.files.filter(({ keys, values }) => keys || values)) {
      this.#settingsFiles.set(host, [...(this.#settingsFiles.get(host) ?? []), path]);
    }
    this.hosts = this.#catalog.survey.hosts;
    this.hostOverrides = this.#catalog.survey.hostOverrides;
  }

  /**
   * Reads much of the index, so its result is worth saving. Searches that are expected next are
   * prepared meanwhile, since each of the two leaves cores idle.
   */
  async findGroupings(signal: AbortSignal, expected?: () => Expected): Promise<Groupings> {
    const grouping = Promise.all([
      mergedSignaturesOf(this.#catalog, this.pool, signal),
      copyRunsOf(this.#catalog, this.pool, signal),
    ]);
    // The sweep must not outlast this call. Where it fails, `expect` tries again and tells why.
    await Promise.allSettled([grouping, expected && this.#sweep(expected, signal)]);
    const [mergedSignatures, copies] = await grouping;
    return { copies, mergedSignatures };
  }

  /** The same corpus, knowing them. It shares this one's caches, and replaces it. */
  withGroupings({ copies, mergedSignatures }: Groupings): IndexedCorpus {
    this.#catalog.copies = new RecordCopies(copies);
    this.#catalog.patterns = new Patterns(mergedSignatures);
    return new IndexedCorpus(this.#catalog, this.pool, true);
  }

  get collectedAt() {
    return this.#catalog.collectedAt;
  }

  get patterns(): Patterns {
    return this.#catalog.patterns;
  }

  fileAt(path: string): CaseFile | undefined {
    return this.#catalog.fileAt(path);
  }

  follow(path: string): CaseFile | undefined {
    return this.fileAt(this.#catalog.links.follow(path) ?? path);
  }

  hostNamed(name: string): string | null {
    return this.#catalog.survey.hostNamed(name);
  }

  valuesOf(field: 'source' | 'event'): (string | number)[] {
    const { blocks } = this.#catalog;
    if (field === 'source')
      return [...new Set(blocks.flatMap(({ sources }) => sources))].filter(Boolean).sort();
    return [...new Set(blocks.flatMap(({ events }) => events))]
      .map((id) => id - 1)
      .sort((a, b) => a - b);
  }

  fieldNames(): ReadonlyMap<string, string> {
    if (this.#fieldNames) return this.#fieldNames;
    const names = new Set(this.#catalog.blocks.flatMap(({ fieldNames }) => fieldNames));
    return (this.#fieldNames = new Map(Array.from(names, (name) => [fieldKey(name), name])));
  }

  async select(query: Query, signal?: AbortSignal): Promise<Selection> {
    const search = new BlockSearch(this.#catalog, this.pool, query);
    await search.scan(search.candidates, signal);
    return search.selection();
  }

  async expect(queries: () => Expected, signal?: AbortSignal): Promise<void> {
    if (this.#isWhole) await this.#sweep(queries, signal);
  }

  async #sweep(queries: () => Expected, signal?: AbortSignal): Promise<void> {
    if (this.files.reduce((sum, { bytes }) => sum + bytes, 0) < BYTES_WORTH_A_SWEEP) return;
    const expected = queries();
    if (expected === this.#catalog.sweep.expected) return;
    this.#catalog.sweep = await runSweep(this.#catalog, this.pool, expected, signal);
  }

  async first(query: Query, limit: number, signal?: AbortSignal): Promise<LogRecord[]> {
    const search = new BlockSearch(this.#catalog, this.pool, query);
    const left = search.candidates.toSorted((a, b) => (a.from === b.from ? 0 : a.from - b.from));
    for (let wave = FIRST_WAVE_BLOCKS; ; wave *= 2) {
      await search.scan(left.splice(0, wave), signal);
      const selection = search.selection();
      // The original of a copy may lie up to a second later.
      const settled = !left[0] || selection.rowAt(utcMs(left[0].from - SECOND)) >= limit;
      if (settled) return selection.page(0, limit);
    }
  }

  record(id: number): LogRecord {
    return this.#catalog.record(this.#blockOf(id), id % MAX_ROWS);
  }

  recordsInPassing(ids: readonly number[]): LogRecord[] {
    return [...Map.groupBy(ids, (id) => this.#blockOf(id))].flatMap(([block, own]) => {
      const reader = new BlockReader(this.caseDir, block);
      const records = own.map((id) => this.#catalog.record(block, id % MAX_ROWS, reader));
      reader.close();
      return records;
    });
  }

  cite(id: number): Citation {
    return this.#catalog.reader(this.#blockOf(id)).citation(id % MAX_ROWS);
  }

  fileOf(id: number): string {
    return this.#blockOf(id).path;
  }

  recordAt(file: string, line: number): LogRecord | undefined {
    const blocks = this.#catalog.blocksOf(file);
    const block = blocks[firstWhere(blocks.length, (at) => blocks[at]!.firstLine > line) - 1];
    if (!block) return undefined;
    const lines = this.#catalog.reader(block).columns.line;
    const start = lines[firstWhere(block.count, (row) => lines[row]! > line) - 1]!;
    return this.#catalog.record(block, lines.indexOf(start));
  }

  around(record: LogRecord, count: number): { before: LogRecord[]; after: LogRecord[] } {
    const blocks = this.#rotation(record.file).flatMap(({ path }) => this.#catalog.blocksOf(path));
    const walk = (step: 1 | -1) => {
      const found: LogRecord[] = [];
      let at = blocks.indexOf(this.#blockOf(record.id));
      let row = (record.id % MAX_ROWS) + step;
      while (found.length < count && blocks[at]) {
        if (row >= 0 && row < blocks[at]!.count) {
          found.push(this.#catalog.record(blocks[at]!, row));
          row += step;
        } else {
          at += step;
          row = step > 0 ? 0 : (blocks[at]?.count ?? 0) - 1;
        }
      }
      return found;
    };
    return { before: walk(-1).reverse(), after: walk(1) };
  }

  *recordsOf(file: string, offset = 0): IterableIterator<LogRecord> {
    let row = offset;
    for (const block of this.#catalog.blocksOf(file)) {
      for (; row < block.count; row++) yield this.#catalog.record(block, row);
      row -= block.count;
    }
  }

  *stampsOf(file: string) {
    for (const block of this.#catalog.blocksOf(file)) {
      const { columns, times } = new BlockReader(this.caseDir, block);
      for (let row = 0; row < block.count; row++) {
        const host = block.hostNames[columns.host[row]!]!;
        yield { line: columns.line[row]!, time: times[row]!, host };
      }
    }
  }

  settings(filter: SettingsFilter = {}): Setting[] {
    return this.#placed(filter, storedSettings);
  }

  keys(filter: SettingsFilter = {}): { file: string; host: string | null; key: string }[] {
    return this.#placed(filter, storedKeys);
  }

  source(file: string): StoredFile {
    return sourceOf(this.caseDir, file);
  }

  #placed<Row extends { file: number }>(
    { file: path, host, ...filter }: SettingsFilter,
    read: (caseDir: string, filter: StoredFilter) => Row[],
  ) {
    const wanted = host === undefined ? undefined : (this.hostNamed(host) ?? host);
    const ofHost = wanted === undefined ? undefined : (this.#settingsFiles.get(wanted) ?? []);
    const paths =
      path === undefined ? ofHost : [path].filter((one) => ofHost?.includes(one) ?? true);
    const ids = paths?.flatMap((one) => this.#catalog.idOf(one) ?? []) ?? [undefined];
    const rows = ids
      .flatMap((file) => read(this.caseDir, { file, ...filter }))
      .flatMap((row) => {
        const file = this.#catalog.fileWithId(row.file);
        return file ? [{ ...row, file: file.path, host: file.host }] : [];
      });
    // File ids follow the threads' race, and paths do not.
    return rows.sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  }

  #blockOf(id: number): PlacedBlock {
    const block = this.#catalog.blockWithId(blockOf(id));
    if (!block) throw new UserError('That record was read anew. Search again.');
    return block;
  }

  /** The files of one log, oldest first. */
  #rotation(path: string): CaseFile[] {
    const file = this.fileAt(path)!;
    const folder = posix.dirname(path);
    const isSibling = (other: CaseFile) =>
      other.log === file.log &&
      other.host === file.host &&
      other.span !== null &&
      posix.dirname(other.path) === folder;
    if (!file.span) return [file];
    return this.files.filter(isSibling).sort((a, b) => a.span!.from - b.span!.from);
  }
}

import { messageOf } from '../../shared/errors.ts';
import type { DateOrder } from '../../shared/overrides.ts';
import type { Format, Probe } from '../formats/format.ts';
import { formatsOf, type Formats } from '../formats/list.ts';
import { cutByCollector } from '../formats/linux/collectors.ts';
import {
  decode,
  endsLinesWithCr,
  headPastZeros,
  undecorated,
  withoutPadding,
} from '../formats/text.ts';
import { BlockBuilder } from '../store/index/block-builder.ts';
import type { StoredEntry } from '../store/content/content.ts';
import { isStorageFailure } from '../store/sqlite/failures.ts';
import { IndexWriter } from '../store/index/index-writer.ts';
import type { ReadingOverride } from '../store/index/readings.ts';
import { StampSequence } from '../store/stamps/stamps.ts';
import { StoredFile } from '../store/content/stored-file.ts';
import { reportFault } from '../threads/faults.ts';
import type { Task, TaskContext } from '../threads/task.ts';
import { RunawayRegex } from '../threads/time-limit.ts';
import { FileRecorder, type HowRead, type ReaderKnowledge } from './file-recorder.ts';
import { LineRecords } from './line-records.ts';

export interface IndexOrder {
  entry: StoredEntry;
  override: ReadingOverride;
  /** Set where reading it ended a thread: the file is only listed, with this reason. */
  giveUp?: string;
  /** What an earlier reading showed: the order that fits the other files' dates, and its New Years. */
  likelyOrder?: DateOrder;
  years?: number[];
}

interface IndexBatch {
  orders: IndexOrder[];
  unpacking: boolean;
  knowledge: ReaderKnowledge;
}

const HEAD_BYTES = 64 << 10;
const PROGRESS_BYTES = 8 << 20;

function probeOf(file: StoredFile): Probe {
  const { path, name, size, encoding } = file;
  const head = file.read(0, HEAD_BYTES);
  const lineEnd = endsLinesWithCr(file) ? '\r' : /\r*\n/;
  const text = encoding && headPastZeros(file, HEAD_BYTES);
  const lines = text
    ? undecorated(withoutPadding(decode(text.bytes, encoding))).split(lineEnd)
    : [];
  if (text && !text.isWhole && lines.length > 1) lines.pop();
  return { path, name, size, head, lines: lines.filter((line) => line.trim() !== '') };
}

/** A layout whose regex never ends must not cost the file its lines. */
function withRows(
  formats: Formats,
  coded: Format,
  file: StoredFile,
  recorder: FileRecorder,
): Format {
  try {
    return formats.withLayouts(coded, file, recorder);
  } catch (error) {
    if (!(error instanceof RunawayRegex)) throw error;
    recorder.remark(error.message);
    return coded;
  }
}

function formatOf(formats: Formats, file: StoredFile, recorder: FileRecorder): Format | undefined {
  if (file.encoding !== null) recorder.restsOnFormats();
  const chosen = formats.byId(file.override.format ?? '');
  if (chosen) return chosen;
  const probe = probeOf(file);
  // Text whose whole head is blank still has lines to be read.
  const blank = file.encoding !== null && probe.lines.length === 0;
  const coded = formats.detect(probe) ?? (blank ? formats.byId('text') : undefined);
  if (probe.lines.length > 0) for (const reason of formats.runaways()) recorder.remark(reason);
  return coded && withRows(formats, coded, file, recorder);
}

class FileIndexer {
  readonly #context: TaskContext<number>;
  readonly #writer: IndexWriter;
  readonly #knowledge: ReaderKnowledge;
  readonly #formats: Formats;
  readonly #builder = new BlockBuilder();
  #unreported = 0;

  constructor(context: TaskContext<number>, knowledge: ReaderKnowledge) {
    this.#knowledge = knowledge;
    this.#formats = formatsOf(knowledge);
    this.#context = context;
    this.#writer = new IndexWriter(context.caseDir);
  }

  /** False where the file must wait for those beside it. */
  index(order: IndexOrder, unpacking: boolean): boolean {
    const { entry, override, giveUp } = order;
    const runaways = this.#formats.runaways().length;
    const file = new StoredFile(this.#context.caseDir, entry, override);
    file.likelyOrder = order.likelyOrder;
    const stamps = new StampSequence(order.years);
    const recorder = new FileRecorder(
      entry.id,
      this.#writer,
      this.#builder,
      this.#knowledge,
      stamps,
    );
    const how: HowRead = { format: 'unknown', encoding: null, override };
    this.#writer.forget(entry.id);
    try {
      if (entry.kind === 'link') how.format = 'link';
      else if (giveUp) recorder.skip(giveUp);
      else if (entry.size === 0 && entry.problem) recorder.skip(entry.problem);
      else if (entry.size === 0) how.format = 'empty';
      else {
        const format = formatOf(this.#formats, file, recorder);
        if (unpacking && format?.kind === 'document' && format.usesCompanions) return false;
        how.format = format?.id ?? 'binary';
        how.log = format?.logName?.(file.name);
        how.encoding = format ? file.encoding : null;
        if (entry.problem) recorder.partial(entry.problem);
        const cut = cutByCollector(file.path);
        if (cut) recorder.remark(cut);
        this.#read(file, format, recorder);
      }
    } catch (error) {
      if (isStorageFailure(error)) throw error;
      if (error instanceof RunawayRegex && this.#formats.runaways().length > runaways) {
        // That format is out now, and the next best reads the file from its start.
        recorder.finish(how);
        return this.index(order, unpacking);
      }
      reportFault(error);
      recorder.partial(`Reading stopped: ${messageOf(error)}`);
    }
    const years = stamps.yearless.hindsight();
    if (years) {
      recorder.abandon();
      return this.index({ ...order, years }, unpacking);
    }
    recorder.finish(how);
    return true;
  }

  finish(): void {
    this.#writer.flush();
    this.#context.emit(this.#unreported);
  }

  #read(file: StoredFile, format: Format | undefined, recorder: FileRecorder): void {
    if (format?.kind === 'lines') {
      const { guard = (work) => work() } = format;
      const records = new LineRecords(recorder, format.open(file, recorder));
      return records.readAll(this.#counted(file), (read) =>
        this.#writer.holding(() => guard(read)),
      );
    }
    if (format) format.read(file, recorder);
    else recorder.skip('Binary data in no format that Bundlescope reads');
    this.#unreported += file.size;
  }

  *#counted(file: StoredFile) {
    for (const piece of file.pieces()) {
      yield piece;
      this.#unreported += piece.text.length;
      if (this.#unreported < PROGRESS_BYTES) continue;
      this.#context.emit(this.#unreported);
      this.#unreported = 0;
    }
  }
}

/** Indexes stored files, and tells how many bytes are done. Returns the ids that must wait. */
export const indexFiles: Task<IndexBatch, number[], number> = {
  name: 'index-files',
  run({ orders, unpacking, knowledge }, context) {
    const indexer = new FileIndexer(context, knowledge);
    const waiting = orders.filter((order) => !indexer.index(order, unpacking));
    indexer.finish();
    return waiting.map(({ entry }) => entry.id);
  },
};

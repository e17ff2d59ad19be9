import type { FileHandle } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { LogRecord } from '../../shared/model.ts';
import type { RecordFormat } from '../../shared/report.ts';
import type { Redactor } from '../redact/redactor.ts';
import { writeExport } from '../redact/write-export.ts';
import { writeWhole, type Handover } from '../store/write-whole.ts';
import type { ExportPath } from '../store/export-path.ts';
import { CSV, ECS_LINES, type RowFormat } from './record-rows.ts';

const ROW_FORMATS: Record<RecordFormat, RowFormat> = {
  csv: CSV,
  jsonl: ECS_LINES,
  ndjson: ECS_LINES,
};

const PIECE_LENGTH = 256 * 1024;

interface RecordExport {
  out: ExportPath;
  format: RecordFormat;
  records: Iterable<LogRecord>;
  /** Null writes the customer's data as it is. */
  redactor: Redactor | null;
  signal: AbortSignal;
  onWritten(records: number): void;
}

/** The values that a row can hold, each on a line, without the names and escapes of its format. */
const valuesOf = ({ host, source, file, message, text, fields }: LogRecord) =>
  [host, source, file, message, text, ...fields.flatMap(({ name, value }) => [name, value])].join(
    '\n',
  );

async function* piecesOf({ format, records, redactor, signal, onWritten }: RecordExport) {
  const { head, rowOf } = ROW_FORMATS[format];
  let piece = { bytes: head, text: '' };
  let [written, count] = [0, 0];
  const named = () => ({ ...piece, where: `records ${written + 1} to ${count} of the results` });
  for (const original of records) {
    const record = redactor?.record(original) ?? original;
    piece.bytes += rowOf(record);
    if (redactor) piece.text += `${valuesOf(record)}\n`;
    count++;
    if (piece.bytes.length < PIECE_LENGTH) continue;
    yield named();
    piece = { bytes: '', text: '' };
    written = count;
    onWritten(written);
    await setImmediate(undefined, { signal });
  }
  yield named();
}

/** Streams the records to a file, which gets its name only once it is whole. */
export function writeRecords(order: RecordExport, handover?: Handover): Promise<void> {
  if (order.redactor) return writeExport(order.out, order.redactor, piecesOf(order), handover);
  const write = async (file: FileHandle) => {
    for await (const { bytes } of piecesOf(order)) await file.writeFile(bytes);
  };
  return writeWhole(order.out, write, handover);
}

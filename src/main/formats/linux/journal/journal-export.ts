import type { DocumentFormat, SourceFile } from '../../format.ts';
import { LONGEST_FIELD } from './journal-compression.ts';
import { openJournalRecords } from './journal-entry.ts';
import { AS_JOURNAL_JSON } from './write-journal-json.ts';

const CHUNK = 1024 * 1024;
const NEWLINE = 10;

interface Parsed {
  /** Empty for the blank line that ends an entry. */
  name: string;
  value: string;
  end: number;
}

/** `NAME=value\n`, or for any bytes `NAME\n`, a length of 64 bits, the bytes and `\n`. */
function fieldAt(bytes: Buffer, at: number): Parsed | null {
  const lineEnd = bytes.indexOf(NEWLINE, at);
  if (lineEnd < 0) return null;
  const line = bytes.toString('utf8', at, lineEnd).replace(/\r$/, '');
  const equals = line.indexOf('=');
  if (equals >= 0 || line === '') {
    return { name: line.slice(0, equals), value: line.slice(equals + 1), end: lineEnd + 1 };
  }
  const start = lineEnd + 9;
  const end = start > bytes.length ? Infinity : start + Number(bytes.readBigUInt64LE(lineEnd + 1));
  if (end > bytes.length) return null;
  return { name: line, value: bytes.toString('utf8', start, end), end: end + 1 };
}

/** Ends with the offset of the first byte that is no part of a whole field. */
function* fieldsIn(file: SourceFile): Generator<Parsed, number> {
  let offset = 0;
  let wanted = CHUNK;
  while (offset < file.size && wanted <= LONGEST_FIELD) {
    const bytes = file.read(offset, wanted);
    let at = 0;
    for (let field = fieldAt(bytes, 0); field; field = fieldAt(bytes, at)) {
      yield field;
      at = field.end;
    }
    offset += at;
    wanted = at === 0 ? wanted * 2 : CHUNK;
  }
  return offset;
}

/** `journalctl -o export`: see systemd.io/JOURNAL_EXPORT_FORMATS. */
export const journalExport: DocumentFormat = {
  kind: 'document',
  id: 'journal-export',
  title: 'Journal (export)',
  textForm: { ...AS_JOURNAL_JSON, onlyWhereCut: true },
  countsRecords: true,

  detect: ({ head }) =>
    /^__(?:CURSOR|REALTIME_TIMESTAMP)=/.test(head.toString('latin1', 0, 24)) ? 1 : 0,

  read(file, sink) {
    const add = openJournalRecords(sink);
    const entry = new Map<string, string>();
    let position = 0;
    const finishEntry = () => {
      if (entry.size > 0) add(++position, (name) => entry.get(name));
      entry.clear();
    };
    const fields = fieldsIn(file);
    let next = fields.next();
    for (; !next.done; next = fields.next()) {
      if (next.value.name === '') finishEntry();
      else if (!entry.has(next.value.name)) entry.set(next.value.name, next.value.value);
    }
    finishEntry();
    if (next.value < file.size) sink.partial(`It is cut off or damaged in entry ${position}.`);
  },
};

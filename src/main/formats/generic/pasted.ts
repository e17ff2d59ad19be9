import type { DocumentFormat, Fact, FileNotes, Format, LineFormat, LineReader } from '../format.ts';
import {
  NO_NOTES,
  type LineTaker,
  type Probe,
  type RecordSink,
  type SourceFile,
} from '../format.ts';
import { RecordHead } from '../record-head.ts';
import { jsonLines } from './json-lines.ts';
import { numberedLines } from './parts/lines.ts';
import { markBefore, piecesOf, stampsIn, type LineFormats, type Piece } from './pasted-lines.ts';
import { isPrompt } from './parts/prompt.ts';
import { reference } from './reference.ts';
import { noteReportHeading } from './parts/report-heading.ts';
import { script } from './script.ts';
import { stampedLine } from './timestamped.ts';

/** What people write and programs rarely do. */
const MAIL =
  /^(?:> ?)*(?:(?:From|To|Subject|Sent|Cc): \S|(?:Hi|Hello|Dear|Thanks|Thank you|Regards|Best regards)\b)/i;
const PERSON =
  /^(?:> ?)*[A-Za-z].{0,400}?(?:\b(?:I|[Ww]e|[Oo]ur|[Mm]y|[Pp]lease|[Cc]ustomer)[ '’]|\?\s*$)|^(?:I|We|Our|My|Please|Here|Below|Customer)[ '’]/;

/** A stack, an explanation of `journalctl -x`, or a value that Nomad continues. */
const CONTINUATION = /^(?:> ?)*(?:-- |at \S+\(|[ \t]{2,}\S|\t)/;

/** Mail programs and web pages put no-break spaces where the log had blanks. */
const withPlainBlanks = (line: string) => line.replaceAll('\u00a0', ' ');

const opensWithStamp = (line: string) => stampsIn(line.slice(0, 60))[0] === line.search(/\S/);

const recordsIn = (line: string, formats: LineFormats) =>
  piecesOf(line, formats).filter(({ format }) => format).length;

const SAMPLE_LINES = 40;

/** A few long lines with several records in each. One message may quote another. */
function isRunTogether(lines: string[], formats: LineFormats): boolean {
  const isCrowded = (line: string) => stampsIn(line).length > 2 && recordsIn(line, formats) > 2;
  return lines.length <= 20 && lines.filter(isCrowded).length > lines.length / 2;
}

/** A person wrote what comes before the first log line, or typed several commands. */
function isWritten(lines: string[]): boolean {
  const logStart = lines.findIndex(opensWithStamp);
  const preface = lines
    .slice(0, logStart < 0 ? 200 : logStart)
    .map((line) => line.slice(0, stampsIn(line)[0]));
  const isProse = (line: string) => MAIL.test(line) || PERSON.test(line);
  return preface.some(isProse) || lines.filter(isPrompt).length > 1;
}

/** Log lines stand among prose, or behind the marks of an editor or a mail. */
function quotesLogs(lines: string[], formats: LineFormats): boolean {
  const stamped = lines
    .filter((line) => /\d:\d\d:\d\d|\d\.\d{6}\]/.test(line))
    .slice(0, SAMPLE_LINES);
  if (stamped.length === 0) return false;
  const hasRecord = (line: string) => recordsIn(line, formats) > 0;
  if (isWritten(lines)) return stamped.some(hasRecord);
  const marked = stamped.filter((line) => stampsIn(line).some((at) => markBefore(line, at)));
  return marked.length * 4 >= stamped.length && marked.some(hasRecord);
}

function looksPasted(probe: Probe, formats: LineFormats): boolean {
  // A manual or a script's comment also shows log lines among prose.
  if (reference.detect(probe) > 0 || script.detect(probe) > 0) return false;
  const lines = probe.lines.map(withPlainBlanks);
  // A log starts with a record, unless its line ends were lost.
  if (opensWithStamp(lines[0] ?? '')) return isRunTogether(lines, formats);
  // A log may also start with a header, whose words can pass for prose.
  return quotesLogs(lines, formats) && formats.exact.every((format) => format.detect(probe) < 1);
}

/** The text is no one machine's, so what a log says of "this host" is said of nobody. */
const holdsAnywhere = (fact: Fact) =>
  fact.kind !== 'host' && !((fact.kind === 'role' || fact.kind === 'alias') && !fact.host);

export function notesOfPaste(sink: FileNotes): FileNotes {
  return {
    ...NO_NOTES,
    fact: (fact) => holdsAnywhere(fact) && sink.fact(fact),
    assume: (assumption) => sink.assume(assumption),
  };
}

/** Reads each line by the format that knows it, and keeps the others with no time. */
export function pastedLines(file: SourceFile, sink: RecordSink, formats: LineFormats): LineTaker {
  noteReportHeading(file, sink);
  const notes = notesOfPaste(sink);
  const readers = new Map<LineFormat, LineReader>();
  let open: { line: number; text: string; head: RecordHead; isLog: boolean } | undefined;

  function describe({ text, start, format }: Piece, line: number): RecordHead {
    const head = new RecordHead();
    if (!format) return head;
    if (!readers.has(format)) readers.set(format, format.open(file, notes));
    readers.get(format)!(text.slice(start), head, line);
    head.messageStart += start;
    return head;
  }

  function close(): void {
    if (!open) return;
    Object.assign(sink.head, open.head);
    sink.add(open.line, open.text);
    open = undefined;
  }

  function take(original: string, line: number): void {
    const text = withPlainBlanks(original);
    const pieces = piecesOf(text, formats);
    if (open?.isLog && !pieces.some(({ format }) => format) && CONTINUATION.test(text)) {
      open.text += `\n${text}`;
      open.head.messageTrim = 0;
      return;
    }
    close();
    for (const piece of pieces) {
      close();
      open = { line, text: piece.text, head: describe(piece, line), isLog: Boolean(piece.format) };
    }
  }

  return { take, close };
}

function read(file: SourceFile, lines: LineTaker): void {
  for (const [text, line] of numberedLines(file.lines())) lines.take(text, line);
  lines.close();
}

/** Nobody pastes more. A longer file that opens with prose is a log that was cut in a message. */
const LARGEST = 8 * 1024 * 1024;

/** A mail or a ticket, in which the lines of the known formats are found. */
export function pastedText(known: Format[]): DocumentFormat {
  const exact = known.filter((format) => format.kind === 'lines');
  const formats = { exact, loose: [stampedLine, jsonLines] };
  return {
    kind: 'document',
    id: 'pasted',
    title: 'Pasted text',
    detect: (probe) => (probe.size <= LARGEST && looksPasted(probe, formats) ? 1 : 0),
    mayHoldTables: true,
    read: (file, sink) => read(file, pastedLines(file, sink, formats)),
    openLines: (file, sink) => pastedLines(file, sink, formats),
    unfold: (message) => exact.reduce((text, format) => format.unfold?.(text) ?? text, message),
  };
}

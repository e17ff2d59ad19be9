import type { FileNotes, LineFormat, LineReader, SourceFile } from './format.ts';
import { openingLines } from './generic/parts/lines.ts';
import type { MessageReader } from './generic/parts/messages.ts';
import { noteReportHeading } from './generic/parts/report-heading.ts';
import { isSyslogLine, openSyslogMessages } from './linux/syslog.ts';

/**
 * A font or a database can pass for UTF-16, but then reads as control characters and scattered
 * zeros. The run of zeros that a crash leaves in a log counts once.
 */
function isReadable(text: string): boolean {
  const controls = text.match(/\0+|[\x01-\x06\x0e-\x1a\uE000-\uF8FF]/g) ?? [];
  return text !== '' && controls.length <= text.length / 50;
}

/** A time of day, what may be seconds since 1970, or a date and time in digits alone. */
const TIME = /\d:\d\d:\d\d|\b1\d{9}\b|\b20\d{6}\D?\d{6}/;

function seemsTimed(file: SourceFile): boolean {
  const lines = /log\b/i.test(file.name) ? openingLines(file) : [];
  return lines.filter((line) => TIME.test(line)).length > lines.length / 2;
}

/** A syslog stamp has its first colon this near the start of its line. */
const MAY_BE_SYSLOG = /^[^:]{8,20}:\d\d:/;

const HEADING_LINES = 50;

function open(file: SourceFile, notes: FileNotes): LineReader {
  if (seemsTimed(file))
    notes.remark('Its stamps are in no known form, so its records have no time.');
  // Most of a bundle's thousands of small files need neither a heading nor a reader of messages.
  let readMessage: MessageReader | undefined;
  return (line, head, number) => {
    if (number <= HEADING_LINES && line.startsWith('uname')) noteReportHeading(file, notes);
    if (!MAY_BE_SYSLOG.test(line)) return true;
    if (isSyslogLine(line, head)) (readMessage ??= openSyslogMessages(notes))(line, head);
    else head.clear();
    return true;
  };
}

/** `0`, `-1`, `4096 87380 6291456` or `0.25`. With more after them, ten digits may be a stamp. */
const NUMBERS = /^\s*(?:-?\d{1,9}\s+)*-?\d+(?:\.\d+)?\s*$/;

/**
 * Most files of a sos report are one kernel value each. No built-in format or layout reads such a
 * file, so only a team's are tried on it.
 */
export const isBareNumbers = (lines: readonly string[]) =>
  lines.length === 1 && NUMBERS.test(lines[0]!);

/** Any text that no other format claims: each line is a record. Only syslog lines in it have a time. */
export const plainText: LineFormat = {
  kind: 'lines',
  id: 'text',
  title: 'Plain text',
  detect: (probe) => (isReadable(probe.lines.slice(0, 50).join('\n').slice(0, 4096)) ? 0.1 : 0),
  open,
};

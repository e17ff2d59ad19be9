import type { FileNotes, LineFormat, LineReader, Probe, SourceFile } from '../format.ts';
import { Clock, RecordHead } from '../record-head.ts';
import { dateOrderOf, likelyOrder } from './stamps/date-order.ts';
import { levelColumnOf, levelReaderFor } from './parts/level-place.ts';
import { openingLines } from './parts/lines.ts';
import { scoreLog } from './parts/log-score.ts';
import { asTimeOfDay, findStamp, stampFinderFor, type StampFinder } from './stamps/stamp-place.ts';

const SEPARATORS = /[\])">]?[\s,:;|]*(?:- )?/y;

/** The rows of `systemctl list-timers` start with times to come. */
const TIMERS = /^NEXT +LEFT /;

function sampleOf(lines: string[], find: StampFinder) {
  return lines.slice(0, 60).flatMap((line) => {
    const head = new RecordHead();
    // A stamp may hold the level, and then replaces this one.
    head.level = 'debug';
    const span = find(line, head, likelyOrder);
    return span ? [{ line, ...span, hasLevel: head.level !== 'debug' }] : [];
  });
}

/** A report that only opens with a date is no log, nor is a table with a time of day in each row. */
function detect(probe: Probe): number {
  if (TIMERS.test(probe.lines[0] ?? '')) return 0;
  const find = stampFinderFor(probe.lines.slice(0, 200));
  if (find === asTimeOfDay && !levelColumnOf(sampleOf(probe.lines, find))) return 0;
  const stamped = new Set<string>();
  const score = scoreLog(probe, (line, head) => {
    const span = find(line, head, likelyOrder);
    const startsRecord = span !== null && line.length > span.end + 2;
    if (startsRecord) stamped.add(line);
    return startsRecord;
  });
  return stamped.size > 2 || score >= 0.6 ? score * 0.4 : 0;
}

/** `Log file created at: 2019/07/18 06:07:40` gives the year of stamps that have none. */
function noteHeaderDate(lines: string[], find: StampFinder, notes: FileNotes): void {
  const head = new RecordHead();
  const header = lines.slice(
    0,
    lines.findIndex((line) => find(line, head, likelyOrder)),
  );
  if (head.clock !== Clock.yearless) return;
  const isDated = (line: string) =>
    findStamp(line, head, likelyOrder) && head.clock !== Clock.yearless;
  if (header.some(isDated)) notes.fact({ kind: 'date', at: head.written });
}

/** `lines` are the file's first, which show where it has its stamps and its levels. */
function openLog(file: SourceFile, notes: FileNotes, lines: string[]): LineReader {
  const find = stampFinderFor(lines);
  const orderOf = dateOrderOf(file, notes, lines.length > 0 ? find : findStamp);
  if (find === asTimeOfDay) notes.remark('Its stamps have no date, so its records have no time.');
  noteHeaderDate(lines, find, notes);
  let unknown: string | undefined;
  const sample = sampleOf(lines, find);
  const levelOf = levelReaderFor(sample, (word) => {
    if (!unknown) notes.remark(`The level "${word}" is not known, and is shown as info.`);
    unknown = word;
  });
  if (sample.length > 2 && !sample.some((one) => one.hasLevel || levelOf(one.line, one))) {
    notes.remark(
      'Its first lines have no level that is known. Records that name none are shown as info.',
    );
  }
  return (line, head) => {
    const span = find(line, head, orderOf);
    if (!span) return false;
    if (head.level === 'info') head.level = levelOf(line, span) ?? 'info';
    SEPARATORS.lastIndex = span.end;
    SEPARATORS.test(line);
    head.messageStart = SEPARATORS.lastIndex;
    return true;
  };
}

/** The log of any program. */
export const timestamped: LineFormat = {
  kind: 'lines',
  id: 'timestamped',
  title: 'Text with time stamps',
  detect,
  open: (file, notes) => openLog(file, notes, openingLines(file)),
};

/** For single lines that open with a stamp, in a file whose other lines say nothing of them. */
export const stampedLine: LineFormat = {
  ...timestamped,
  open: (file, notes) => openLog(file, notes, []),
};

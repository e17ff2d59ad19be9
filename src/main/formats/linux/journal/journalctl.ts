import { SECOND } from '../../../../shared/time.ts';
import type { FileNotes, LineFormat, LineReader, Probe } from '../../format.ts';
import { readAnyStamp } from '../../generic/stamps/any-stamp.ts';
import { likelyOrder } from '../../generic/stamps/date-order.ts';
import { scoreLog } from '../../generic/parts/log-score.ts';
import { noteLocalDate } from '../../generic/stamps/printed-date.ts';
import { readEpochStamp } from '../../generic/stamps/stamps.ts';
import type { RecordHead } from '../../record-head.ts';
import { readSyslogHeader, readSyslogLine } from '../syslog-line.ts';
import { isSyslogLine, namesHost, openSyslogMessages } from '../syslog.ts';

/** What journalctl says for itself. Any other `-- ` line explains the entry above it (`-x`). */
const MARKER = /^-- (?:(?:Logs begin|Journal begins) at .*|Reboot|Boot \w{32}|No entries) --\s*$/;
const MONOTONIC = /^\[ *(\d+\.\d{6})\](?= \S+ \S+: )/;
const FULL = /^[A-Z][a-z]{2} \d{4}-/;

/** The stamps of `-o short-full`, `short-unix` and `short-monotonic`. */
function readRareStamp(line: string, head: RecordHead): number {
  if (FULL.test(line)) return readAnyStamp(line, 0, head, likelyOrder);
  const monotonic = MONOTONIC.exec(line);
  if (!monotonic) return readEpochStamp(line, 0, head);
  head.atUptime(Number(monotonic[1]) * SECOND);
  return monotonic[0].length;
}

function readRareLine(line: string, head: RecordHead): boolean {
  const end = readRareStamp(line, head);
  if (end >= 0) readSyslogHeader(line, end, head);
  return end >= 0;
}

export function openJournalLines(notes: FileNotes): LineReader {
  const readMessage = openSyslogMessages(notes);
  return (line, head) => {
    if (line[0] === '-') {
      if (!MARKER.test(line)) return false;
      // The journal may begin years before the lines that were asked for, so its end dates them.
      noteLocalDate(/ ends? at (.*)/.exec(line)?.[1] ?? '', notes);
      head.source = 'journalctl';
      return true;
    }
    if (!readSyslogLine(line, head) && !readRareLine(line, head)) return false;
    readMessage(line, head);
    return true;
  };
}

/** rsyslog pads a day with a blank and writes `+08:00`. */
const OWN_STAMP = /^(?:[A-Z][a-z]{2} 0\d |\d{4}-\S{14,21}[+-]\d{4} )/;

const showsJournal = ({ name, lines }: Probe) =>
  /journal/i.test(name) || lines.slice(0, 20).some((line) => MARKER.test(line));

function detect(probe: Probe): number {
  const isJournal = showsJournal(probe);
  const score = scoreLog(probe, (line, head) => {
    if (MARKER.test(line)) return true;
    if (isSyslogLine(line, head)) return isJournal || OWN_STAMP.test(line);
    // A line of dmesg may look like one of `short-monotonic`.
    return (isJournal || line[0] !== '[') && readRareLine(line, head) && head.host !== '';
  });
  return score > 0 ? score + 0.01 : 0;
}

export const journalctl: LineFormat = {
  kind: 'lines',
  id: 'journalctl',
  title: 'Journal (text)',
  detect,
  mayBeginAt: namesHost,
  open: (_file, notes) => openJournalLines(notes),
};

import { shareOfLines, type Probe } from '../../format.ts';
import { RecordHead } from '../../record-head.ts';

const scratch = new RecordHead();

const LONGEST_HEADER = 20;

/** A log opens with a record, or with a header and then records with their indented lines. */
function followsHeader(lines: string[], starts: (line: string) => boolean): boolean {
  const first = lines.slice(0, LONGEST_HEADER).findIndex(starts);
  if (first < 2) return first >= 0;
  const flush = lines.slice(first).filter((line) => !/^\s/.test(line));
  return flush.filter(starts).length >= Math.max(flush.length / 2, 3);
}

/**
 * Scores a log by the lines that start a record: 0, or from 0.5 to 0.9. A report that quotes a
 * few log lines far down is no log, or all that follows them would become one record.
 */
export function scoreLog(
  probe: Probe,
  starts: (line: string, head: RecordHead) => boolean,
): number {
  const test = (line: string) => {
    scratch.clear();
    return starts(line, scratch);
  };
  const share = shareOfLines(probe, test);
  const isLog = share >= 0.25 || (share > 0 && followsHeader(probe.lines.slice(0, 200), test));
  return isLog ? 0.5 + share * 0.4 : 0;
}

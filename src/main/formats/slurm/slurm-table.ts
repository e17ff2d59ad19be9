import type { Field } from '../../../shared/model.ts';
import { SECOND } from '../../../shared/time.ts';
import type { LineFormat } from '../format.ts';
import { noteClockPair } from '../generic/stamps/clock-pair.ts';
import { numberedLines } from '../generic/parts/lines.ts';
import { noteLocalDate, printedDateAt } from '../generic/stamps/printed-date.ts';
import { describedFormat, settingNoter } from '../generic/parts/settings-format.ts';
import { tableUnder, valueNamed } from '../generic/parts/table.ts';

/** The columns are the user's choice, so a header is known by the names that it holds. */
function commandOf(header: string): string | undefined {
  if (header.length > 2000 || !/^[\s|]*[A-Z][A-Za-z_]+[\s|]/.test(header)) return undefined;
  const names = header.trim().split(/[\s|]+/);
  const has = (...any: string[]) => any.some((name) => names.includes(name));
  if (has('JOBID') && has('ST', 'STATE', 'PARTITION')) return 'squeue';
  if (has('JobID', 'JobIDRaw') && has('State', 'JobName', 'ExitCode')) return 'sacct';
  return has('NODELIST', 'HOSTNAMES') && has('STATE', 'REASON') ? 'sinfo' : undefined;
}

/** The pack's layouts read the rows. This adds the date above them, and sinfo's settings. */
export const slurmTable: LineFormat = {
  kind: 'lines',
  id: 'slurm-table',
  title: 'sinfo, squeue or sacct',
  mayHoldTables: true,
  detect: ({ lines }) => (lines.slice(0, 3).some(commandOf) ? 0.7 : 0),

  open(_file, notes) {
    const noteSetting = settingNoter(notes);
    let command = '';
    let readRow: ((row: string) => Field[]) | undefined;
    function noteNodes(fields: Field[], number: number): void {
      const nodes = valueNamed(fields, 'NODELIST') ?? valueNamed(fields, 'HOSTNAMES');
      for (const { name, value } of nodes ? fields : []) {
        noteSetting(`sinfo\\${nodes}`, name, value, number);
      }
    }
    return (line, head, number) => {
      const announced = commandOf(line);
      if (announced) [command, readRow] = [announced, tableUnder(line)];
      head.source = command;
      if (printedDateAt(line)?.length === line.trimEnd().length) noteLocalDate(line, notes);
      else if (command === 'sinfo' && !announced && /\w/.test(line)) {
        noteNodes(readRow!(line), number);
      }
      return true;
    };
  },
};

const SDIAG = 'sdiag output at ';

export const sdiag = describedFormat({
  id: 'sdiag',
  title: 'sdiag',
  detect: ({ lines }) => (lines.slice(0, 3).some((line) => line.startsWith(SDIAG)) ? 0.8 : 0),

  describe(file, notes) {
    const noteSetting = settingNoter(notes);
    let section = 'sdiag';
    for (const [line, number] of numberedLines(file.lines())) {
      const counter = /^(\s*)([A-Z][^:]{0,60}):\s+(\d+)\s*$/.exec(line);
      if (counter) noteSetting(counter[1] ? section : 'sdiag', counter[2]!, counter[3]!, number);
      else if (/^[A-Z]/.test(line)) section = `sdiag\\${line.split(/ \(|:/, 1)[0]!.trim()}`;
      // `sdiag output at Fri Dec 25 05:29:35 2026 (1798198175)`
      const date = line.startsWith(SDIAG) ? printedDateAt(line, SDIAG.length) : null;
      const epoch = date && /\((\d{10})\)/.exec(line)?.[1];
      if (epoch) noteClockPair(date.wall, Number(epoch) * SECOND, notes);
    }
  },
});

import type { DocumentFormat } from '../format.ts';
import { fieldsOf } from '../generic/parts/json-object.ts';
import { blocksOf } from '../generic/parts/lines.ts';
import { noteLocalDate } from '../generic/stamps/printed-date.ts';
import { Clock, RecordHead } from '../record-head.ts';
import { openJournalLines } from './journal/journalctl.ts';
import { readSyslogLine } from './syslog-line.ts';

/** `● slurmd.service - Slurm node daemon`. The mark depends on the state and the terminal. */
const UNIT =
  /^(?:[^\s\w]{1,3} |[xo] )?(\S+\.(?:service|socket|target|mount|automount|timer|scope|slice|path|swap|device))(?: - |\s*$)/;
const ACTIVE = /^ +Active: (\w+)(?: \((?:Result: ([\w-]+)|[^)]*)\))?(?: since (.*))?/m;

export const systemctlStatus: DocumentFormat = {
  kind: 'document',
  id: 'systemctl-status',
  title: 'systemctl status',

  detect({ lines }) {
    const isUnit = lines
      .slice(0, 4)
      .some((line) => /^ +Loaded: (?:loaded|not-found|masked|bad|error)/.test(line));
    const isMachine =
      /^ +State: \w+/.test(lines[1] ?? '') && /^ +(?:Jobs|Units): /.test(lines[2] ?? '');
    return isUnit || isMachine ? 0.92 : 0;
  },

  read(file, sink) {
    const readEntry = openJournalLines(sink);
    const scratch = new RecordHead();
    const starts = (line: string) => UNIT.test(line) || readSyslogLine(line, scratch);
    for (const { line, first, text } of blocksOf(file, starts)) {
      const { head } = sink;
      readEntry(first, head, line);
      const unit = head.clock === Clock.none ? UNIT.exec(first)?.[1] : undefined;
      if (unit) {
        const [, state = '', result = '', since = ''] = ACTIVE.exec(text) ?? [];
        head.source = 'systemctl';
        head.level = state === 'failed' ? 'error' : 'info';
        head.fields = fieldsOf(Object.entries({ unit, state, result }));
        noteLocalDate(since, sink);
      }
      sink.add(line, text);
    }
  },
};

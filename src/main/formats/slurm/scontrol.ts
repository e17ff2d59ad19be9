import type { Field } from '../../../shared/model.ts';
import type { FileNotes, LineFormat } from '../format.ts';
import { namesOneHost } from '../generic/parts/host-names.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { noteLocalDate } from '../generic/stamps/printed-date.ts';
import { settingNoter } from '../generic/parts/settings-format.ts';
import { readIsoStamp } from '../generic/stamps/stamps.ts';
import { valueNamed } from '../generic/parts/table.ts';
import { noteNodeAddresses } from './slurm-conf.ts';

const BLOCK = /^(NodeName|PartitionName|ReservationName|JobId|StepId)=(\S+)/;
const CONFIGURATION = 'Configuration data as of ';
const CONFIGURED = /^([A-Za-z][\w[\]]*) += ?(.*)/;

/** These take the rest of their line, which may hold anything. */
const FREE_TEXT = /^\s+(Reason|OS|Comment|Command|Extra)=(.*)/;

/** A value may hold blanks, so it ends where the next name starts. */
function pairsOf(line: string): Field[] {
  const free = FREE_TEXT.exec(line);
  if (free) return [{ name: free[1]!, value: free[2]!.trim() }];
  const [, ...parts] = line.split(/(?:^|\s)([A-Z][\w:/]{0,40})=/);
  const names = parts.filter((_, index) => index % 2 === 0);
  return names.map((name, index) => ({ name, value: parts[index * 2 + 1]!.trim() }));
}

function noteNode(host: string, pairs: Field[], notes: FileNotes): void {
  noteNodeAddresses([{ name: 'NodeName', value: host }, ...pairs], notes);
  const version = valueNamed(pairs, 'Version') ?? '';
  if (namesOneHost(host) && /^\d/.test(version)) {
    notes.fact({ kind: 'version', product: 'slurm', version, host });
  }
}

export const scontrol: LineFormat = {
  kind: 'lines',
  id: 'scontrol',
  title: 'scontrol show',
  mayHoldTables: true,

  detect({ lines }) {
    const opening = lines.slice(0, 3);
    if (opening.some((line) => line.startsWith(CONFIGURATION))) return 0.8;
    return opening.some((line) => BLOCK.test(line)) ? 0.6 : 0;
  },

  open(_file, notes) {
    const noteSetting = settingNoter(notes);
    let block: RegExpExecArray | null = null;
    return (line, head, number) => {
      const continues = block !== null && /^\s/.test(line);
      if (!continues) {
        block = BLOCK.exec(line);
        head.source = 'scontrol';
      }
      if (!block) {
        const pair = CONFIGURED.exec(line);
        if (pair) noteSetting('scontrol\\config', pair[1]!, pair[2]!.trim(), number);
        if (line.startsWith(CONFIGURATION)) noteLocalDate(line.slice(CONFIGURATION.length), notes);
      } else if (block[1]!.endsWith('Name')) {
        // Jobs are many, and no part of the set-up.
        const pairs = pairsOf(line).slice(continues ? 0 : 1);
        for (const { name, value } of pairs) {
          noteSetting(`scontrol\\${block[0]}`, name, value, number);
        }
        if (block[1] === 'NodeName') noteNode(block[2]!, pairs, notes);
      }
      return !continues;
    };
  },
};

const COMPLETION = /^JobId=\d+ UserId=/;

/** What `JobCompType=jobcomp/filetxt` writes: one job a line, in the manner of scontrol. */
export const jobCompletions: LineFormat = {
  kind: 'lines',
  id: 'slurm-jobcomp',
  title: 'Slurm job completions',
  detect: (probe) => scoreLog(probe, (line) => COMPLETION.test(line)),

  open: () => (line, head) => {
    if (!COMPLETION.test(line)) return false;
    head.source = 'jobcomp';
    head.fields = pairsOf(line);
    readIsoStamp(valueNamed(head.fields, 'EndTime') ?? '', 0, head);
    return true;
  },
};

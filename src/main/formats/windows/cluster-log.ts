import { utcMs } from '../../../shared/time.ts';
import { digitsAt, wallTime } from '../calendar.ts';
import type { FileNotes, LineFormat } from '../format.ts';
import { levelNamed } from '../generic/parts/levels.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import type { RecordHead } from '../record-head.ts';

/** `[System] 00000a10.000012f4::2024/10/15-17:45:05.120 ERR   [RCM] text` */
const LINE =
  /^(?:\[([\w -]{1,40})\] )?([\da-f]{8})\.[\da-f]{8}::(\d{4}\/\d\d\/\d\d-\d\d:\d\d:\d\d\.\d{3}) +([A-Z]{3,5}) +/;
const SECTION = /^\[=== .{1,80} ===\]/;

/** Reads the stamp as local time. */
function readLine(line: string, head: RecordHead): boolean {
  const match = LINE.exec(line);
  if (!match) return false;
  const [prefix, channel, pid, stamp, word] = match;
  const pair = (at: number) => digitsAt(stamp!, at, 2);
  const seconds = Number(stamp!.slice(17));
  const time = wallTime(digitsAt(stamp!, 0, 4), pair(5), pair(8), pair(11), pair(14), seconds);
  if (Number.isNaN(time)) return false;
  head.atWall(time);
  // The System log's critical events, such as a lost quorum, are printed as DBG.
  head.level = channel === 'System' && word === 'DBG' ? 'critical' : (levelNamed(word!) ?? 'info');
  head.source = 'ClusSvc';
  head.pid = parseInt(pid!, 16);
  head.messageStart = prefix.length;
  return true;
}

function noteHeaderFacts(line: string, notes: FileNotes): void {
  const node = /^Current node: name \(([^)]+)\)/.exec(line)?.[1];
  if (node) notes.fact({ kind: 'host', name: node });
  const minutesWest = /time zone offset of this machine is (-?\d+) minutes/.exec(line)?.[1];
  if (minutesWest) notes.fact({ kind: 'offset', minutes: 0 - Number(minutesWest) });
}

export const clusterLog: LineFormat = {
  kind: 'lines',
  id: 'cluster-log',
  title: 'Failover cluster log',

  // Since Server 2016, tables of the cluster's objects come first and can fill the probe.
  detect: (probe) =>
    probe.lines[0]?.startsWith('[=== Cluster ===]') ? 1 : scoreLog(probe, readLine),

  open(file, notes) {
    let isLocal = file.override.zone === undefined ? undefined : true;
    let inTable = true;
    notes.fact({ kind: 'role', role: 'failover-cluster-node' });

    return (line, head) => {
      if (readLine(line, head)) {
        if (isLocal === undefined) {
          const reason =
            'Get-ClusterLog writes UTC unless told otherwise, and this log does not say.';
          notes.assume({ about: 'zone', value: 'UTC', reason, open: false });
          isLocal = false;
        }
        if (!isLocal) head.atUtc(utcMs(head.written));
        inTable = false;
        return true;
      }
      inTable ||= SECTION.test(line);
      if (!inTable) return false;
      noteHeaderFacts(line, notes);
      if (line.startsWith('The logs were generated using')) isLocal ??= line.includes('local time');
      return true;
    };
  },
};

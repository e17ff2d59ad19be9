import type { Level } from '../../../shared/model.ts';
import { MINUTE } from '../../../shared/time.ts';
import type { FileNotes, LineFormat, SourceFile } from '../format.ts';
import { scoreLog } from '../generic/parts/log-score.ts';
import { readIsoStamp } from '../generic/stamps/stamps.ts';
import type { RecordHead } from '../record-head.ts';

/** `2024-10-15 17:45:05.12 spid11s     text` */
const PREFIX = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d\d (\S+)\s*/;
const USUAL_WRITER = /^.{22} (spid\d+s?|Server|Logon|Backup)\s/;

/** The words are translated, and the order of the numbers is not. */
const ERROR =
  /^(?:Error|Fehler|Erreur|Errore|Erro|Ошибка|エラー|错误|오류) ?: (\d+)\D{1,20}: (\d+)\D{1,20}: \d+/;

const STARTUP_LINES = 300;

function levelOfSeverity(severity: number): Level {
  if (severity >= 20) return 'critical';
  return severity > 10 ? 'error' : 'info';
}

function readPrefix(line: string, head: RecordHead): string | undefined {
  const prefix = PREFIX.exec(line)?.[0];
  if (prefix === undefined || readIsoStamp(line, 0, head) < 0) return undefined;
  head.source = 'sqlservr';
  head.messageStart = prefix.length;
  return prefix;
}

/** A clustered instance's server name is that of its cluster role, so the node's own name wins. */
function noteServer(file: SourceFile, notes: FileNotes): void {
  let name: string | undefined;
  let count = 0;
  for (const line of file.lines()) {
    name ??= /Server name is '([\w.-]+)/.exec(line)?.[1];
    name = /local node that is running the server is '([\w.-]+)'/.exec(line)?.[1] ?? name;
    if (++count === STARTUP_LINES) break;
  }
  if (name) notes.fact({ kind: 'host', name });
  notes.fact({ kind: 'role', role: 'sql-server' });
}

function noteBanner(message: string, written: number, notes: FileNotes): void {
  const version = /^Microsoft SQL Server .{0,80}? - (\d+(?:\.\d+){3})/.exec(message)?.[1];
  if (version) notes.fact({ kind: 'version', product: 'sql-server', version });
  const adjustment = /^UTC adjustment: (-?)(\d+):-?(\d+)/.exec(message);
  if (!adjustment) return;
  const size = Number(adjustment[2]) * 60 + Number(adjustment[3]);
  const minutes = adjustment[1] ? 0 - size : size;
  notes.fact({ kind: 'offset', minutes, at: written - minutes * MINUTE });
}

export const sqlErrorlog: LineFormat = {
  kind: 'lines',
  id: 'sql-errorlog',
  title: 'SQL Server ERRORLOG',
  detect: (probe) => scoreLog(probe, (line) => USUAL_WRITER.test(line) && PREFIX.test(line)),

  open(file, notes) {
    noteServer(file, notes);
    // An error's number and its text are two lines from one writer. Others may come between.
    const awaitingText = new Map<string, { event: number; level: Level }>();

    return (line, head) => {
      const prefix = readPrefix(line, head);
      if (prefix === undefined) return false;
      const writer = prefix.slice(23).trimEnd();
      const message = line.slice(prefix.length);
      noteBanner(message, head.written, notes);

      const numbers = ERROR.exec(message);
      const error = numbers
        ? { event: Number(numbers[1]), level: levelOfSeverity(Number(numbers[2])) }
        : awaitingText.get(writer);
      if (!error) return true;
      head.event = error.event;
      head.level = error.level;
      if (numbers) awaitingText.set(writer, error);
      else awaitingText.delete(writer);
      return true;
    };
  },
};

import type { FileNotes } from '../../format.ts';
import type { RecordHead } from '../../record-head.ts';

/**
 * Reads what one program says, from `head.messageStart` on: its level, the start of the message
 * proper, and facts. The program's own log, syslog and the journal share it, and so agree.
 */
export type MessageReader = (line: string, head: RecordHead) => void;

export type OpenMessages = (notes: FileNotes) => MessageReader;

/** For a fact about the record's writer. Where the record names none, that is the file's host. */
export const aboutWriter = (head: RecordHead) => (head.host === '' ? {} : { host: head.host });

/** Notes the writer's role. It is cheap enough to call for every line. */
export function roleNoter(role: string, notes: FileNotes): (head: RecordHead) => void {
  let lastHost: string | undefined;
  return (head) => {
    if (head.host === lastHost) return;
    lastHost = head.host;
    notes.fact({ kind: 'role', role, ...aboutWriter(head) });
  };
}

/** Matches a sticky pattern where the message starts. */
export function matchMessage(pattern: RegExp, line: string, head: RecordHead) {
  pattern.lastIndex = head.messageStart;
  return pattern.exec(line);
}

/** Notes the version that a start-up banner gives in the first group of a sticky pattern. */
export function bannerNoter(product: string, banner: RegExp, notes: FileNotes): MessageReader {
  return (line, head) => {
    const version = matchMessage(banner, line, head)?.[1];
    if (version) notes.fact({ kind: 'version', product, version, ...aboutWriter(head) });
  };
}

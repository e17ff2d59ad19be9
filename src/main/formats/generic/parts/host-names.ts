import type { FileNotes } from '../../format.ts';

const EVERY_HOST =
  /^(?:localhost|ip6-|127\.\d|0\.0\.0\.0$|::1?$|f[ef]0\d::|-$|\(none\)$|\(null\)$)/i;

/** A log names the same host on line after line. */
let lastHost: string | undefined;

/** `localhost` and the like would make all machines one. */
export function namesOneHost(name: string): boolean {
  if (name === lastHost) return true;
  if (name === '' || EVERY_HOST.test(name)) return false;
  lastHost = name;
  return true;
}

export function noteAlias(alias: string | undefined, host: string | undefined, notes: FileNotes) {
  if (alias === undefined || host === undefined || alias === host) return;
  if (namesOneHost(alias) && namesOneHost(host)) notes.fact({ kind: 'alias', alias, host });
}

export function noteHost(name: string | undefined, notes: Pick<FileNotes, 'fact'>): void {
  if (name !== undefined && namesOneHost(name)) notes.fact({ kind: 'host', name });
}

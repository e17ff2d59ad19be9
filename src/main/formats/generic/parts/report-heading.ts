import type { FileNotes, SourceFile } from '../../format.ts';
import { noteHost } from './host-names.ts';
import { noteLocalDate } from '../stamps/printed-date.ts';

const HEADING_CHARACTERS = 2000;

/** `uname: Linux gpu1 4.4.0-87-generic #110-Ubuntu SMP …` */
const UNAME = /^uname(?: -a)?: +Linux (\S+) \d/m;
const DATE = /^Date: +(.*)/m;

/** As `ls --full-time` prints it. It settles a zone such as `CST`. */
const FULL_TIME = /\d{4}-\d\d-\d\d [\d:]{8}\.\d{9} [+-]\d{4}/;

/** A script that gathers a machine's state into one file opens it with the machine and the date. */
export function noteReportHeading(file: SourceFile, notes: FileNotes): void {
  const [opening = ''] = file.text();
  const heading = opening.slice(0, HEADING_CHARACTERS);
  const host = UNAME.exec(heading)?.[1];
  if (host === undefined) return;
  noteHost(host, notes);
  noteLocalDate(DATE.exec(heading)?.[1] ?? '', notes);
  noteLocalDate(FULL_TIME.exec(opening)?.[0] ?? '', notes);
}

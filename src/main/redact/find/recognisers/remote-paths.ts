import { markRange } from '../field-values.ts';
import { runStart, type Recogniser } from '../detection.ts';

/** `filer:/export`, as NFS, scp and rsync write it, but not the `/bin:/sbin` of a search path. */
export const remotePaths: Recogniser = {
  before: ':',
  andNext: '/',

  look(cursor) {
    const { text, end } = cursor;
    if (!/[a-z]/.test(text[end + 2] ?? '')) return;
    const start = runStart(text, end, '.-');
    if (/[\s"'=(]/.test(text[start - 1] ?? ' ')) markRange(cursor, 'host', [start, end], false);
  },
};

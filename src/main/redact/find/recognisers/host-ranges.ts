import { knowledge } from '../../knowledge.ts';
import { matchAt, runStart, detect, type Recogniser } from '../detection.ts';

const RANGE = /-?\[\d{1,5}(?:[,-]\d{1,5}){1,2000}\](?:[a-z-]{1,20}\[[\d,-]{1,200}\])*/y;
/** `[0-9]` and its like are character classes. */
const CHARACTER_CLASS = /^-?\[[01]-9\]/;

/** `node[01-16]`, but not `sshd[811]`, `tty[1-6]` or `mem[0-9]`. */
export const hostRanges: Recogniser = {
  before: '[-',
  andNext: '[0123456789',

  look(cursor) {
    const { text, end } = cursor;
    if (text[end] === '-' && text[end + 1] !== '[') return;
    const range = matchAt(RANGE, text, end)?.[0];
    if (range === undefined) return;
    const start = runStart(text, end, '-', 63);
    const stem = text.slice(start, end).toLowerCase();
    if (
      !/^[a-z]/.test(stem) ||
      knowledge().devices.has(stem) ||
      /\]-?$/.test(text.slice(start - 2, start))
    )
      return;
    detect(cursor, 'host', start, end + range.length, CHARACTER_CLASS.test(range));
  },
};

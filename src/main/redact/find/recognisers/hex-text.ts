import { changeArguments, changeBinary, changeSecret, changeStrings } from '../binary-text.ts';
import { kindOfField } from '../fields.ts';
import { lineBefore, matchAt, type Change, type Recogniser, type Cursor } from '../detection.ts';

const HEX_LIST =
  /(?:\(([0-9a-f]{1,8})\))?:([0-9a-f, \t]*(?:\\\r?\n[ \t]*[0-9a-f]{2}\b[0-9a-f, \t]*)*(?<=\b[0-9a-f]{2}))/iy;
const NUMBER_TYPES = /^[45b]$/i;
const STRING_TYPES = /^[127]$/;
/** Every service has one under its `Security` key, and it is no secret. */
const SECURITY_DESCRIPTOR = /^01,00,..,[89a-f]/i;
/** A digest or an id holds no text, and by chance might seem to. */
const HOLDS_TEXT = /^(?:..)*?(?:(?:[2-7].00){3}|(?:[2-7].){8}|0000000515000000)/;
const DIGEST_LENGTHS = [32, 40, 64, 128];
const ALL_TEXT = /^(?:[2-7].|0[09ad])*$|(?:[2-7].00){3}|0000000515000000/i;

/** Keeps the count of lines, so that what follows stays at the line that was cited. */
function writeLike(original: string, bytes: Buffer): string {
  const breaks = original.match(/\\\r?\n[ \t]*/g) ?? [];
  const list = bytes.toString('hex').replace(/..(?!$)/g, '$&,');
  if (breaks.length >= bytes.length) return list;
  const width = Math.floor(bytes.length / (breaks.length + 1)) * 3;
  const lines = breaks.map(
    (lineBreak, row) => list.slice(row * width, (row + 1) * width) + lineBreak,
  );
  return lines.join('') + list.slice(breaks.length * width);
}

function changeValue(list: string, type: string, field: string, change: Change): string {
  const bytes = Buffer.from(list.replace(/[^0-9a-f]+/gi, ''), 'hex');
  const kind = kindOfField(field);
  const mayBeKey =
    (kind === 'key' || kind === 'token') && bytes.length >= 8 && !SECURITY_DESCRIPTOR.test(list);
  if (NUMBER_TYPES.test(type)) return list;
  let changed;
  if (STRING_TYPES.test(type)) changed = changeStrings(bytes, field, change);
  else if (kind === 'secret' || mayBeKey) changed = changeSecret(bytes, change);
  else changed = changeBinary(bytes, change);
  return changed.equals(bytes) ? list : writeLike(list, changed);
}

/** `"SearchList"=hex(7):63,00,6f,00,…`. `field` overrules the value's own name. */
export function lookAtHexList({ text, found }: Cursor, afterHex: number, field?: string): void {
  const match = matchAt(HEX_LIST, text, afterHex);
  if (!match) return;
  const { 1: type = '', 2: list = '' } = match;
  const name = field ?? /"([^"]*)"\s*=\s*hex$/i.exec(lineBefore(text, afterHex, 300))?.[1] ?? '';
  const end = afterHex + match[0].length;
  const rewrite = (change: Change) => changeValue(list, type, name, change);
  found.push({ kind: 'bytes', start: end - list.length, end, rewrite });
}

/** Text inside the hex of a .reg file, of an event's binary data or of an audit record. */
export const hexText: Recogniser = {
  atWord: (word) => word === 'hex' || (word.length >= 20 && /^(?:[0-9a-f]{2})+$/.test(word)),

  look(cursor) {
    const { text, start, end } = cursor;
    if (end - start === 3) return lookAtHexList(cursor, end);
    const digits = text.slice(start, end);
    const isCommandLine = text.endsWith('proctitle=', start);
    const mayBeDigest = DIGEST_LENGTHS.includes(digits.length) && !ALL_TEXT.test(digits);
    if (!isCommandLine && (mayBeDigest || !HOLDS_TEXT.test(digits))) return;
    const changeBytes = isCommandLine ? changeArguments : changeBinary;
    const rewrite = (change: Change) => {
      const changed = changeBytes(Buffer.from(digits, 'hex'), change).toString('hex');
      if (changed === digits.toLowerCase()) return digits;
      return /[a-f]/.test(digits) ? changed : changed.toUpperCase();
    };
    cursor.found.push({ kind: 'bytes', start, end, rewrite, mayBeValue: true });
  },
};

import { markValue } from '../field-values.ts';
import { knowledge } from '../../knowledge.ts';
import { matchAt, detect, type Recogniser, type Cursor } from '../detection.ts';
import { lookAtHexList } from './hex-text.ts';

const KEY_LINE = /[^\r\n]{1,1000}/y;
/** A value of a .reg file with its continued lines, or a row of `reg query`. */
const NEXT_VALUE =
  /\s*?\n[ \t]*(?:(?:"(?:[^"\\\r\n]|\\.)*"|@) ?= ?(?:"(?<text>.*)"|(?<hex>hex)(?:.*\\\r?\n)*.*|.*)|.* {4}REG_(?:\w*SZ|BINARY) {4}(?<column>.*)|.* {4}REG_.*|;.*)/dy;

function kindUnder(key: string): 'secret' | 'key' | undefined {
  const { secretKeys, guardedKeys } = knowledge();
  if (secretKeys.test(key)) return 'secret';
  return guardedKeys.test(key) ? 'key' : undefined;
}

function markValuesBelow(cursor: Cursor, kind: 'secret' | 'key', from: number): void {
  for (
    let at = from, match;
    (match = matchAt(NEXT_VALUE, cursor.text, at));
    at += match[0].length
  ) {
    const { text, hex, column } = match.indices!.groups!;
    const range = text ?? column;
    if (range)
      markValue(cursor, kind, { start: range[0], value: cursor.text.slice(...range), sure: true });
    if (hex) lookAtHexList(cursor, hex[1], kind === 'secret' ? 'password' : 'key');
  }
}

const NEXT_NAME = /\s*?\n(?:"([^"\r\n]+)"=| {4}(\S.*?) {4}REG_).*/dy;

/** SNMP keeps each community as the name of a value. */
function markNamesBelow(cursor: Cursor, from: number): void {
  for (let at = from, match; (match = matchAt(NEXT_NAME, cursor.text, at)); at += match[0].length) {
    detect(cursor, 'secret', ...(match.indices![1] ?? match.indices![2]!));
  }
}

/** Values that only their registry key marks as secret: in exports, in listings and in citations. */
export const registryKeys: Recogniser = {
  atWord: (word) => /^hk(?:ey|lm|cu|u)$/.test(word),

  look(cursor) {
    const line = matchAt(KEY_LINE, cursor.text, cursor.start)![0];
    const equals = line.indexOf(' = ');
    const key =
      equals < 0 ? line.replace(/\]\s*$/, '') : line.slice(0, line.lastIndexOf('\\', equals));
    if (knowledge().keysOfSecretNames.test(key)) {
      if (equals < 0) return markNamesBelow(cursor, cursor.start + line.length);
      return detect(cursor, 'secret', cursor.start + key.length + 1, cursor.start + equals);
    }
    const kind = kindUnder(key);
    if (kind === undefined) return;
    if (equals < 0) return markValuesBelow(cursor, kind, cursor.start + line.length);
    markValue(cursor, kind, {
      start: cursor.start + equals + 3,
      value: line.slice(equals + 3),
      sure: true,
    });
  },
};

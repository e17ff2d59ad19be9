import type { NewSetting, TextForm } from '../../format.ts';
import { ROOTS } from './registry-sink.ts';
import { TYPE_NAMES } from './value.ts';

const LONG_ROOTS = new Map([...ROOTS].map(([long, short]) => [short, long]));

/** A name may hold a line break, for which a .reg file has no escape. */
const onOneLine = (text: string) => text.replace(/[\0\r\n]/g, ' ');
const quoted = (text: string) => `"${onOneLine(text).replace(/[\\"]/g, '\\$&')}"`;

function numberBytes(type: string, value: string): Buffer {
  const digits = BigInt(value)
    .toString(16)
    .padStart(type === 'REG_QWORD' ? 16 : 8, '0');
  const bytes = Buffer.from(digits, 'hex');
  return type === 'REG_DWORD_BIG_ENDIAN' ? bytes : bytes.reverse();
}

function bytesOf(type: string, value: string): Buffer {
  if (type === 'REG_MULTI_SZ') return Buffer.from(`${value.replaceAll('\n', '\0')}\0\0`, 'utf16le');
  if (/SZ$|LINK$/.test(type)) return Buffer.from(`${value}\0`, 'utf16le');
  return /WORD/.test(type) && /^(?:0|[1-9]\d*)$/.test(value)
    ? numberBytes(type, value)
    : Buffer.from(value, 'hex');
}

function dataOf({ type = 'REG_SZ', value }: NewSetting): string {
  if (type === 'REG_SZ' && !/[\r\n]/.test(value)) return quoted(value);
  const bytes = bytesOf(type, value);
  if (type === 'REG_DWORD' && bytes.length === 4) return `dword:${bytes.reverse().toString('hex')}`;
  const number = TYPE_NAMES.includes(type)
    ? TYPE_NAMES.indexOf(type)
    : Number(type.slice('REG_'.length));
  const list = bytes.toString('hex').replace(/..(?!$)/g, '$&,');
  return `hex${number === 3 ? '' : `(${number.toString(16)})`}:${list}`;
}

/** As Registry Editor exports a key. */
export const AS_REG_EXPORT: TextForm = {
  ending: '.reg',
  opening: 'Windows Registry Editor Version 5.00\r\n',
  key: (key) =>
    `\r\n[${onOneLine(key).replace(/^\w+/, (root) => LONG_ROOTS.get(root) ?? root)}]\r\n`,
  setting: (setting) =>
    `${setting.name === '' ? '@' : quoted(setting.name)}=${dataOf(setting)}\r\n`,
};

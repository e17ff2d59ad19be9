import { SECRET_MASK } from '../alias/alias-shapes.ts';
import type { Change } from './detection.ts';

const WIDE_TEXT = /(?:[ -~\xc0-\xff]\0){3,}/g;
const NARROW_TEXT = /[ -~]{6,}/g;
/** The start of a binary domain SID, and the twelve bytes that name the domain. */
const BINARY_SID = /(?<=\x01[\x04\x05]\0{5}\x05\x15\0\0\0)[^]{12}/g;
const SID_START = 'S-1-5-21-';

function changeSid(domain: string, change: Change): string {
  const bytes = Buffer.from(domain, 'latin1');
  const numbers = [0, 4, 8].map((at) => bytes.readUInt32LE(at));
  const changed = change(SID_START + numbers.join('-'), '')
    .slice(SID_START.length)
    .split('-');
  for (const index of numbers.keys()) bytes.writeUInt32LE(Number(changed[index]) || 0, index * 4);
  return bytes.toString('latin1');
}

function changeWide(run: string, change: Change): string {
  const text = Buffer.from(run, 'latin1').toString('utf16le');
  return Buffer.from(change(text, ''), 'utf16le').toString('latin1');
}

/** Changes the SIDs and the runs of text within binary data. Its length may change with them. */
export function changeBinary(bytes: Buffer, change: Change): Buffer {
  const changed = bytes
    .toString('latin1')
    .replace(BINARY_SID, (domain) => changeSid(domain, change))
    .replace(WIDE_TEXT, (run) => changeWide(run, change))
    .replace(NARROW_TEXT, (run) => change(run, ''));
  return Buffer.from(changed, 'latin1');
}

/** Changes a registry string, or each of a list's. REGEDIT4 writes them in single bytes. */
export function changeStrings(bytes: Buffer, field: string, change: Change): Buffer {
  const isWide =
    bytes.length % 2 === 0 &&
    (bytes[1] === 0 || bytes.indexOf(0) !== bytes.length - 1) &&
    bytes.includes(0);
  const encoding = isWide ? 'utf16le' : 'latin1';
  const changed = bytes.toString(encoding).replace(/[^\0]+/g, (text) => change(text, field));
  return Buffer.from(changed, encoding);
}

/** Binary data that is a secret as a whole is known, and listed for review, by its hex digits. */
export function changeSecret(bytes: Buffer, change: Change): Buffer {
  const digits = bytes.toString('hex');
  if (bytes.toString() === SECRET_MASK || change(digits, 'password') === digits) return bytes;
  return Buffer.from(SECRET_MASK);
}

/** An audit record parts a command's arguments by NULs. Only read together do they show a secret. */
export function changeArguments(bytes: Buffer, change: Change): Buffer {
  const line = bytes.toString().replaceAll('\0', ' ');
  const changed = change(line, '');
  return changed === line ? bytes : Buffer.from(changed.replaceAll(' ', '\0'));
}

import { knowledge } from '../../knowledge.ts';
import {
  endOfMatch,
  isDigit,
  isWordCode,
  lineBefore,
  matchAt,
  detect,
  type Recogniser,
} from '../detection.ts';

const FOUR_NUMBERS = /\d{1,3}([._-])\d{1,3}\1\d{1,3}\1\d{1,3}(?!\d)/y;
const VERSION_BEFORE =
  /(?:(?:version|firmware|release|revision|build|assembly|driver|bios)[\w ]{0,12}?|\b(?:v|ver|rev|fw|oid|section))\W{0,8}$/i;
const ADDRESS_BEFORE =
  /(?<=(?:\b(?:ip|ipv4|inet|from|to|at|on|via|host|server|peer|client|gateway|ping|dns|src|dst)|addr|address|nameserver)[^\w\n]{1,4}|\/\/|@)/iy;
const VERSION_AFTER = /[a-z+~]|:[a-z*]|[._-]\d|_[_a-z]|-[a-z]/iy;
const ADDRESS_AFTER = /:\d|\/\d\d?\b| port /y;

const isPrivate = ([first, second]: number[]) =>
  first === 10 || (first === 172 && second! >> 4 === 1) || (first === 192 && second === 168);

/** Loopback, link-local, multicast, masks, and the reserved range in which aliases lie. */
export function isWellKnownAddress(octets: number[]): boolean {
  const [first, second] = octets as [number, number];
  if (first === 0 || first === 127 || first >= 224 || (first === 169 && second === 254))
    return true;
  return !isPrivate(octets) && knowledge().addresses.has(octets.join('.'));
}

/** Takes four numbers with a mark between each two. Undefined if one is too large for an address. */
function octetsIn(text: string, start: number, end: number): number[] | undefined {
  const octets = [0, 0, 0, 0];
  for (let at = start, index = 0; at < end; at++) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) index++;
    else if ((octets[index] = octets[index]! * 10 + code - 48) > 255) return undefined;
  }
  return octets;
}

/** False for a version, and undefined where only another detection can tell. */
function isAddress(
  text: string,
  start: number,
  end: number,
  octets: number[],
): boolean | undefined {
  if (endOfMatch(ADDRESS_AFTER, text, end) > 0 || endOfMatch(ADDRESS_BEFORE, text, start) > 0)
    return true;
  const before = lineBefore(text, start, 40);
  if (VERSION_BEFORE.test(before)) return false;
  if (isPrivate(octets)) return octets[1]! + octets[2]! + octets[3]! > 0 || undefined;
  const inName =
    /[a-z\d][-_\\]?$|\d:$/i.test(before) ||
    /\b0\d/.test(text.slice(start, end)) ||
    matchAt(VERSION_AFTER, text, end) !== null;
  return octets[0]! < 10 || inName ? undefined : true;
}

/** `ip-10-1-2-3`, but not a date such as `10-12-24-09`. */
function isDashedAddress(text: string, start: number, end: number, octets: number[]) {
  const before = lineBefore(text, start, 8);
  if (/\b(?:ip|ec2|host|dhcp|static)[-_]?$/i.test(before)) return true;
  const amongNumbers = /\d[-_]$/.test(before) || /^[-_:]\d/.test(text.slice(end, end + 2));
  return (isPrivate(octets) && !amongNumbers && !/\b0\d/.test(text.slice(start, end))) || undefined;
}

export const ipv4Addresses: Recogniser = {
  before: '.-_',
  andNext: '0123456789',

  look(cursor) {
    const { text } = cursor;
    // Most that wake it are a time's fraction or a date, with no second mark where one must be.
    const code = text.charCodeAt(cursor.end);
    const marks = (offset: number) => text.charCodeAt(cursor.end + offset) === code;
    if (!marks(2) && !marks(3) && !marks(4)) return;
    let start = cursor.end;
    while (start > cursor.start && isDigit(text.charCodeAt(start - 1))) start--;
    if (start === cursor.end || cursor.end - start > 3) return;
    const mark = text[cursor.end];
    const end = endOfMatch(FOUR_NUMBERS, text, start);
    const octets = end > start && octetsIn(text, start, end);
    if (!octets) return;
    const continuesNumber = text[start - 1] === '.' && isDigit(text.charCodeAt(start - 2));
    if (text[end] === '.' && /^\.in-addr/i.test(text.slice(end, end + 8))) {
      if (!isWellKnownAddress(octets.toReversed())) detect(cursor, 'address', start, end + 8);
      return;
    }
    if (isWellKnownAddress(octets)) return;
    const verdict = (mark === '.' ? isAddress : isDashedAddress)(text, start, end, octets);
    const isGlued = isWordCode(text.charCodeAt(start - 1)) && !isPrivate(octets);
    if (verdict !== false)
      detect(cursor, 'address', start, end, !verdict || continuesNumber || isGlued);
  },
};

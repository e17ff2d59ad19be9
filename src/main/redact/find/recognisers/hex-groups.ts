import { isIPv6 } from 'node:net';
import {
  isWordCode,
  lineBefore,
  matchAt,
  detect,
  type Recogniser,
  type Cursor,
} from '../detection.ts';
import { lookAtSocket } from './hex-addresses.ts';

/** Global, unique local and link-local. The rest, such as `::1` and `ff02::2`, is the same anywhere. */
const IPV6 =
  /(?:[23][0-9a-f]{3}|f[cd][0-9a-f]{2}|fe[89a-f][0-9a-f])(?::[0-9a-f]{0,4}){2,8}(?![0-9a-z])/iy;
/** This multicast address ends as the interface's own does. */
const SOLICITED_NODE = /ff02::1:(ff[0-9a-f]{2}:[0-9a-f]{1,4})/diy;
const BYTES = /[0-9a-f]{2}([:-])(?:[0-9a-f]{2}\1){4,62}[0-9a-f]{2}(?![0-9a-z])/iy;
const DOTTED_MAC = /(?<![\w.])[0-9a-f]{4}\.[0-9a-f]{4}\.[0-9a-f]{4}(?!\w|\.\w)/iy;
const INFINIBAND_GUID = /(?<![\w:])[0-9a-f]{4}(?::[0-9a-f]{4}){3}(?![\w:])/iy;
/** `route print` lists adapters as `12...00 15 5d 01 02 03 ......`. */
const SPACED_MAC = /\.{3}((?:[0-9a-f]{2} ){5}[0-9a-f]{2}) \./y;
const DIGEST_LENGTHS = [16, 20, 32];

function lookForIpv6(cursor: Cursor): boolean {
  const ownPart = matchAt(SOLICITED_NODE, cursor.text, cursor.start)?.indices![1];
  if (ownPart) detect(cursor, 'id', ...ownPart);
  const written = matchAt(IPV6, cursor.text, cursor.start)?.[0];
  if (written === undefined) return false;
  // What follows may be a colon of the sentence, or a port.
  const address = [written, written.replace(/:\d{0,4}$/, '')].find((text) => isIPv6(text));
  if (address === undefined) return false;
  const end = cursor.start + address.length;
  if (!/^f[c-e]\w0::\d?$|^2000::$/i.test(address)) detect(cursor, 'address', cursor.start, end);
  return true;
}

function lookForBytes(cursor: Cursor): void {
  const { text, start } = cursor;
  const continuesRun =
    text[start - 1] === text[cursor.end] && !isWordCode(text.charCodeAt(start - 4));
  if (continuesRun && /^[0-9a-f]{2}$/i.test(text.slice(start - 3, start - 1))) return;
  const written = matchAt(BYTES, text, start)?.[0];
  if (written === undefined || /^[0f:-]+$|^(?:01.00.5e|33.33.00|01.80.c2)/i.test(written)) return;
  const count = (written.length + 1) / 3;
  // `24-12-25-09-15-01` is a date and time.
  const mayBeDate = /^[\d-]+$/.test(written) && !/mac|address/i.test(lineBefore(text, start, 40));
  const kind = DIGEST_LENGTHS.includes(count) ? 'thumbprint' : 'mac';
  detect(cursor, kind, start, start + written.length, mayBeDate);
}

/** IPv6 addresses, MAC and InfiniBand addresses, and fingerprints written byte by byte. */
export const hexGroups: Recogniser = {
  before: ':-.',
  andNext: '0123456789abcdefABCDEF:.',

  look(cursor) {
    const { text, start, end } = cursor;
    const mark = text[end];
    if (mark === ':' && (end - start === 8 || end - start === 32)) return lookAtSocket(cursor);
    if (mark === '.' && text[end + 1] === '.') {
      const spaced = matchAt(SPACED_MAC, text, end)?.[1];
      if (spaced) detect(cursor, 'mac', end + 3, end + 3 + spaced.length);
    }
    if (end - start === 2 && mark !== '.' && text[end + 3] === mark && text[end + 6] === mark) {
      lookForBytes(cursor);
    }
    if (end - start !== 4 || mark === '-' || (mark === ':' && lookForIpv6(cursor))) return;
    if (text[end + 5] !== mark) return;
    const written = matchAt(mark === '.' ? DOTTED_MAC : INFINIBAND_GUID, text, start)?.[0];
    if (written && /[a-f]/i.test(written)) detect(cursor, 'mac', start, start + written.length);
  },
};

/** udev can name an interface after its address: `enx525400aabbcc`. */
export const interfaceNames: Recogniser = {
  atWord: (word) => /^(?:enx|wlx)[0-9a-f]{12}$/.test(word),
  look: (cursor) => detect(cursor, 'mac', cursor.start + 3, cursor.end),
};

/** A 64-bit address is made of a MAC address, with a filler in its middle. */
const WIDENED_MAC = /0x(?!0000|ffff)[0-9a-f]{6}(?:0300|fffe)[0-9a-f]{6}\b/iy;

/** An InfiniBand port's GUID with nothing to mark it: `0x0002c90300a1b2c3`. */
export const portGuids: Recogniser = {
  codes: ['0x'],

  look(cursor) {
    const { text, start, end } = cursor;
    if (end - start === 18 && matchAt(WIDENED_MAC, text, start))
      detect(cursor, 'mac', start + 2, end);
  },
};

import ipaddr from 'ipaddr.js';
import { matchAt, type Change, type Recogniser, type Cursor } from '../detection.ts';

const FORMS = [
  // A sockaddr_in or sockaddr_in6, in Windows's DNS events and in audit records.
  /0200[\da-f]{4}([\da-f]{8})0{16}/diy,
  /(?:17|0a)00[\da-f]{4}0{8}([\da-f]{32})/diy,
  // /proc/net/if_inet6 and ipv6_route
  /((?:[23]|f[c-e])[\da-f]{30,31})(?= [\da-f]{2}(?:[\da-f]{6})? )/dy,
];
/** /proc/net/tcp and its like, and /proc/net/route, write each four bytes backwards. */
const SOCKET = /(?<=\d: (?:\w{8,32}:\w{4} )?)([\dA-F]{32}|[\dA-F]{8})(?=:[\dA-F]{4} )/dy;
const ROUTE = /(?<=^\S{1,30}\t(?:[\dA-F]{8}\t)?)([\dA-F]{8})(?=\t(?:[\dA-F]{8}\t)?[\dA-F]{4}\t)/dmy;

/** `change` knows addresses only as text, and `ip` before one says that it is no version. */
function changedAddress(bytes: Buffer, change: Change): Buffer {
  const isMapped = bytes.toString('hex').startsWith('00000000000000000000ffff');
  const kept = bytes.subarray(0, isMapped ? 12 : 0);
  const own = bytes.subarray(kept.length);
  const alias = change(`ip ${ipaddr.fromByteArray([...own]).toString()} `, '')
    .trim()
    .split(' ')[1]!;
  const changed = ipaddr.isValid(alias) ? ipaddr.parse(alias).toByteArray() : own.map(() => 0);
  return Buffer.from([...kept, ...changed]);
}

function lookFor({ text, start, found }: Cursor, pattern: RegExp, isReversed: boolean): void {
  const range = matchAt(pattern, text, start)?.indices![1];
  if (!range || (range[1] - range[0]) % 8 !== 0) return;
  const digits = text.slice(...range);
  const inOrder = (bytes: Buffer) => (isReversed ? bytes.swap32() : bytes);
  const rewrite = (change: Change) => {
    const hex = inOrder(changedAddress(inOrder(Buffer.from(digits, 'hex')), change)).toString(
      'hex',
    );
    return /[a-f]/.test(digits) ? hex : hex.toUpperCase();
  };
  found.push({ kind: 'bytes', start: range[0], end: range[1], rewrite });
}

/** Called by the recogniser that wakes at every colon between digits. */
export const lookAtSocket = (cursor: Cursor) => lookFor(cursor, SOCKET, true);

/** IP addresses as bare hex digits. They become the hex digits of their aliases. */
export const hexAddresses: Recogniser = {
  atWord: (word) => word.length >= 32 && /^(?:0200|1700|0a00|[23]|f[c-e])[\da-f]+$/.test(word),
  after: '\t',

  look(cursor) {
    const length = cursor.end - cursor.start;
    if (length === 8) lookFor(cursor, ROUTE, true);
    if (length < 32) return;
    for (const form of FORMS) lookFor(cursor, form, false);
  },
};

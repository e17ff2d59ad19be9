import { isPublicDomain, isSuffix } from '../domain-names.ts';
import { startsInEscape } from '../escapes.ts';
import { markRange } from '../field-values.ts';
import { knowledge } from '../../knowledge.ts';
import {
  lineBefore,
  matchAt,
  runStart,
  detect,
  type Recogniser,
  type Cursor,
} from '../detection.ts';
import { wordsOf } from '../../../english.ts';
import { isDictionaryWord } from '../../words.ts';

const PLACE = /\$?@([\p{L}\d][\p{L}\d-]{0,62}(?:\.[\p{L}\d][\p{L}\d-]{0,62}){0,10})/uy;
/** SSH names its ciphers so, as in `aes128-gcm@openssh.com`. */
const ALGORITHM_DOMAINS = /^(?:openssh\.com|libssh\.org|lysator\.liu\.se)$/;
const BARE_REALM = /@[A-Z][A-Z-]{3,}(?![\w-]|\.\w)/y;
const IN_URL = /:\/\/[^\s/]*$/;
const SHELL_PROMPT = /:[~/]| [~\w/-]{1,40}\][$#]/y;
const LOGIN_BEFORE = /\b(?:ssh|scp|by|for|from|user)\W{1,2}$/i;
const SERVICE_BEFORE = /(?:host|http|nfs|cifs|ldap)\/$/i;
const FULL_NAME_BEFORE = /(\p{Lu}\p{Ll}+(?: \p{Lu}[\p{L}'-]+){1,2})"? (?:[<(]|&lt;)?$/du;

/** `Ada Byron <ada@corp.example>` */
function markFullName(cursor: Cursor, mailAt: number, before: string): void {
  const range = FULL_NAME_BEFORE.exec(before)?.indices![1];
  if (!range) return;
  const isSetOff = before.length > range[1] + 1;
  if (!isSetOff && wordsOf(before.slice(...range)).some(isDictionaryWord)) return;
  const offset = mailAt - before.length;
  detect(cursor, 'person', offset + range[0], offset + range[1]);
}

/** Mail addresses, Kerberos principals and `user@host`, but not `getty@tty1.service`. */
export const mailAddresses: Recogniser = {
  before: '@$',

  look(cursor) {
    const { text, end } = cursor;
    const match = matchAt(PLACE, text, end);
    if (!match) return;
    const place = match[1]!;
    const placeEnd = end + match[0].length;
    const start = runStart(text, end, '._+-', 64);
    const name = text.slice(start, end);
    const before = lineBefore(text, start, 300);
    const ending = /\.([^.]+)$/.exec(place)?.[1]!.toLowerCase() ?? '';
    if (!/\p{L}/u.test(name) || IN_URL.test(before) || startsInEscape(text, start)) return;
    if (knowledge().fileEndings.has(ending) || ALGORITHM_DOMAINS.test(place)) return;

    const isPrompt = matchAt(SHELL_PROMPT, text, placeEnd) !== null;
    // `bob@CORPNET` is a Kerberos principal, and `memcpy@GLIBC_2.14` is not.
    const isRealm =
      /^[a-z]/.test(name) &&
      matchAt(BARE_REALM, text, end) !== null &&
      !isDictionaryWord(place.toLowerCase());
    const isDomain = !isPrompt && (isRealm || isSuffix(ending) || /^[a-z]{2,}$/.test(ending));
    // `crmd.1740@hn01` is a process, not an account.
    const isLogin = LOGIN_BEFORE.test(before) && !/\.\d+$/.test(name);
    // Slurm signs a node's reason as `[bob@2025-01-31T10:00:00]`.
    const sure =
      isDomain ||
      isPrompt ||
      isLogin ||
      /^\d{4}-\d\d-\d\dT/.test(place) ||
      /^\d+(?:\.\d+){3}$/.test(place);
    if (!sure) return;

    if (text[end] === '$' || SERVICE_BEFORE.test(before)) markRange(cursor, 'host', [start, end]);
    else detect(cursor, 'user', start, end);
    if (/^\d{4}-/.test(place)) return;
    // A driver's banner has its author's address, which makes no vendor the customer.
    const kind = isDomain && !isPublicDomain(place.toLowerCase()) ? 'domain' : 'host';
    markRange(cursor, kind, [placeEnd - place.length, placeEnd]);
    if (isDomain) markFullName(cursor, start, before.slice(-80));
  },
};

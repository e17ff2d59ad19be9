import { markRange } from '../field-values.ts';
import { knowledge } from '../../knowledge.ts';
import { remembering } from '../../remembering.ts';
import { endOfMatch, lineBefore, matchAt, runStart, type Recogniser } from '../detection.ts';
import { wordsOf } from '../../../english.ts';
import { hasFileEnding, isDictionaryWord } from '../../words.ts';

const ESCAPE_DIGITS = /^(?:x[0-9a-f]{2}|u[0-9a-f]{4})/;

/** In `C:\\Windows\\Temp`, as JSON writes it, the doubled backslashes start no server's name. */
const UNC_START = /(?:^|[^\w\\:.%)}\]$]|\s-\w|\w\w:)(?:\\\\|\\\\\\\\)$|\\UNC\\{1,2}$/;
const SLASHED_START = /(?:^|[\s"'=])\/\/$/;
const SERVER = /[\p{L}\d][\p{L}\d_.-]{1,252}(?=[\\/\s"'<,;@:)]|$)/uy;

/** A space belongs to a share's name only where the path goes on after it. */
const SHARE =
  /[\\/]{1,2}([\p{L}\d_](?:[\p{L}\d_.&-]{0,79}[\p{L}\d_])?(?:(?: [\p{Lu}\d][\p{L}\d_-]{0,30}){1,3}(?=\\))?)/duy;

/** `\\fs01\share` and `//fs01/share` */
export const uncServers: Recogniser = {
  after: '\\/',

  look(cursor) {
    const { text, start } = cursor;
    if (text[start - 2] !== text[start - 1] && text[start - 2] !== 'C') return;
    const before = lineBefore(text, start, 12);
    const isSlashed = SLASHED_START.test(before);
    const server =
      isSlashed || UNC_START.test(before) ? matchAt(SERVER, text, start)?.[0] : undefined;
    if (server === undefined || ESCAPE_DIGITS.test(server)) return;
    const end = start + server.length;
    const hasShare = text[end] === text[start - 1];
    // `\\Windows\\Temp` is a local path, escaped.
    const isEscapedPath =
      text.startsWith('\\\\', end) && text[start - 3] !== '\\' && !before.includes('UNC');
    if (isEscapedPath || (isSlashed && !hasShare)) return;
    const isWord = isSlashed || /^[A-Z][a-z]+(?:[A-Z]|$)|^REGISTRY$/.test(server);
    markRange(cursor, 'host', [start, end], hasShare && !isWord);
    const share = hasShare && !/^registry$/i.test(server) && matchAt(SHARE, text, end);
    if (share)
      markRange(
        cursor,
        'share',
        share.indices![1]!,
        !isWord || !isDictionaryWord(server.toLowerCase()),
      );
  },
};

const ACCOUNT =
  /\\{1,2}((?:[od]')?[\p{L}\d_][\p{L}\d_.-]{1,63})(\$?)(?![\p{L}\d_.$=-]|\\{1,2}[a-z\d]{2}|&\w+_)/iuy;
/** `C:\Program Files\HPC PACK\Bin`: a folder's name has a space in it. */
const PATH_BEFORE = /[A-Za-z]\\[^\\:"'<>=,;]*(?<! [a-z]+) $/;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
/** `SQL01\HPC` names an instance of SQL Server, and `UMB\UMBUS` a device. */
const NO_ACCOUNT_BEFORE =
  /(?<=(?:source|server|instance|-S|(?:device|hardware|compatible)\w{0,25}id|path)[^\w\n]{1,3}(?:tcp:)?)/iy;
const SET_OFF = /(?<=^|[\s"'=:;,(<>[|`])/y;
const WORD_BEFORE = /(?<=([A-Za-zÀ-ÿ]{1,40} ))/y;
const LOG_LEVEL = /^(?:DEBUG|INFO|WARN|WARNING|ERROR|FATAL|OK|EOF|NULL)$/;

const isWord = (word: string) => isDictionaryWord(word.toLowerCase());

const isListedAuthority = remembering((name) => knowledge().authorities.has(name.toLowerCase()));

/** Its name may have two words, as `NT SERVICE` has. */
function isAuthority(text: string, start: number, end: number): boolean {
  const earlier = matchAt(WORD_BEFORE, text, start)?.[1]!.length ?? 0;
  return [start, start - earlier].some((from) => isListedAuthority(text.slice(from, end)));
}

/** `failed\nretrying`, as in an escaped message. */
const isEscape = (domain: string, name: string) =>
  /^[nrt]/.test(name) &&
  (LOG_LEVEL.test(domain) || (name.length > 3 && isWord(name.slice(1)) && !isWord(name)));

/** Takes both names, with one backslash between. */
const looksLikeAccount = remembering((account) => {
  const [domain, name] = account.split('\\') as [string, string];
  const isIdentifier = /[a-z][A-Z]/.test(name) && wordsOf(name).every(isDictionaryWord);
  // `DB\en-US` is a folder of translations.
  if (isIdentifier || /^[a-z]{2}-[A-Z]{2}$/.test(name) || /^[A-Z]+_\d|_\w+_|^[\d.]+$/.test(name))
    return false;
  if (domain === domain.toUpperCase()) return !isWord(domain) || !isWord(name);
  return !isWord(domain) && !isWord(name) && !/.[A-Z]/.test(domain + name) && !/^[nrt]/.test(name);
});

/** `CORP\jsmith` and `CORP\HN01$`, but not a path or a registry key. */
export const downLevelAccounts: Recogniser = {
  before: '\\',

  look({ text, end, found }) {
    const start = runStart(text, end, '-', 16);
    const match = endOfMatch(SET_OFF, text, start) >= 0 && matchAt(ACCOUNT, text, end);
    if (!match) return;
    const domain = text.slice(start, end);
    const name = match[1]!.replace(/[.-]+$/, '');
    if (!/^\p{L}./u.test(domain) || hasFileEnding(name)) return;
    if (isAuthority(text, start, end) || endOfMatch(NO_ACCOUNT_BEFORE, text, start) >= 0) return;
    if (text.startsWith('"=', end + match[0].length)) return;
    const isCapitalised = CAPITALISED.test(name) || CAPITALISED.test(domain);
    if (isCapitalised && PATH_BEFORE.test(lineBefore(text, start, 40))) return;
    if (ESCAPE_DIGITS.test(name) || (match[0][1] !== '\\' && isEscape(domain, name))) return;

    const guess = !looksLikeAccount(`${domain}\\${name}`);
    const nameAt = end + match[0].indexOf(name);
    const kind = match[2] === '$' ? 'host' : 'user';
    found.push({ start, end, kind: 'domain', value: domain, guess });
    found.push({
      start: nameAt,
      end: nameAt + name.length,
      kind,
      value: name,
      guess,
      provedBy: domain,
    });
  },
};

import { lineBefore, matchAt, runStart, detect, type Recogniser } from '../detection.ts';
import { knowledge } from '../../knowledge.ts';
import { looksRandom } from '../../words.ts';

const BLOCK_START = /(?<=----[- ])BEGIN [A-Z\d ]{3,40}-{4,5}/y;
const BODY_LINES = /(?:(?:\s|\\[rn]|#01[25])+(?:[A-Za-z-]+: .*|[\w+/=]{16,}))+/y;
const BODY_RUN = /(?<!\\|#0?1?)[\w+/=]{16,}|(?<=\n|\\n| )[\w+/]+={0,2}(?=(?:\s|\\[rn])*$)/g;
export const LONGEST_BLOCK = 32_768;

/** The body of a PEM block, line by line. A certificate goes too: it encodes names. */
export const keyBlocks: Recogniser = {
  atWord: (_, word) => word === 'BEGIN',

  look(cursor) {
    const opening = matchAt(BLOCK_START, cursor.text, cursor.start);
    if (!opening) return;
    const start = cursor.start + opening[0].length;
    const rest = cursor.text.slice(start, start + LONGEST_BLOCK);
    const marker = /-{4,5} ?(END|BEGIN) /.exec(rest);
    const body =
      marker?.[1] === 'END'
        ? rest.slice(0, marker.index)
        : (matchAt(BODY_LINES, rest, 0)?.[0] ?? '');
    for (const { 0: run, index } of body.matchAll(BODY_RUN)) {
      detect(cursor, 'secret', start + index, start + index + run.length);
    }
  },
};

/** The rest of Base64 that ends with its padding, or that fills a line as in a dump. */
const BASE64_TAIL = /[A-Za-z\d+/]{0,8192}(?:={1,2}(?![\w=])|$(?<=^[A-Za-z\d+/]{60,128}))/my;
const NOT_A_CERTIFICATE =
  /\/(?:blob|tree|commits?|raw)\/$|(?:commit|revision|rev|git\w*|build[ -]?id|build|version|digest|checksum|sha1sum)\W{0,4}g?$|[+@]$|\d\.\d+-$|\d\.\d+ (?:\d )?\(?$/i;

/** Tokens that their issuer's prefix gives away. */
export const prefixedTokens: Recogniser = {
  atWord: (_, word) => knowledge().tokenStarts.test(word),
  after: '$}',

  look(cursor) {
    const token = matchAt(knowledge().tokens, cursor.text, cursor.start)?.[0];
    if (token) detect(cursor, 'secret', cursor.start, cursor.start + token.length);
  },
};

const ENTRA_SECRET = /(?<![\w.~-])[\w.~-]{3}\dQ~[\w.~-]{31,34}(?![\w~-])/;

/** The client secrets of Microsoft Entra have their mark after the third character. */
export const entraSecrets: Recogniser = {
  before: '~',

  look(cursor) {
    const from = Math.max(0, cursor.end - 6);
    const match = ENTRA_SECRET.exec(cursor.text.slice(from, cursor.end + 37));
    if (match) detect(cursor, 'secret', from + match.index, from + match.index + match[0].length);
  },
};

/** Thumbprints, and Base64 of a key's length such as a storage key, with nothing to mark them. */
export const longStrings: Recogniser = {
  atWord: (word) => word.length >= 20 || (word.length >= 12 && looksLikeBase64(word)),

  look(cursor) {
    const { text, start, end } = cursor;
    // Twenty bytes of UTF-16 text are as long.
    if (end - start === 40 && /^(?!(?:..00){4})[0-9a-f]+$/i.test(text.slice(start, end))) {
      detect(cursor, 'thumbprint', start, end, NOT_A_CERTIFICATE.test(lineBefore(text, start, 24)));
      return;
    }
    const tail = matchAt(BASE64_TAIL, text, end)?.[0];
    if (tail === undefined) return;
    const from = runStart(text, start, '+/', 200);
    const length = end + tail.length - from;
    if (length >= 40 && looksRandom(text.slice(from, from + length))) {
      detect(cursor, 'secret', from, from + length);
    }
  },
};

const looksLikeBase64 = (word: string) => /\d[g-w]|[g-w]\d./.test(word);

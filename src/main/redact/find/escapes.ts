import { endOfMatch, isValue, lineBefore, type Detection } from './detection.ts';

const ESCAPE = new RegExp(
  [
    /(?:%[0-9a-fA-F]{2}){1,300}/, // URLs
    /\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[\\"'/nrt])/, // JSON, C and systemd unit names
    /&(?:#\d{1,6}|#x[0-9a-fA-F]{1,5}|amp|quot|apos|lt|gt);/, // XML
    /#0[0-3][0-7]/, // rsyslog
    /\x1b\[[\d;]{0,20}m/, // terminal colours
    /\0/, // UTF-16 that was read as single bytes
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

const NAMED: Record<string, string | undefined> = {
  '\\n': '\n',
  '\\r': '\r',
  '\\t': '\t',
  '&amp;': '&',
  '&quot;': '"',
  '&apos;': "'",
  '&lt;': '<',
  '&gt;': '>',
};

/** Where one backslash starts no escape, as in `C:\Users\root`, `\r` is none either. */
const LONE_BACKSLASH = /(?<!\\)\\(?:[A-Z]|root\\[^\\])/;
/** A setting's place in a file: `cib.xml\resources\vip\type`. */
const SETTING_PATH = /^[\w.-]{1,80}\.\w{2,6}\\[\w-]{2,80}\\\w/;

const UNC_BEFORE = /(?:^|[^\w\\])(?:\\\\){1,2}$/;

/** JSON inside JSON, or a URL inside a URL. */
const DEEPEST = 2;

function unescaped(escape: string): string {
  const named = NAMED[escape];
  if (named !== undefined) return named;
  const character = (digits: string, base: number) => String.fromCodePoint(parseInt(digits, base));
  switch (escape[0]) {
    case '%':
      return Buffer.from(escape.replaceAll('%', ''), 'hex').toString();
    case '\\':
      return escape.length === 2 ? escape[1]! : character(escape.slice(2), 16);
    case '#':
      return character(escape.slice(1), 8);
    case '&':
      if (escape[1] !== '#') return escape;
      return /x/i.test(escape) ? character(escape.slice(3), 16) : character(escape.slice(2), 10);
    default:
      return '';
  }
}

/** A stretch of text with its escapes undone, and the way back to places in the original. */
export class PlainView {
  text = '';
  /** Where each unescaped piece starts, here and in the original. */
  readonly #starts = [0];
  readonly #origins: number[];
  readonly #vanished = new Set<number>();

  constructor(escaped: string, origin: number) {
    this.#origins = [origin];
    const hasPath = LONE_BACKSLASH.test(escaped) || SETTING_PATH.test(escaped);
    let done = 0;
    for (const { 0: run, index } of escaped.matchAll(ESCAPE)) {
      this.text += escaped.slice(done, index);
      done = index;
      for (const escape of charactersOf(run)) {
        const plain = hasPath && /^\\[nrt]$/.test(escape) ? escape : unescaped(escape);
        if (plain === '') this.#vanished.add(this.#starts.length);
        this.text += plain;
        done += escape.length;
        this.#starts.push(this.text.length);
        this.#origins.push(origin + done);
      }
    }
    this.text += escaped.slice(done);
  }

  /** Escapes that stand for nothing, such as a NUL, stay outside at both ends. */
  originOf(at: number, side: 'start' | 'end'): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle]! <= at) low = middle;
      else high = middle - 1;
    }
    while (side === 'end' && this.#starts[low] === at && this.#vanished.has(low)) low--;
    return this.#origins[low]! + at - this.#starts[low]!;
  }
}

const PERCENT_CHARACTER = /%[c-f].(?:%[89ab].)*|%../gi;
const charactersOf = (run: string) => (run[0] === '%' ? run.match(PERCENT_CHARACTER)! : [run]);

const ESCAPE_START = /%[0-9a-f]{2}|#0\d\d|\\u00|\\x[0-7]/iy;

/** As `2Fhn01` does in `%2Fhn01`. The look at the unescaped line deals with such a word. */
export const startsInEscape = (text: string, start: number) =>
  start > 0 && endOfMatch(ESCAPE_START, text, start - 1) > 0;

/**
 * Looks at a text as it stands, and again at each line that has escapes with those undone. Both
 * are needed: `\t` in `C:\Users\tom` is no tab.
 */
export function findThroughEscapes(
  text: string,
  find: (text: string) => Detection[],
  depth = 0,
): Detection[] {
  const found = find(text);
  const unescapedFound: Detection[] = [];
  for (let from = 0; depth < DEEPEST;) {
    ESCAPE.lastIndex = from;
    const escape = ESCAPE.exec(text);
    if (!escape) break;
    ESCAPE.lastIndex = 0;
    const start = text.lastIndexOf('\n', escape.index) + 1;
    const lineEnd = text.indexOf('\n', escape.index);
    from = lineEnd < 0 ? text.length : lineEnd;
    const view = new PlainView(text.slice(start, from), start);
    if (view.text.length === from - start) continue;
    for (const detection of findThroughEscapes(view.text, find, depth + 1)) {
      if (detection.kind === 'bytes') continue;
      detection.start = view.originOf(detection.start, 'start');
      detection.end = view.originOf(detection.end, 'end');
      unescapedFound.push(detection);
    }
  }
  if (unescapedFound.length === 0) return found;
  // In `\nhn01.corp.example` the name starts after the `n`, but not in `CORP\nsmith` or `\\node1`.
  const places = new Set(
    unescapedFound.filter(isProved).map(({ start, end }) => `${start} ${end}`),
  );
  const takesInEscape = (detection: Detection) =>
    text[detection.start - 1] === '\\' &&
    !('provedBy' in detection) &&
    !UNC_BEFORE.test(lineBefore(text, detection.start, 5)) &&
    places.has(`${detection.start + 1} ${detection.end}`);
  return found.filter((detection) => !takesInEscape(detection)).concat(unescapedFound);
}

const isProved = (detection: Detection) => isValue(detection) && !detection.guess;

import { numberedLines } from '../../generic/parts/lines.ts';
import { decode } from '../../text.ts';
import { decodeValue, type RegistryValue } from './value.ts';

/** One line of a .reg file, or several where a value runs on. */
export interface Statement {
  line: number;
  lines: string[];
}

const COMMENT = /^\s*(;.*)?$/s;

/** The index of the quote that closes a string, or -1. */
function closingQuote(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === '"') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

/** Any other backslash is one that a hand left unescaped. */
const unescape = (text: string) => text.replace(/\\([\\"])/g, '$1');

/** Splits `"name"=data` or `@=data`. */
export function splitValue(text: string): { name: string; data: string } | undefined {
  const line = text.trimStart();
  const nameEnd = line[0] === '"' ? closingQuote(line, 1) : line[0] === '@' ? 0 : -1;
  const rest = line.slice(nameEnd + 1).trimStart();
  if (nameEnd < 0 || rest[0] !== '=') return undefined;
  return { name: unescape(line.slice(1, nameEnd)), data: rest.slice(1).trimStart() };
}

/** The key runs to the last bracket, since its name may hold brackets too. */
export function keyIn(text: string): string | undefined {
  const line = text.trim();
  if (!/^\[-?HK/i.test(line)) return undefined;
  const beforeComment = line.search(/\]\s+;/);
  const end = beforeComment >= 0 ? beforeComment : line.lastIndexOf(']');
  return end > 0 && COMMENT.test(line.slice(end + 1)) ? line.slice(1, end) : undefined;
}

const withoutComment = (line: string) => line.split(';', 1)[0]!.trim();

const bytesRunOn = (line: string) => withoutComment(line).endsWith('\\');
const stringRunsOn = (line: string) => closingQuote(line, 0) < 0 && !line.trimEnd().endsWith('"');

/** Bytes go on after a backslash, and reg.exe writes a string's line breaks as they are. */
export function* statementsOf(lines: Iterable<string>): Iterable<Statement> {
  let open: Statement | undefined;
  let runsOn = bytesRunOn;
  for (const [line, number] of numberedLines(lines)) {
    const data = splitValue(line)?.data;
    if (open && (data !== undefined || keyIn(line) !== undefined)) {
      yield open;
      open = undefined;
    }
    let goesOn: boolean;
    if (open) {
      open.lines.push(line);
      goesOn = line.trim() === '' || runsOn(line);
    } else {
      open = { line: number, lines: [line] };
      runsOn = data?.[0] === '"' ? stringRunsOn : bytesRunOn;
      goesOn = data !== undefined && runsOn(data.slice(1));
    }
    if (!goesOn) {
      yield open;
      open = undefined;
    }
  }
  if (open) yield open;
}

function readString(data: string): RegistryValue | undefined {
  const end = closingQuote(data, 1);
  if (end > 0 && COMMENT.test(data.slice(end + 1))) {
    return { type: 'REG_SZ', value: unescape(data.slice(1, end)) };
  }
  // By hand, a folder's last backslash or an inner quote goes unescaped: "C:\Temp\"
  const whole = data.trimEnd();
  if (whole.length < 2 || !whole.endsWith('"')) return undefined;
  return { type: 'REG_SZ', value: unescape(whole.slice(1, -1)) };
}

/** REGEDIT4 writes the bytes of strings in a code page, but is also met with those of UTF-16. */
function narrowOrWide(bytes: Buffer): string {
  const isWide = bytes.length % 2 === 0 && bytes.length > 2 && bytes[1] === 0 && bytes[3] === 0;
  return decode(bytes, isWide ? 'utf-16-le' : 'windows-1252');
}

function readBytes(data: string, isVersion4: boolean): RegistryValue | undefined {
  const prefix = /^hex(?:\(([\da-f]{1,8})\))?:/i.exec(data);
  if (!prefix) return undefined;
  const lines = data.slice(prefix[0].length).trimEnd().split('\n').map(withoutComment);
  const isCutOff = lines.at(-1)!.endsWith('\\');
  const pairs = lines.flatMap((line) => line.split(/[\s,\\]+/)).filter(Boolean);
  if (isCutOff || !pairs.every((pair) => /^[\da-f]{1,2}$/i.test(pair))) return undefined;
  const bytes = Buffer.from(pairs.map((pair) => parseInt(pair, 16)));
  return decodeValue(parseInt(prefix[1] ?? '3', 16), bytes, isVersion4 ? narrowOrWide : undefined);
}

/** What follows the equals sign: a string, `dword:…`, `hex:…` or `hex(type):…`. */
export function readData(data: string, isVersion4: boolean): RegistryValue | undefined {
  if (data[0] === '"') return readString(data);
  const dword = /^dword:\s*([\da-f]{1,8})\s*(?:;.*)?$/is.exec(data);
  if (dword) return { type: 'REG_DWORD', value: String(parseInt(dword[1]!, 16)) };
  return readBytes(data, isVersion4);
}

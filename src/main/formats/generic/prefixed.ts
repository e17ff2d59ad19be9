import { posix } from 'node:path';
import type { Format, LineFormat, LineReader, Probe, SourceFile } from '../format.ts';
import { levelNamed } from './parts/levels.ts';
import { openingLines } from './parts/lines.ts';
import { notesOfPaste } from './pasted.ts';
import { timestamped } from './timestamped.ts';

/** `cn061: `, as pdsh and clush write it. */
const HOST = /^([A-Za-z][\w.-]{0,80}|\d+(?:\.\d+){3}): /;

/** `/var/log/messages:` or `messages-20240310:17:`, as grep writes it. */
const PATH = /^([A-Za-z./~][\w./~@+-]{0,200}):(?:\d+:)?(?:(?=\S)|(?<=\/\S{0,200}))/;

interface Parts {
  host: string;
  path: string;
  /** The line as its program wrote it. */
  rest: string;
}

/** The name in a prefix and what follows it. `ERROR: ` is none. */
function behind(prefix: RegExp, line: string): [name: string, rest: string] {
  const [whole = '', name = ''] = prefix.exec(line) ?? [];
  return levelNamed(name) ? ['', line] : [name, line.slice(whole.length)];
}

function partsOf(line: string): Parts {
  const [host, ofHost] = behind(HOST, line);
  const [path, rest] = behind(PATH, ofHost);
  return { host, path, rest };
}

/** The format that would claim these lines of the file at `path`. */
function formatOf(path: string, lines: string[], formats: LineFormat[]): LineFormat | undefined {
  const head = Buffer.from(lines.join('\n'));
  const probe: Probe = { path, name: posix.basename(path), size: head.length, head, lines };
  const scores = formats.map((format) => format.detect(probe));
  const best = Math.max(...scores);
  return best > 0 ? formats[scores.indexOf(best)] : undefined;
}

/** A stamp opens what is left. A line such as `slurmd: error: …` has a prefix of its own. */
const OPENS_WITH_STAMP = /^[^:]{0,30}\d:\d\d:\d\d|^\[ *\d+\.\d{6}\]|^\{"/;

/** A program's name may stand before its stamps too, so hosts must be numbered, as nodes are. */
function isGathered(lines: string[], formats: LineFormat[]): boolean {
  if (!HOST.test(lines[0] ?? '') && !PATH.test(lines[0] ?? '')) return false;
  const parts = lines.slice(0, 50).map(partsOf);
  const prefixed = parts.filter(({ host, path }) => host || path);
  const stamped = prefixed.filter(({ rest }) => OPENS_WITH_STAMP.test(rest));
  if (prefixed.length < parts.length * 0.9 || stamped.length * 4 < parts.length) return false;
  const { path, rest } = stamped[0]!;
  const named = stamped.filter(({ host }) => host !== '');
  if (named.length > 0 && !named.some(({ host }) => /\d/.test(host))) return false;
  return formatOf(path, [rest], formats) !== undefined;
}

/** Lines that grep took from several logs, or pdsh and clush from several hosts. */
export function prefixedLines(known: Format[]): LineFormat {
  const formats = [...known.filter((format) => format.kind === 'lines'), timestamped];
  return {
    kind: 'lines',
    id: 'prefixed',
    title: 'Log lines behind a host or file name',
    detect: ({ lines }) => (isGathered(lines, formats) ? 0.95 : 0),
    unfold: (message) => formats.reduce((text, format) => format.unfold?.(text) ?? text, message),

    open(file, fileNotes) {
      const notes = notesOfPaste(fileNotes);
      const opening = Map.groupBy(openingLines(file).map(partsOf), ({ path }) => path);
      const readers = new Map<string, LineReader>();

      function readerFor({ path, rest }: Parts): LineReader | undefined {
        if (readers.has(path) || !OPENS_WITH_STAMP.test(rest)) return readers.get(path);
        const lines = [rest, ...(opening.get(path) ?? []).map((parts) => parts.rest)];
        const format = formatOf(path || file.path, lines, formats);
        if (format) readers.set(path, format.open(viewOf(file, path), notes));
        return readers.get(path);
      }

      let last: Parts | undefined;
      return (line, head, number) => {
        const parts = partsOf(line);
        const isOfAnotherLog = parts.host !== last?.host || parts.path !== last.path;
        const hasPrefix = parts.host !== '' || parts.path !== '';
        if (!hasPrefix) return false;
        last = parts;
        head.host = parts.host;
        const starts = readerFor(parts)?.(parts.rest, head, number) ?? true;
        if (!starts) head.clear();
        head.host ||= parts.host;
        head.messageStart += line.length - parts.rest.length;
        return starts || isOfAnotherLog;
      };
    },
  };
}

/** The file as a reader is to see it: the lines of one log, without their prefixes. */
function viewOf(file: SourceFile, path: string): SourceFile {
  function* lines(all: Iterable<string>) {
    for (const line of all) {
      const parts = partsOf(line);
      if (parts.path === path) yield parts.rest;
    }
  }
  const { size, modified, override, likelyOrder } = file;
  return {
    size,
    modified,
    override,
    likelyOrder,
    path: file.path,
    name: posix.basename(path) || file.name,
    read: (offset, length) => file.read(offset, length),
    text: () => [[...lines(openingLines(file))].join('\n')],
    lines: () => lines(file.lines()),
    companions: () => [],
  };
}

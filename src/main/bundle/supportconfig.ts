import { posix } from 'node:path';
import type { ByteReader } from './bytes/byte-reader.ts';
import type { Opening, Piece } from './entry.ts';
import { MemberPaths } from './member-paths.ts';
import { CHUNK_BYTES } from './bytes/chunk-pool.ts';

// A topic file of SUSE's supportconfig joins many sources, each under a heading:
//
//   #==[ Log File ]=====================================#
//   # /var/log/messages - Last 500 Lines
const HEADING = /^#==\[ ([^\n\]]{1,80}) \]=+#\r?\n(?:# ([^\r\n]*)\r?\n)?/;
const HEADING_BYTES = 2048;
const HEADING_START = '\n#==[ ';
const BANNER = /^=+\r?\n +Support Utilities - Supportconfig/;

/** A source that the machine lacks: said in the heading, or for a command in the line after it. */
const NO_SOURCE = / - File not found$|^RPM Not Installed: /;
const NO_COMMAND = 'ERROR: Command not found';

/** Takes the headings and all else that is no source's content, so that no byte is lost. */
const OUTLINE = 'outline.txt';

/** A ticket that merely quotes a section further down is not a topic file. */
export function isTopicFile(head: Buffer): boolean {
  const text = head.toString('latin1').trimStart();
  return HEADING.test(text) || (BANNER.test(text) && text.includes(HEADING_START));
}

/** Splits a topic file into the files and command outputs that it was made from. */
export async function* readTopicFile(input: ByteReader, opening: Opening): AsyncIterable<Piece> {
  const paths = new MemberPaths(opening.path);
  const { modified } = opening;
  const headingOf = (name: string): Piece => ({
    kind: 'file',
    path: paths.claim(name),
    modified,
    isLeaf: true,
  });

  let outline: Buffer[] = [];
  let outlineBytes = 0;
  function* flushOutline() {
    yield headingOf(OUTLINE);
    yield* outline;
    outline = [];
    outlineBytes = 0;
  }

  let inSection = false;
  for await (const { bytes, heading } of splitAtHeadings(input)) {
    if (inSection && !heading) {
      yield bytes;
      continue;
    }
    if (outlineBytes > CHUNK_BYTES) yield* flushOutline();
    outline.push(Buffer.from(bytes));
    outlineBytes += bytes.length;
    const name = heading && !heading.isMissing && sectionName(heading.kind, heading.label);
    if (name) yield headingOf(name);
    inSection = Boolean(name);
  }
  yield* flushOutline();
}

/** A file keeps its path. A command is named as in a sos report: `commands/uname_-a`. */
function sectionName(kind: string, label: string): string {
  if (kind.endsWith('File') && label.startsWith('/')) {
    return label.replace(/ - Last \d+ Lines$/, '');
  }
  if (kind !== 'Command') return `notes/${flattened(`${kind} ${label}`.trim())}`;
  const [program = '', ...args] = label.split(' ');
  return `commands/${flattened([posix.basename(program), ...args].join(' ')) || 'unnamed'}`;
}

const flattened = (text: string) => text.slice(0, 200).replaceAll(' ', '_').replaceAll('/', '.');

async function* splitAtHeadings(input: ByteReader) {
  let atLineStart = true;
  for (;;) {
    const ahead: string = atLineStart ? (await input.peek(HEADING_BYTES)).toString('latin1') : '';
    const [text, kind = '', label = ''] = HEADING.exec(ahead) ?? [];
    if (text) {
      const isMissing = NO_SOURCE.test(label) || ahead.startsWith(NO_COMMAND, text.length);
      const heading = { kind, label: Buffer.from(label, 'latin1').toString(), isMissing };
      yield { bytes: await input.take(text.length), heading };
      continue;
    }
    const chunk = await input.next();
    if (!chunk) return;
    const bytes = chunk.subarray(0, safeLength(chunk));
    input.unread(chunk.subarray(bytes.length));
    atLineStart = bytes.at(-1) === 0x0a;
    yield { bytes, heading: null };
  }
}

/** How much of a chunk lies before anything that could start a heading, in it or across its end. */
function safeLength(chunk: Buffer): number {
  const index = chunk.indexOf(HEADING_START);
  return (index >= 0 ? index : chunk.lastIndexOf('\n')) + 1 || chunk.length;
}

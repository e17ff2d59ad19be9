import type { Budget } from './budget.ts';
import { ByteReader, type Bytes } from './bytes/byte-reader.ts';
import { reasonOf } from './damage.ts';
import { LIMITS } from './limits.ts';
import type { MemberPaths } from './member-paths.ts';
import type { Member } from './member.ts';

interface FileHeading extends Omit<Member, 'bytes'> {
  kind: 'file';
  /** Set where the file is not to be opened further, whatever it looks like. */
  isLeaf?: boolean;
}

/** An entry with no content to read. */
export type Notice =
  | { kind: 'link'; path: string; target: string; resolved: string | null }
  | { kind: 'refused'; path: string; reason: string }
  | { kind: 'locked'; path: string };

/** What a container yields. A file's bytes are good until the next entry is asked for. */
export type Entry = Notice | (FileHeading & { bytes: Bytes });

/** What a container's reader is told. */
export interface Opening {
  path: string;
  modified: number | null;
  passwords: string[];
  budget: Budget;
}

export type Heading = Notice | FileHeading;

/** A container read front to back: each file's heading, its chunks, and an error if it is damaged. */
export type Piece = Heading | Uint8Array | Error;

const isContent = (piece: Piece) => piece instanceof Uint8Array || piece instanceof Error;

/** Groups pieces into entries. If `pieces` throws, so do both the open file and the container. */
export async function* entriesOf(pieces: AsyncIterable<Piece>): AsyncIterable<Entry> {
  const source = pieces[Symbol.asyncIterator]();
  let ahead: Promise<IteratorResult<Piece>> | null = null;

  async function* content(): Bytes {
    for (;;) {
      const { done, value } = await (ahead ??= source.next());
      if (done || !isContent(value)) return;
      ahead = null;
      if (value instanceof Error) throw value;
      yield value;
    }
  }

  try {
    for (;;) {
      const { done, value } = await (ahead ?? source.next());
      ahead = null;
      if (done) return;
      if (isContent(value)) continue;
      yield value.kind === 'file' ? { ...value, bytes: content() } : value;
    }
  } finally {
    await source.return?.();
  }
}

/** Zip and 7z keep a symbolic link as a file whose content is the target. */
export async function linkOf(
  { path, bytes }: Member,
  name: string,
  paths: MemberPaths,
): Promise<Notice> {
  const reader = new ByteReader(bytes);
  try {
    const target = (await reader.take(LIMITS.pathLength)).toString();
    return { kind: 'link', path, target, resolved: paths.resolveSymlink(name, target) };
  } catch (error) {
    return { kind: 'refused', path, reason: reasonOf(error) };
  } finally {
    await reader.close();
  }
}

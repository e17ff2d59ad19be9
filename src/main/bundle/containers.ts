import type { ByteReader, Bytes } from './bytes/byte-reader.ts';
import { entriesOf, type Entry, type Opening, type Piece } from './entry.ts';
import { gunzip, isGzip } from './compression/gzip.ts';
import { isLz4, unlz4 } from './compression/lz4.ts';
import type { Seekable } from './bytes/seekable.ts';
import { decompress, readArchive } from './seven-zip/seven-zip.ts';
import { isTopicFile, readTopicFile } from './supportconfig.ts';
import { isTar } from './tar/tar-header.ts';
import { readTar } from './tar/tar.ts';
import { isZip } from './zip/zip-directory.ts';
import { readZip } from './zip/zip.ts';

type Test = (head: Buffer) => boolean;

export type Container = { matches: Test } & (
  | { kind: 'compression'; decode(input: ByteReader): Bytes }
  | { kind: 'sequential'; read(input: ByteReader, opening: Opening): AsyncIterable<Entry> }
  | { kind: 'seeking'; read(source: Seekable, opening: Opening): AsyncIterable<Entry> }
);

/** How much of a file's start `containerOf` wants. */
export const HEAD_BYTES = 2048;

const sequential = (
  matches: Test,
  read: (input: ByteReader, opening: Opening) => AsyncIterable<Piece>,
): Container => ({
  kind: 'sequential',
  matches,
  read: (input, opening) => entriesOf(read(input, opening)),
});

const startsWith =
  (magic: RegExp): Test =>
  (head) =>
    magic.test(head.toString('latin1', 0, 10));

// Tar is first: it starts with a file's name, which could look like any magic number.
const CONTAINERS: Container[] = [
  sequential(isTar, readTar),
  sequential(isTopicFile, readTopicFile),
  { kind: 'seeking', matches: isZip, read: readZip },
  {
    kind: 'seeking',
    matches: startsWith(/^7z\xbc\xaf\x27\x1c/),
    read: (source, opening) => readArchive('7z', source, opening),
  },
  {
    kind: 'seeking',
    matches: startsWith(/^MSCF\0\0\0\0/),
    read: (source, opening) => readArchive('cab', source, opening),
  },
  { kind: 'compression', matches: isGzip, decode: gunzip },
  { kind: 'compression', matches: isLz4, decode: unlz4 },
  // The level, then the mark of a block or, in an empty file, of the end.
  {
    kind: 'compression',
    matches: startsWith(/^BZh[1-9](1AY&SY|\x17rE8P\x90)/),
    decode: (input) => decompress('bzip2', input),
  },
  {
    kind: 'compression',
    matches: startsWith(/^\xfd7zXZ\0/),
    decode: (input) => decompress('xz', input),
  },
  // A frame, or the skippable frame that pzstd writes first.
  {
    kind: 'compression',
    matches: startsWith(/^(\x28\xb5\x2f\xfd|P\*M\x18)/),
    decode: (input) => decompress('zstd', input),
  },
];

export const containerOf = (head: Buffer) => CONTAINERS.find(({ matches }) => matches(head));

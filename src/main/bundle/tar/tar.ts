import type { ByteReader, Bytes } from '../bytes/byte-reader.ts';
import { CHUNK_BYTES } from '../bytes/chunk-pool.ts';
import { CUT_OFF, NOT_A_FILE } from '../damage.ts';
import type { Heading, Opening, Piece } from '../entry.ts';
import { LIMITS } from '../limits.ts';
import { MemberPaths } from '../member-paths.ts';
import {
  BLOCK_BYTES,
  isTar,
  nameIn,
  numberAt,
  paxRecordsIn,
  regionsAt,
  regionsOf,
  textAt,
  type PaxRecords,
  type Region,
} from './tar-header.ts';
import { isZeros, zeros } from '../bytes/zeros.ts';

const BAD_HEADER = 'A file header in it is damaged: what follows was not read.';

/** For a long name, pax records or a sparse file's map, which are held in memory. */
const MAX_HEADER_BYTES = 16 * 1024 * 1024;

/** The types of header that describe the next member, by the pax key that they stand for. */
const LONG_NAMES = new Map([
  ['L', 'path'],
  ['K', 'linkpath'],
]);
const [PAX, GLOBAL_PAX, GNU_SPARSE, HARD_LINK, SYMLINK, FOLDER] = ['x', 'g', 'S', '1', '2', '5'];
/** A folder, GNU's listing of one, and the label of a tape. */
const NO_MEMBER = [FOLDER, 'D', 'V'];
const DEVICES = ['3', '4', '6'];

const paddingAfter = (size: number) => (BLOCK_BYTES - (size % BLOCK_BYTES)) % BLOCK_BYTES;

/** The regions of a file that the archive holds, and how many bytes they take there. */
interface Layout {
  regions: Region[];
  storedBytes: number;
  size: number;
}

/** Reads the map of a sparse file, in any of GNU's four forms. Any other file is one region. */
async function layoutOf(
  input: ByteReader,
  header: Buffer,
  pax: PaxRecords,
  storedBytes: number,
): Promise<Layout> {
  if (textAt(header, 156, 1) === GNU_SPARSE) {
    const regions = regionsAt(header, 386, 4);
    for (let goesOn = header[482], read = 0; goesOn; read += BLOCK_BYTES) {
      if (read > MAX_HEADER_BYTES) throw new Error(BAD_HEADER);
      const block = await input.takeExactly(BLOCK_BYTES);
      regions.push(...regionsAt(block, 0, 21));
      goesOn = block[504];
    }
    return { regions, storedBytes, size: numberAt(header, 483) };
  }
  const valuesOf = (keys: RegExp) =>
    pax.filter(([key]) => keys.test(key)).map(([, value]) => value);
  const [size] = valuesOf(/^GNU\.sparse\.(real)?size$/).map(Number);
  if (size === undefined) {
    return { regions: [{ offset: 0, length: storedBytes }], storedBytes, size: storedBytes };
  }
  if (valuesOf(/^GNU\.sparse\.major$/)[0] !== '1') {
    const numbers = valuesOf(/^GNU\.sparse\.(map|offset|numbytes)$/).flatMap((list) =>
      list.split(','),
    );
    return { regions: regionsOf(numbers.map(Number)), storedBytes, size };
  }
  // The map is in the data: a count, then offsets and lengths, each on a line, padded to a block.
  let [map, lines] = ['', 0];
  while (lines === 0 || lines <= 2 * parseInt(map.slice(0, 20))) {
    if (map.length >= Math.min(storedBytes, MAX_HEADER_BYTES)) throw new Error(BAD_HEADER);
    const block = (await input.takeExactly(BLOCK_BYTES)).toString('latin1');
    map += block;
    lines += block.split('\n').length - 1;
  }
  const numbers = map.split('\n').slice(1, -1).map(Number);
  return { regions: regionsOf(numbers), storedBytes: storedBytes - map.length, size };
}

/** Fills in the holes, but no more of them than would be kept. */
async function* contentOf(
  input: ByteReader,
  { regions, size }: Layout,
  { budget }: Opening,
): Bytes {
  let [position, filled] = [0, 0];
  for (const { offset, length } of [
    ...regions.filter((one) => one.length > 0),
    { offset: size, length: 0 },
  ]) {
    const hole = Math.min(offset - position, Math.max(LIMITS.zerosKept - filled, CHUNK_BYTES));
    for (const chunk of zeros(hole)) {
      budget.chargeFor(chunk);
      filled += chunk.length;
      yield chunk;
    }
    yield* input.stream(length);
    position = offset + length;
  }
}

function headingOf(
  header: Buffer,
  pax: Map<string, string>,
  storedBytes: number,
  paths: MemberPaths,
  { budget }: Opening,
): Heading | null {
  const type = textAt(header, 156, 1);
  const name = pax.get('GNU.sparse.name') || pax.get('path') || nameIn(header);
  if (NO_MEMBER.includes(type) || (name.endsWith('/') && storedBytes === 0)) return null;
  const target = pax.get('linkpath') || textAt(header, 157, 100);
  if (type === HARD_LINK) {
    const resolved = paths.resolveFromRoot(target);
    return { kind: 'link', path: paths.claim(name), target, resolved };
  }
  const path = paths.claim(name);
  if (type === SYMLINK) {
    return { kind: 'link', path, target, resolved: paths.resolveSymlink(name, target) };
  }
  const reason = DEVICES.includes(type) ? NOT_A_FILE : budget.refusal(storedBytes, storedBytes);
  if (reason) return { kind: 'refused', path, reason };
  return { kind: 'file', path, modified: 1000 * numberAt(header, 136) || null };
}

/** The headers, less the blocks of zeros that end a tar and may be followed by another. */
async function* headersIn(input: ByteReader): AsyncIterable<Buffer> {
  for (let hasEnded = false; ;) {
    const block = await input.take(BLOCK_BYTES);
    if (block.length < BLOCK_BYTES && hasEnded && !block.some(Boolean)) return;
    if (block.length < BLOCK_BYTES) throw new Error(CUT_OFF);
    hasEnded = isZeros(block);
    if (hasEnded) continue;
    if (!isTar(block)) throw new Error(BAD_HEADER);
    yield block;
  }
}

/** tar-stream would lose all that follows a sparse file of more than four regions. */
export async function* readTar(input: ByteReader, opening: Opening): AsyncIterable<Piece> {
  const paths = new MemberPaths(opening.path);
  const longNames = new Map<string, string>();
  let records: PaxRecords = [];
  for await (const header of headersIn(input)) {
    const type = textAt(header, 156, 1);
    if (type === PAX || type === GLOBAL_PAX || LONG_NAMES.has(type)) {
      const size = numberAt(header, 124);
      if (!(size >= 0 && size <= MAX_HEADER_BYTES)) throw new Error(BAD_HEADER);
      const data = (await input.takeExactly(size + paddingAfter(size))).subarray(0, size);
      if (type === PAX) records = paxRecordsIn(data);
      else if (type !== GLOBAL_PAX) longNames.set(LONG_NAMES.get(type)!, textAt(data, 0));
      continue;
    }
    const pax = new Map([...longNames, ...records]);
    const size = type === FOLDER ? 0 : Number(pax.get('size') ?? numberAt(header, 124));
    const layout = await layoutOf(input, header, records, size);
    const lengths = layout.regions.map(({ length }) => length);
    const isSound = lengths.every((length) => Number.isSafeInteger(length) && length >= 0);
    if (!isSound || lengths.reduce((sum, length) => sum + length, 0) !== layout.storedBytes) {
      throw new Error(BAD_HEADER);
    }
    const heading = headingOf(header, pax, layout.storedBytes, paths, opening);
    if (heading) yield heading;
    // Content that follows no file's heading would be taken for the last file's.
    for await (const chunk of contentOf(input, layout, opening))
      if (heading?.kind === 'file') yield chunk;
    await input.take(paddingAfter(size));
    records = [];
    longNames.clear();
  }
}

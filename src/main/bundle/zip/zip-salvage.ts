import { LIMITS } from '../limits.ts';
import { inMemory, joined, type Seekable } from '../bytes/seekable.ts';

// Layouts are those of PKWARE's APPNOTE.TXT, sections 4.3.7 to 4.3.16.
const LOCAL = Buffer.from('PK\x03\x04', 'latin1');
const DESCRIPTOR = Buffer.from('PK\x07\x08', 'latin1');
const LOCAL_BYTES = 30;
const HAS_DESCRIPTOR = 8;
const ZIP64_FIELD = 1;
const SEE_ZIP64 = 0xffffffff;
const SCAN_BYTES = 64 * 1024;

/** A file whose size was cut off is given one that a log will not pass. */
const ASSUMED_RATIO = 100;

interface Sizes {
  checksum: number;
  packed: number;
  unpacked: number;
}

/**
 * A zip that has lost its central directory, with a new one behind it, made from the header
 * before each file. What survives is then read like any other zip.
 */
export async function withRebuiltDirectory(source: Seekable): Promise<Seekable> {
  const records: Buffer[] = [];
  let offset = await find(source, LOCAL, 0);
  while (offset !== null && records.length <= LIMITS.members) {
    const header = await source.read(offset, LOCAL_BYTES);
    if (header.length < LOCAL_BYTES) break;
    const nameBytes = header.readUInt16LE(26);
    const start = offset + LOCAL_BYTES + nameBytes + header.readUInt16LE(28);
    if (start > source.size) break;
    const rest = await source.read(offset + LOCAL_BYTES, start - offset - LOCAL_BYTES);
    const fields = extraFields(rest.subarray(nameBytes));
    const sizes = await sizesOf(source, header, fields.get(ZIP64_FIELD), start);
    sizes.packed = Math.min(sizes.packed, source.size - start);
    records.push(centralRecord(header, rest.subarray(0, nameBytes), fields, sizes, offset));
    offset = await find(source, LOCAL, start + sizes.packed);
  }
  const directory = Buffer.concat(records);
  const end = endRecords(records.length, source.size, directory.length);
  return joined([source, inMemory(Buffer.concat([directory, end]))]);
}

async function find(source: Seekable, signature: Buffer, from: number): Promise<number | null> {
  for (let position = from; position < source.size; position += SCAN_BYTES) {
    const index = (await source.read(position, SCAN_BYTES + 3)).indexOf(signature);
    if (index >= 0) return position + index;
  }
  return null;
}

/** Each whole field, with its four bytes of tag and length, by tag. */
function extraFields(extra: Buffer): Map<number, Buffer> {
  const fields = new Map<number, Buffer>();
  for (let at = 0; at + 4 <= extra.length;) {
    const end = at + 4 + extra.readUInt16LE(at + 2);
    if (end <= extra.length) fields.set(extra.readUInt16LE(at), extra.subarray(at, end));
    at = end;
  }
  return fields;
}

const uint64At = (bytes: Buffer, at: number) => bytes.readUIntLE(at, 6);

async function sizesOf(source: Seekable, header: Buffer, zip64: Buffer | undefined, start: number) {
  if (header.readUInt16LE(6) & HAS_DESCRIPTOR) return sizesInDescriptor(source, start, !!zip64);
  const checksum = header.readUInt32LE(14);
  if (zip64 && zip64.length >= 20) {
    return { checksum, unpacked: uint64At(zip64, 4), packed: uint64At(zip64, 12) };
  }
  return { checksum, packed: header.readUInt32LE(18), unpacked: header.readUInt32LE(22) };
}

/** The true descriptor is the one whose packed size is its own distance from the data's start. */
async function sizesInDescriptor(source: Seekable, start: number, zip64: boolean): Promise<Sizes> {
  let at = await find(source, DESCRIPTOR, start);
  for (; at !== null; at = await find(source, DESCRIPTOR, at + 1)) {
    const descriptor = Buffer.concat([await source.read(at, 24)], 24);
    const packed = at - start;
    if (descriptor.readUInt32LE(8) !== packed % 2 ** 32) continue;
    const narrow = descriptor.readUInt32LE(12);
    const isWide = zip64 || packed > SEE_ZIP64 || (narrow === 0 && packed > 64);
    const unpacked = isWide ? uint64At(descriptor, 16) : narrow;
    return { checksum: descriptor.readUInt32LE(4), packed, unpacked };
  }
  const packed = source.size - start;
  // No data has this checksum by more than chance, not even none, so the file is reported.
  return { checksum: 1, packed, unpacked: (packed + 1) * ASSUMED_RATIO };
}

function centralRecord(
  local: Buffer,
  name: Buffer,
  fields: Map<number, Buffer>,
  sizes: Sizes,
  offset: number,
): Buffer {
  const zip64 = Buffer.alloc(28);
  zip64.writeUInt16LE(ZIP64_FIELD, 0);
  zip64.writeUInt16LE(24, 2);
  zip64.writeUIntLE(sizes.unpacked, 4, 6);
  zip64.writeUIntLE(sizes.packed, 12, 6);
  zip64.writeUIntLE(offset, 20, 6);
  const others = [...fields].filter(([tag]) => tag !== ZIP64_FIELD).map(([, field]) => field);
  const extra = Buffer.concat([zip64, ...others]).subarray(0, 0xffff);

  const record = Buffer.alloc(46);
  record.write('PK\x01\x02', 'latin1');
  local.copy(record, 6, 4, 14);
  record.writeUInt32LE(sizes.checksum, 16);
  for (const at of [20, 24, 42]) record.writeUInt32LE(SEE_ZIP64, at);
  record.writeUInt16LE(name.length, 28);
  record.writeUInt16LE(extra.length, 30);
  return Buffer.concat([record, name, extra]);
}

/** The Zip64 end record, its locator, and a plain end record that defers to them. */
function endRecords(count: number, offset: number, length: number): Buffer {
  const end = Buffer.alloc(98);
  end.write('PK\x06\x06', 0, 'latin1');
  end.writeUInt32LE(44, 4);
  end.writeUInt32LE(count, 24);
  end.writeUInt32LE(count, 32);
  end.writeUIntLE(length, 40, 6);
  end.writeUIntLE(offset, 48, 6);
  end.write('PK\x06\x07', 56, 'latin1');
  end.writeUIntLE(offset + length, 64, 6);
  end.writeUInt32LE(1, 72);
  end.write('PK\x05\x06', 76, 'latin1');
  return end.fill(0xff, 84, 96);
}

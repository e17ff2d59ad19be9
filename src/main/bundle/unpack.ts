import type { PathLike } from 'node:fs';
import { dirname } from 'node:path';
import { asBuffer } from './bytes/byte-reader.ts';
import { reasonOf } from './damage.ts';
import { NestedUnpacker } from './nested-unpacker.ts';
import { fromRawPath, locationPrefix } from './folder.ts';
import type { MemberSink, UnpackOptions } from './member.ts';
import type { Part } from './plan.ts';
import { DiskFile, inMemory, joined, readRange } from './bytes/seekable.ts';
import { readAroundHoles } from './bytes/zeros.ts';
import { readZipItems } from './zip/zip.ts';

export { planInput, type Part } from './plan.ts';

/** Bad data goes to `sink.refuse`. Only a failure of the sink or of the spool folder is thrown. */
export async function unpackPart(part: Part, sink: MemberSink, options: UnpackOptions) {
  const unpacker = new NestedUnpacker(sink, options);
  if (part.kind === 'zip') {
    const { diskPath, name, bytes, items } = part;
    return withDiskFiles(
      { locations: [diskPath], path: name, bytes },
      unpacker,
      sink,
      async ([file]) => {
        const entries = readZipItems(file!, items, unpacker.opening(name, file!.modified));
        const damage = await unpacker.entries(entries, 1);
        if (damage) sink.refuse(name, damage);
      },
    );
  }

  const isOwnFile = ownFileTest(part.folder, dirname(options.spoolDir));
  for (const item of part.items) {
    if (isOwnFile(item.location)) {
      sink.advance(item.bytes);
    } else if (item.kind === 'file') {
      const { path, bytes, location, volumes } = item;
      const locations = (volumes?.locations ?? [location]).map(fromRawPath);
      await withDiskFiles({ locations, path, bytes }, unpacker, sink, (files) =>
        unpacker.file({ path, ...contentOf(files, volumes?.isSpanned) }),
      );
    } else {
      unpacker.notice(item);
    }
  }
}

/** Unpacks what is already in memory, such as pasted text. */
export async function unpackBytes(
  path: string,
  bytes: Uint8Array,
  sink: MemberSink,
  options: UnpackOptions,
) {
  const source = inMemory(asBuffer(bytes));
  const unpacker = new NestedUnpacker(sink, options);
  unpacker.budget.credit(source.size);
  await unpacker.file({ path, modified: null, bytes: readRange(source), source });
  sink.advance(source.size);
}

/** A case that is kept inside its own input must not take itself in. */
function ownFileTest(folder: string | null, caseFolder: string): (location: string) => boolean {
  const input = folder && locationPrefix(folder);
  const own = locationPrefix(caseFolder);
  if (!input || own === input || !own?.startsWith(input)) return () => false;
  return (location) => location.startsWith(own);
}

function contentOf(files: DiskFile[], isSpanned = false) {
  const { modified } = files[0]!;
  if (files.length === 1) return { modified, bytes: readAroundHoles(files[0]!), source: files[0]! };
  const source = joined(files);
  if (isSpanned) source.volumeSizes = files.map(({ size }) => size);
  return { modified, bytes: readRange(source), source };
}

/** Opens a member's files for the length of `work`, and reports exactly `bytes` of progress, read or not. */
async function withDiskFiles(
  { locations, path, bytes }: { locations: PathLike[]; path: string; bytes: number },
  unpacker: NestedUnpacker,
  sink: MemberSink,
  work: (files: DiskFile[]) => Promise<void>,
) {
  let remaining = bytes;
  function advance(read: number) {
    const step = Math.min(read, remaining);
    if (step === 0) return;
    remaining -= step;
    unpacker.budget.credit(step);
    sink.advance(step);
  }

  const files: DiskFile[] = [];
  try {
    for (const location of locations) files.push(new DiskFile(location, advance));
  } catch (error) {
    sink.refuse(path, reasonOf(error));
  }
  try {
    if (files.length === locations.length) await work(files);
  } finally {
    for (const file of files) file.close();
  }
  advance(remaining);
}

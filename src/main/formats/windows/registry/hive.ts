import type { DocumentFormat, RecordSink, SourceFile } from '../../format.ts';
import { BASE_BLOCK_BYTES, HiveCells, type HiveKey } from './hive-cells.ts';
import { isDirty, replayed } from './hive-logs.ts';
import { mountOf } from './hive-mount.ts';
import { RegistrySink } from './registry-sink.ts';
import { AS_REG_EXPORT } from './write-reg-export.ts';

/** A hive is read whole. That of a server's software takes 100 to 200 MB. */
const MAX_HIVE_MB = 512;
const MAX_HIVE_BYTES = MAX_HIVE_MB * 2 ** 20;
/** Far above real paths. Each value repeats its key's path, so a longer one multiplies the text. */
const MAX_PATH_LENGTH = 4096;

const hasSignature = (head: Buffer) => head.toString('latin1', 0, 4) === 'regf';
const hasLogName = (name: string) => /\.LOG[12]$/i.test(name);

/** A transaction log starts with a copy of its hive's base block, under another file type. */
function reasonToSkip(file: SourceFile): string | undefined {
  const head = file.read(0, BASE_BLOCK_BYTES);
  const isSigned = hasSignature(head) && head.length >= 32;
  if (isSigned ? head.readUInt32LE(28) !== 0 : hasLogName(file.name)) {
    return 'A registry transaction log. It is read with its hive, if that lacks its changes.';
  }
  if (!isSigned) return 'This is not a registry hive.';
  if (head.length < BASE_BLOCK_BYTES) return 'The hive is cut off within its header.';
  if (file.size > MAX_HIVE_BYTES) {
    return `The hive is larger than ${MAX_HIVE_MB} MB. Export the keys that matter with reg export.`;
  }
  return undefined;
}

const logsOf = (file: SourceFile) =>
  file
    .companions(`${file.path}.LOG`)
    .filter(
      ({ path, size }) =>
        /^\.LOG[12]?$/i.test(path.slice(file.path.length)) && size <= MAX_HIVE_BYTES,
    )
    .map((log) => log.read(0, log.size));

type Visit = { key: HiveKey; path: string };

/** Walks depth first, with a stack of its own, since a damaged hive can be of any depth. */
function readTree(cells: HiveCells, root: Visit, currentSet: string | null, sink: RecordSink) {
  const registry = new RegistrySink(sink);
  const pending = [root];
  let position = 1;
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const values = cells.values(visit.key);
    registry.openKey(visit.path, position);
    values.forEach(({ name, ...data }, index) => registry.value(name, data, position + index));
    position += Math.max(values.length, 1);

    for (const key of cells.subkeys(visit.key).reverse()) {
      const isCurrent = visit === root && key.name.toLowerCase() === currentSet;
      const path = `${visit.path}\\${isCurrent ? 'CurrentControlSet' : key.name}`;
      if (path.length > MAX_PATH_LENGTH) cells.damaged++;
      else pending.push({ key, path });
    }
  }
  registry.finish();
}

export const hive: DocumentFormat = {
  kind: 'document',
  id: 'hive',
  title: 'Registry hive',
  textForm: AS_REG_EXPORT,
  countsRecords: true,
  usesCompanions: true,

  detect({ head, name, lines }) {
    if (hasSignature(head) && head.includes(0)) return 1;
    // Windows leaves an unused transaction log empty or filled with zeros.
    return hasLogName(name) && lines.length === 0 ? 0.5 : 0;
  },

  read(file, sink) {
    const reason = reasonToSkip(file);
    if (reason) return sink.skip(reason);

    const saved = file.read(0, file.size);
    const current = isDirty(saved) ? replayed(saved, logsOf(file), MAX_HIVE_BYTES) : saved;
    const bytes = current ?? saved;
    const mount = mountOf(bytes, file.name);
    if (mount.holdsCredentials) {
      return sink.skip('SAM and SECURITY hives hold credentials, and are never read.');
    }
    const cells = new HiveCells(bytes);
    const key = cells.root();
    if (!key) return sink.skip('The hive is damaged: its root key cannot be read.');

    const path = mount.path ?? `HKLM\\${file.name}`;
    readTree(cells, { key, path }, mount.currentSet, sink);

    if (mount.path === null) {
      sink.remark(`The hive's place in the registry is not known. It is shown under ${path}.`);
    }
    if (current === null) {
      sink.remark('The hive is dirty: its latest changes may be only in .LOG1 and .LOG2 files.');
    } else if (current !== saved) {
      sink.remark('The changes in its transaction logs were applied.');
    }
    if (cells.damaged > 0) {
      sink.partial(`The hive is damaged or cut off. Keys, values or lists lost: ${cells.damaged}.`);
    }
  },
};

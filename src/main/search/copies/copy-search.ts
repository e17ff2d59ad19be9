import { SECOND } from '../../../shared/time.ts';
import { sourceKey } from '../../formats/events/provider-names.ts';
import type { Pool } from '../../threads/task.ts';
import type { Catalog } from '../catalog.ts';
import { findCopiesTask, rotationKey, type CopyOrder, type CopyRun } from './find-copies.ts';
import { withoutKinds, type PlacedBlock } from '../blocks/placed-block.ts';
import { runOnBlocks } from '../saved-work.ts';

/** The blocks that share a time and a source with a block of another log. */
function contested(blocks: PlacedBlock[], logs: CopyOrder['logs']): PlacedBlock[] {
  const sources = new Map(blocks.map((block) => [block, new Set(block.sources.map(sourceKey))]));
  const found = new Set<PlacedBlock>();
  let open: PlacedBlock[] = [];
  for (const block of blocks) {
    open = open.filter((other) => other.to + SECOND >= block.from);
    for (const other of open) {
      if (found.has(block) && found.has(other)) continue;
      if (logs.get(other.path) === logs.get(block.path)) continue;
      if (!sources.get(block)!.isDisjointFrom(sources.get(other)!)) found.add(block).add(other);
    }
    open.push(block);
  }
  return blocks.filter((block) => found.has(block));
}

/** A search holds a block of each of its files at once. */
const FILES_A_SEARCH = 32;

/** Hosts that share a file, as in a central syslog, are searched together so that it is read less. */
function hostsToSearchTogether({ blocks }: Catalog) {
  const filesOf = new Map<string | null, Set<string>>();
  for (const { path, hostNames } of blocks.filter(({ from }) => from < Infinity)) {
    for (const host of hostNames)
      filesOf.set(host, (filesOf.get(host) ?? new Set<string>()).add(path));
  }
  const groups: { hosts: CopyOrder['hosts']; files: Set<string> }[] = [];
  const latestWith = new Map<string, (typeof groups)[number]>();
  for (const [host, files] of filesOf) {
    if (files.size < 2) continue;
    const sharing = files.values().flatMap((path) => [latestWith.get(path) ?? []].flat());
    const fitting = sharing.find(
      (each) => files.isSubsetOf(each.files) || each.files.union(files).size <= FILES_A_SEARCH,
    );
    const group = fitting ?? { hosts: new Set(), files: new Set<string>() };
    if (!fitting) groups.push(group);
    group.hosts.add(host);
    for (const path of files) {
      group.files.add(path);
      latestWith.set(path, group);
    }
  }
  return groups;
}

/** Finds the events that one host wrote to several files, as Pacemaker does to its log and syslog. */
export async function copyRunsOf(
  catalog: Catalog,
  pool: Pool,
  signal: AbortSignal,
): Promise<CopyRun[]> {
  const searches = hostsToSearchTogether(catalog).map(({ hosts, files }) => {
    const timed = [...files]
      .flatMap((path) => catalog.blocksOf(path))
      .filter(({ from, hostNames }) => from < Infinity && hostNames.some((host) => hosts.has(host)))
      .sort((a, b) => a.from - b.from);
    const logs = new Map(
      Array.from(files, (path) => [path, rotationKey(path, catalog.fileAt(path)!.log)]),
    );
    const blocks = contested(timed, logs).map(withoutKinds);
    const order = { hosts, blocks, logs };
    return runOnBlocks(
      { caseDir: catalog.caseDir, files: catalog.files, pool },
      findCopiesTask,
      order,
      blocks,
      signal,
    );
  });
  return (await Promise.all(searches)).flat();
}

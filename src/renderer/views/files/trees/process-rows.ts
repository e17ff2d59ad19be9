import type { LogRecord } from '../../../../shared/model.ts';
import type { TreeRow } from '../../../kit/virtual-list/tree-list.tsx';

export interface Process {
  record: LogRecord;
  children: Process[];
  stacks: LogRecord[];
}

interface ProcessRow extends TreeRow {
  process: Process;
}

export const fieldOf = ({ fields }: LogRecord, wanted: string) =>
  fields.find(({ name }) => name === wanted)?.value;

/** A dump may list the processes several times. A process id that comes again starts a listing. */
function listingsOf(records: LogRecord[]) {
  const listings: Map<number, Process>[] = [];
  for (const record of records) {
    const { pid, source } = record;
    if (pid === null) continue;
    const known = listings.at(-1)?.get(pid);
    if (source === 'ps') {
      if (known || listings.length === 0) listings.push(new Map());
      listings.at(-1)!.set(pid, { record, children: [], stacks: [] });
    } else if (source?.endsWith('-stack')) known?.stacks.push(record);
  }
  return listings;
}

function rootsOf(listing: Map<number, Process>) {
  const parents = new Map<Process, Process>();
  const roots: Process[] = [];
  for (const process of listing.values()) {
    const parent = listing.get(Number(fieldOf(process.record, 'ppid')));
    // A process id that was used again during the listing can make a process its own ancestor.
    let ancestor = parent;
    while (ancestor && ancestor !== process) ancestor = parents.get(ancestor);
    if (parent && !ancestor) {
      parents.set(process, parent);
      parent.children.push(process);
    } else roots.push(process);
  }
  return roots;
}

/** The topmost processes of each listing in a file. */
export const processForest = (records: LogRecord[]) =>
  listingsOf(records.toSorted((one, other) => one.line - other.line)).flatMap(rootsOf);

export function processRows(
  processes: Process[],
  toggled: Map<string, boolean>,
  depth = 0,
): ProcessRow[] {
  return processes.flatMap((process) => {
    const id = String(process.record.line);
    const isOpen = process.children.length > 0 ? (toggled.get(id) ?? true) : undefined;
    return [
      { id, depth, isOpen, process },
      ...(isOpen ? processRows(process.children, toggled, depth + 1) : []),
    ];
  });
}

import { posix } from 'node:path';
import type { LogRecord } from '../../../shared/model.ts';
import { SECOND } from '../../../shared/time.ts';
import { sourceKey } from '../../formats/events/provider-names.ts';
import { MAX_ROWS } from '../../store/index/columns.ts';
import type { Task } from '../../threads/task.ts';
import { BlockReader } from '../blocks/block-reader.ts';
import type { PlacedBlock } from '../blocks/placed-block.ts';

/** This many records from the id `copy` on tell of the same events as those from `original` on. */
export type CopyRun = [copy: number, original: number, length: number];

export interface CopyOrder {
  hosts: Set<string | null>;
  /** In order of their first times. */
  blocks: PlacedBlock[];
  /** By path, what the rotated files of one log share. */
  logs: Map<string, string>;
}

export const rotationKey = (path: string, log: string) => posix.join(posix.dirname(path), log);

interface Candidate {
  reader: BlockReader;
  row: number;
  /** The id of the record at which its file last went back in time, or -1. */
  wentBackAt: number;
}

/** Several processes that share a log write this far out of order. */
const DISORDER = SECOND;

const recordId = ({ fields }: LogRecord) => fields.find(({ name }) => name === '@RecordId')?.value;

const agree = <Value>(one: Value | null | undefined, other: Value | null | undefined) =>
  (one ?? other) === (other ?? one);

/** For two records of one host, source, second and gist. */
function sameEvent(one: LogRecord, other: LogRecord): boolean {
  const precise = (record: LogRecord) => record.time! % SECOND !== 0;
  // Two machines with no name may well say the same in one second, but hardly in one millisecond.
  if (one.host === null) return one.text === other.text && precise(one);
  if (one.text === other.text) return true;
  const sameForm = one.format === other.format && precise(one) === precise(other);
  return !sameForm && agree(one.pid, other.pid) && agree(recordId(one), recordId(other));
}

/** An event's wording differs from form to form. A detailed log may add more after a bar. */
function gistOf({ reader, row }: Candidate): string {
  return reader.columns.event[row] ? '' : reader.messageOf(row).split(' | ', 1)[0]!.trim();
}

/** The fuller account is the one that is shown. */
const fullerFirst = ([one]: LogRecord[], [other]: LogRecord[]) =>
  Number(other!.time! % SECOND !== 0) - Number(one!.time! % SECOND !== 0) ||
  other!.fields.length - one!.fields.length ||
  other!.text.length - one!.text.length ||
  (one!.file < other!.file ? -1 : 1);

/** Copies come in the order of their originals, so the search for each need not go far. */
const LOOK_AHEAD = 64;

/**
 * A digest, such as a crm_report's analysis.txt, goes through the same minutes again and again.
 * Gives each line that a file tells again after going back in time, with the id of its first telling.
 */
function retellings(candidates: Candidate[], records: LogRecord[]): Map<LogRecord, number> {
  const firsts = new Map<string, number>();
  const retold = new Map<LogRecord, number>();
  if (candidates.every(({ wentBackAt }) => wentBackAt < 0)) return retold;
  const inFileOrder = [...records.entries()].sort(([, one], [, other]) => one.id - other.id);
  for (const [at, record] of inFileOrder) {
    const key = `${record.file}\n${record.text}`;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, record.id);
    else if (first < candidates[at]!.wentBackAt) retold.set(record, first);
  }
  return retold;
}

/**
 * Each record is the copy of at most one in another file: what a log repeats stays repeated. A
 * retold line is one more copy, but only where another log vouches for how often it happened.
 */
function pair(candidates: Candidate[], logs: CopyOrder['logs'], pairs: [number, number][]): void {
  const records = candidates.map(({ reader, row }) => reader.record(row));
  const retold = retellings(candidates, records);
  const retells = (inFile: LogRecord[]) => Number(inFile.some((record) => retold.has(record)));
  const files = [...Map.groupBy(records, ({ file }) => file).values()].sort(
    (one, other) => retells(one) - retells(other) || fullerFirst(one, other),
  );
  const originals: LogRecord[] = [];
  const originalOf = new Map<number | undefined, number>();
  for (const inFile of files) {
    const free = originals.filter(({ file }) => logs.get(file) !== logs.get(inFile[0]!.file));
    for (const record of inFile.sort((one, other) => one.id - other.id)) {
      const at = free.slice(0, LOOK_AHEAD).findIndex((original) => sameEvent(original, record));
      const original = at < 0 ? originalOf.get(retold.get(record)) : free.splice(at, 1)[0]!.id;
      if (original === undefined) {
        originals.push(record);
      } else {
        originalOf.set(record.id, original);
        pairs.push([record.id, original]);
      }
    }
  }
}

function asRuns(pairs: [number, number][]): CopyRun[] {
  const runs: CopyRun[] = [];
  for (const [copy, original] of pairs.sort((a, b) => a[0] - b[0])) {
    const last = runs.at(-1);
    const sameBlocks = copy % MAX_ROWS > 0 && original % MAX_ROWS > 0;
    if (last && sameBlocks && last[0] + last[2] === copy && last[1] + last[2] === original)
      last[2] += 1;
    else runs.push([copy, original, 1]);
  }
  return runs;
}

/** The rows at which a file goes back in time. None, if it only mixes hosts whose clocks differ. */
function turnsIn({ block, columns, times }: BlockReader): Set<number> {
  const turns = new Set<number>();
  const lastByHost = block.hostNames.map(() => -Infinity);
  let last = -Infinity;
  let hasHostTurned = false;
  for (let row = 0; row < block.count; row++) {
    const [time, host] = [times[row]!, columns.host[row]!];
    if (time === Infinity) continue;
    if (time < last - DISORDER) turns.add(row);
    hasHostTurned ||= time < lastByHost[host]! - DISORDER;
    last = lastByHost[host] = time;
  }
  return hasHostTurned ? turns : new Set();
}

/** Sweeps through some hosts' time, and holds only the seconds that more blocks may still add to. */
function findCopies(caseDir: string, { hosts, blocks, logs }: CopyOrder): CopyRun[] {
  const pairs: [number, number][] = [];
  const seconds = new Map<number, Map<string, Candidate[]>>();
  const logOf = ({ reader }: Candidate) => logs.get(reader.block.path);
  const inSeveralLogs = (group: Candidate[]) =>
    group.some((one) => logOf(one) !== logOf(group[0]!));
  const settleBefore = (time: number) => {
    for (const [second, kinds] of seconds) {
      if ((second + 1) * SECOND > time) continue;
      const groups = [...kinds.values()]
        .filter(inSeveralLogs)
        .flatMap((kind) => [...Map.groupBy(kind, gistOf).values()]);
      for (const group of groups.filter(inSeveralLogs)) pair(group, logs, pairs);
      seconds.delete(second);
    }
  };
  for (const block of blocks) {
    settleBefore(block.from);
    const reader = new BlockReader(caseDir, block);
    const { columns, times } = reader;
    const sources = block.sources.map(sourceKey);
    const turns = turnsIn(reader);
    let wentBackAt = -1;
    for (let row = 0; row < block.count; row++) {
      if (turns.has(row)) wentBackAt = block.id * MAX_ROWS + row;
      const host = block.hostNames[columns.host[row]!]!;
      if (times[row] === Infinity || !hosts.has(host)) continue;
      const second = Math.floor(times[row]! / SECOND);
      const kind = `${host} ${sources[columns.source[row]!]} ${columns.event[row]}`;
      const kinds = seconds.get(second) ?? seconds.set(second, new Map()).get(second)!;
      (kinds.get(kind) ?? kinds.set(kind, []).get(kind)!).push({ reader, row, wentBackAt });
    }
  }
  settleBefore(Infinity);
  return asRuns(pairs);
}

export const findCopiesTask: Task<CopyOrder, CopyRun[]> = {
  name: 'find-copies',
  run: (order, { caseDir }) => findCopies(caseDir, order),
};

import type { Field } from '../../../shared/model.ts';
import { caselessRegex } from '../../caseless-regex.ts';
import { digitsAt, wallTime } from '../../formats/calendar.ts';
import { Clock } from '../../formats/record-head.ts';
import type { JobColumns, SourceColumns } from '../../packs/schema/workbench.ts';
import { BlockReader } from '../../search/blocks/block-reader.ts';
import type { Share } from '../../search/corpus.ts';
import { isNamed } from '../../search/matchers/field-values.ts';
import { MAX_ROWS } from '../../store/index/columns.ts';
import { toUtcFor } from '../../survey/clock-mapping.ts';
import type { Task } from '../../threads/task.ts';
import { stoppingRunaways } from '../../threads/time-limit.ts';
import { JobListBuilder, Result, type Job, type JobList } from './job-list.ts';

export type JobTable = SourceColumns & { jobs: JobColumns };

interface JobOrder {
  table: JobTable;
  share: Share;
  /** By path, the zone of the times in a file's columns. */
  zones: Map<string, string>;
}

export interface JobRows {
  jobs: JobList;
  /** For each, its id and its other ids, such as a task's, which tell the rows of one job apart. */
  keys: string[];
}

const WALL_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d$/;

function wallOf(text: string) {
  const two = (start: number) => digitsAt(text, start, 2);
  return wallTime(digitsAt(text, 0, 4), two(5), two(8), two(11), two(14), two(17));
}

type Cell = (fields: Field[]) => string;

/** Gives the first usable value in any of the columns, however the block spells their names. */
function cellIn(
  { block }: BlockReader,
  columns: string[] = [],
  isUsable: (value: string) => boolean = Boolean,
): Cell {
  const names = columns.flatMap((column) => block.fieldNames.filter(isNamed(column)));
  return (fields) => {
    for (const name of names) {
      for (const field of fields) {
        if (field.name === name && isUsable(field.value.trim())) return field.value.trim();
      }
    }
    return '';
  };
}

function timeIn(reader: BlockReader, columns: string[] | undefined, zone: string) {
  const cell = cellIn(reader, columns, (value) => WALL_TIME.test(value));
  const toUtc = toUtcFor({ ...reader.block.clock, zone });
  return (fields: Field[], row: number): number => {
    const wall = wallOf(cell(fields));
    if (Number.isNaN(wall)) return reader.times[row] === Infinity ? NaN : reader.times[row]!;
    return toUtc(wall, Clock.wall) + reader.block.corrections[reader.columns.host[row]!]!;
  };
}

function* jobsIn(
  reader: BlockReader,
  rows: Iterable<number>,
  { table: { ids, jobs }, zones }: JobOrder,
) {
  const { job: idColumns, node: nodeColumns, ...otherIds } = ids;
  const idOf = cellIn(reader, idColumns);
  const othersOf = Object.values(otherIds).map((columns) => cellIn(reader, columns));
  const stateOf = cellIn(reader, jobs.state);
  const exitCodeOf = cellIn(reader, jobs.exitCode);
  const nodesOf = cellIn(reader, nodeColumns);
  const timeOf = timeIn(reader, jobs.time, zones.get(reader.block.path)!);
  const part = jobs.part === undefined ? null : caselessRegex(jobs.part, '');
  const failed = caselessRegex(`^(?:${jobs.failed})$`, '');
  const succeeded = caselessRegex(`^(?:${jobs.succeeded})$`, '');

  function resultOf(state: string) {
    if (failed.test(state)) return Result.failed;
    return succeeded.test(state) ? Result.succeeded : Result.unfinished;
  }

  for (const row of rows) {
    const fields = reader.fieldsOf(row);
    const [id, state] = [idOf(fields), stateOf(fields)];
    if (id === '' || state === '' || part?.test(id)) continue;
    const result = resultOf(state);
    const job: Job = {
      result,
      id: result === Result.failed ? id : '',
      state,
      exitCode: exitCodeOf(fields),
      nodes: nodesOf(fields),
      time: timeOf(fields, row),
      record: reader.block.id * MAX_ROWS + row,
    };
    yield { job, key: othersOf.reduce((key, otherOf) => `${key} ${otherOf(fields)}`, id) };
  }
}

export const readJobsTask: Task<JobOrder, JobRows> = {
  name: 'read-jobs',
  run(order, { caseDir }) {
    const jobs = new JobListBuilder(order.share.reduce((sum, { rows }) => sum + rows.length, 0));
    const keys: string[] = [];
    for (const { block, rows } of order.share) {
      stoppingRunaways("A pack's expression for jobs", () => {
        for (const { job, key } of jobsIn(new BlockReader(caseDir, block), rows, order)) {
          keys[jobs.add(job)] = key;
        }
      });
    }
    return { jobs: jobs.list, keys };
  },
};

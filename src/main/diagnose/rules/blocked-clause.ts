import { citeRecord } from '../../../shared/model.ts';
import { allOf, anyOf, named } from '../../../shared/query/query.ts';
import type { TimeRange } from '../../../shared/time.ts';
import {
  DUMP_SOURCES,
  lineToBlocker,
  processTree,
  processesOf,
  whereItStands,
  type Process,
} from '../compare/process-tree.ts';
import type { ClauseOf } from '../../packs/schema/clause.ts';
import { excerpt, formatList } from '../wording.ts';
import { requestFor } from './coverage.ts';
import { FAILS, holdsWith, type Answer, type Hit } from '../../evidence/hit.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';
import { ofHost } from '../../evidence/record-hits.ts';

const programOf = ({ command }: Process) => command.split(' ')[0]!.split('/').at(-1)!;

const label = (process: Process) => `${process.pid} (${programOf(process)})`;

function blockerHit(line: Process[]): Hit {
  const blocker = line.at(-1)!;
  const command = excerpt(blocker.command, 100);
  const frame = whereItStands(blocker) ?? 'a call that the dump does not show';
  const waiting = processesOf(line[0]!).filter((each) => each.waitsOnPipe && !line.includes(each));
  const verb = waiting.length === 1 ? 'waits' : 'wait';
  const fact = [
    `The process tree under pid ${line[0]!.pid} runs ${line.map(label).join(' → ')}.`,
    `Pid ${blocker.pid}, “${command}”, is the one that blocks: it stands in ${frame}.`,
    ...(waiting.length > 0
      ? [`Pid ${formatList(waiting.map(label))} only ${verb} on its pipe.`]
      : []),
  ].join('\n');
  const shown = [blocker, ...waiting].flatMap(({ listing, stacks }) => [listing, ...stacks]);
  const { time, host } = blocker.listing;
  const values = { command, child: blocker.pid, frame };
  return { time: time ?? Infinity, host, values, evidence: shown.map(citeRecord), fact };
}

/** Holds where a process dump of that host and period shows what the process waited for. */
export async function answerByBlockedChild(
  inquiry: Inquiry,
  clause: ClauseOf<'blocked'>,
  asked: { pid: string | undefined; host: string | null; period: TimeRange | null },
): Promise<Answer> {
  const { pid, host, period } = asked;
  const dumps = await inquiry.once(`dumps ${host}`, async () => {
    const sources = anyOf(...DUMP_SOURCES.map((source) => named('source', source)));
    const selection = await inquiry.select(allOf(sources, ofHost(host)));
    return [...Map.groupBy(selection.records(), (record) => record.file).values()];
  });
  const isTimely = ({ listing: { time } }: Process) =>
    time === null || !period || (time >= period.from && time <= period.to);
  const trees = dumps.flatMap((dump) => processTree(dump, pid ?? '') ?? []).filter(isTimely);
  if (trees.length === 0) {
    const collect = clause.log ? requestFor(inquiry, clause.log, host) : 'A process dump';
    return { holds: null, collect };
  }
  const line = trees.map(lineToBlocker).find(Boolean);
  return line ? holdsWith([blockerHit(line)]) : FAILS;
}

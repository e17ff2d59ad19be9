import {
  CLUSTER_PARTS,
  type ClusterPart,
  type ClusterRow,
} from '../../../shared/contract/cluster.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { versionsOf } from '../../workbench/cluster/versions.ts';
import { clipped } from '../cutting.ts';
import type { ReportContext } from '../material.ts';
import { note, paragraph, table, under, type Block, type Part } from '../model.ts';

const ROWS = 15;
const NAMES = 8;
const VERSIONS = 12;
const REASON_LENGTH = 200;

function namesOf({ words }: ReportContext, part: ClusterPart, rows: ClusterRow[]): Redacted {
  const { own, say, join, hosts, andMore, redactor } = words;
  if (part === 'nodes') return hosts(rows.map(({ name }) => name));
  const names = rows
    .slice(0, NAMES)
    .map(({ name, host }) =>
      host === null ? say(name) : own`${say(name)} on ${redactor.host(host)}`,
    );
  return join([...names, ...andMore(rows, NAMES)], ', ');
}

function rowOf(context: ReportContext, part: ClusterPart, alike: ClusterRow[]): Redacted[] {
  const { own, say, join, clock, redactor } = context.words;
  const { standing, states, reason } = alike[0]!;
  const state = join(states.map(say), ', ');
  const times = alike.flatMap(({ since }) => since ?? []).sort((one, other) => one - other);
  const [first, last] = [times[0], times.at(-1)].map((time) =>
    time === undefined ? own`No time given` : clock(time, 'UTC', 'yyyy-MM-dd HH:mm'),
  );
  return [
    namesOf(context, part, alike),
    standing === 'planned' ? own`${state}, on request` : state,
    first === last ? first! : own`${first!}\nto ${last!}`,
    reason === null ? own`–` : clipped(redactor.field('Reason', reason), REASON_LENGTH),
  ];
}

/** Those in the same state for the same reason share a row. */
function statesOf(context: ReportContext, part: ClusterPart, rows: ClusterRow[]): Block[] {
  if (rows.length === 0) return [];
  const { own, count } = context.words;
  const {
    bad = [],
    planned = [],
    recovered = [],
    quiet = [],
  } = Object.groupBy(rows, ({ standing }) => standing);
  const likeness = ({ standing, states, reason }: ClusterRow) => `${standing} ${states} ${reason}`;
  const groups = [...Map.groupBy([...bad, ...planned], likeness).values()];
  const left = groups.slice(ROWS).flat().length;
  const columns: [Redacted, number][] = [
    [own`Name`, 33],
    [own`Last state`, 17],
    [own`Since (UTC)`, 19],
    [own`Reason given`, 31],
  ];
  return [
    paragraph(
      own`In a bad state: ${count(bad.length)}. Out on request: ${count(planned.length)}. Recovered: ${count(recovered.length)}. No trouble seen: ${count(quiet.length)}.`,
    ),
    ...table(
      columns,
      groups.slice(0, ROWS).map((alike) => rowOf(context, part, alike)),
    ),
    ...(left > 0 ? [note(own`And ${count(left)} more.`)] : []),
  ];
}

function versionsThatDiffer({ corpus, words }: ReportContext): Block[] {
  const { own, say, hosts, count, redactor } = words;
  const all = versionsOf(corpus.hosts)
    .filter(({ versions }) => versions.length > 1)
    .flatMap(({ product, versions }) => versions.map((each) => ({ product, ...each })));
  const rows = all
    .slice(0, VERSIONS)
    .map((each) => [say(each.product), redactor.field('version', each.version), hosts(each.hosts)]);
  const columns: [Redacted, number][] = [
    [own`Product`, 18],
    [own`Version`, 27],
    [own`Hosts`, 55],
  ];
  const left = all.length - rows.length;
  return [...table(columns, rows), ...(left > 0 ? [note(own`And ${count(left)} more.`)] : [])];
}

export function cluster(context: ReportContext): Part {
  const { own } = context.words;
  const titles = { nodes: own`Nodes`, services: own`Services`, resources: own`Resources` };
  const rows = context.views.cluster?.rows;
  const exhibits = [
    ...CLUSTER_PARTS.flatMap((part) =>
      under(titles[part], statesOf(context, part, rows?.[part] ?? [])),
    ),
    ...under(own`Versions that differ`, rows ? versionsThatDiffer(context) : []),
  ];
  const introduction = own`This is the last state that the bundle shows. Where no trouble is seen, the logs that would show it may be missing.`;
  return {
    kind: 'cluster',
    title: own`State of the cluster`,
    prose: [paragraph(introduction)],
    exhibits: exhibits.length > 0 ? exhibits : [paragraph(own`No file tells of any state.`)],
  };
}

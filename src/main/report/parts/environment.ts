import type { Host } from '../../../shared/model.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import type { ReportContext } from '../material.ts';
import { note, paragraph, table, type Part } from '../model.ts';

const HOSTS_LISTED = 20;

function hostRow(
  { words, corpus }: ReportContext,
  { name, roles, versions, zone }: Host,
): Redacted[] {
  const { own, say, join, clock, redactor } = words;
  const software = Object.entries(versions).map(
    ([product, version]) => own`${say(product)} ${redactor.field('version', version)}`,
  );
  const spans = corpus.files.flatMap(({ host, span }) => (host === name && span ? [span] : []));
  const ends = spans.flatMap(({ from, to }) => [from, to]).sort((one, other) => one - other);
  const [first, last] = [ends[0], ends.at(-1)].map((time) =>
    time === undefined ? own`` : clock(time, 'UTC', 'yyyy-MM-dd HH:mm'),
  );
  return [
    redactor.host(name),
    join(roles.map(say), ', '),
    join(software, '\n'),
    say(zone ?? ''),
    first!,
    last!,
  ];
}

/** A column that the bundle fills for no host is left out. */
function hostTable(context: ReportContext, hosts: Host[]) {
  const { own } = context.words;
  const columns: [Redacted, number][] = [
    [own`Host`, 13],
    [own`Roles`, 17],
    [own`Software`, 22],
    [own`Time zone`, 16],
    [own`Logs from (UTC)`, 16],
    [own`Logs to (UTC)`, 16],
  ];
  const rows = hosts.map((host) => hostRow(context, host));
  const isFilled = (_: unknown, column: number) => rows.some((row) => row[column] !== '');
  return table(
    columns.filter(isFilled),
    rows.map((row) => row.filter(isFilled).map((cell) => cell || own`–`)),
  );
}

export function environment(context: ReportContext): Part {
  const { own, counted } = context.words;
  const involved = new Set([
    ...(context.incident?.hosts ?? []),
    ...context.findings.flatMap(({ hosts }) => hosts),
  ]);
  const rank = ({ name }: Host) => (involved.has(name) ? 0 : 1);
  const hosts = context.corpus.hosts.toSorted((one, other) => rank(one) - rank(other));
  const unlisted = hosts.length - HOSTS_LISTED;
  const rest = own`The bundle has ${counted(unlisted, own`further host`)}. Those that the findings name are listed first.`;
  return {
    kind: 'environment',
    title: own`Environment`,
    prose:
      hosts.length > 0 ? [] : [paragraph(own`The files do not say which hosts they are from.`)],
    exhibits: [
      ...hostTable(context, hosts.slice(0, HOSTS_LISTED)),
      ...(unlisted > 0 ? [note(rest)] : []),
    ],
  };
}

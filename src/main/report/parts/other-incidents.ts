import type { Incident } from '../../../shared/incidents.ts';
import { byName } from '../../../shared/natural-order.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { patternText } from '../../../shared/pattern.ts';
import { clipped } from '../cutting.ts';
import { distinct, type ReportContext } from '../material.ts';
import { note, paragraph, table, type Part } from '../model.ts';
import { borrowed } from '../telling.ts';

const ROWS = 15;
const HARMS_TOLD = 4;
const REASON_LENGTH = 200;
/** One of these is much like another. Two services or resources are two stories. */
const INTERCHANGEABLE = new Set(['host', 'node', 'job', 'allocation']);

/** Like incidents befell the same things in the same way, for the same reason, and ended alike. */
function folded({ diagnosis }: ReportContext): Incident[][] {
  const findings = new Map(diagnosis.findings.map((finding) => [finding.id, finding]));
  const likeness = ({ planned, state, harms, title, reason, findings: [best = ''] }: Incident) => {
    const cause = findings.get(best);
    const why = (cause?.title === reason && cause.rule) || patternText(reason ?? '');
    const what = harms.map(({ kind, state: harm, names }) =>
      [kind, harm, ...(INTERCHANGEABLE.has(kind) ? [] : names)].join(),
    );
    const message = harms.length > 0 || cause?.rule ? '' : patternText(title);
    return JSON.stringify([planned, state, why, what.sort(), message]);
  };
  return [...Map.groupBy(diagnosis.incidents.slice(1), likeness).values()];
}

/** When the first and the last of them began. */
function whenOf({ words: { own, clock } }: ReportContext, like: Incident[]): Redacted {
  const times = like.flatMap(({ span }) => span?.from ?? []).sort((one, other) => one - other);
  if (times.length === 0) return own`No time given`;
  const [first, last] = [times[0]!, times.at(-1)!].map((time) =>
    clock(time, 'UTC', 'yyyy-MM-dd HH:mm'),
  );
  return first === last ? first! : own`${first!} to ${last!}`;
}

function whatOf(context: ReportContext, like: Incident[]): Redacted {
  const { own, tell, join, hosts, counted, andMore } = context.words;
  const [incident] = like as [Incident];
  // What befell a machine is told first, however many services went with it.
  const harms = incident.harms.toSorted(
    (one, other) => Number(INTERCHANGEABLE.has(other.kind)) - Number(INTERCHANGEABLE.has(one.kind)),
  );
  const told = harms.slice(0, HARMS_TOLD).map(({ text }) => tell(text, incident));
  const what =
    told.length > 0
      ? [...told, ...andMore(harms, HARMS_TOLD)]
      : [borrowed(context, incident, incident.title) ?? own`Errors that were set aside`];
  const names = distinct(like.slice(1).flatMap((each) => each.hosts)).sort(byName);
  const where = names.length > 0 ? own`, on ${hosts(names)}` : own``;
  const more = counted(like.length - 1, own`more incident`);
  const repeats =
    like.length > 1 ? [own`(${more} like this${where}: ${whenOf(context, like.slice(1))})`] : [];
  return join([...what, ...repeats], '\n');
}

function rowOf(context: ReportContext, like: Incident[]): Redacted[] {
  const { own } = context.words;
  const [incident] = like as [Incident];
  const { planned, reason, state, title } = incident;
  const why = reason === null ? null : borrowed(context, incident, reason);
  const stated = why && reason === title ? own`See what happened` : why;
  const unstated = planned ? own`None given` : own`Not known`;
  return [
    whenOf(context, [incident]),
    whatOf(context, like),
    planned ? own`Yes` : own`No`,
    stated ? clipped(stated, REASON_LENGTH) : unstated,
    { open: own`Not over`, over: own`Over`, unknown: own`End not logged` }[state],
  ];
}

/** `60 other incidents (3 planned, 2 not over)`. */
export function tally({ words }: ReportContext, incidents: Incident[], noun: Redacted): Redacted {
  const { own, count, counted, join } = words;
  const planned = incidents.filter((incident) => incident.planned).length;
  const open = incidents.filter(({ state }) => state === 'open').length;
  const shares = [
    ...(planned > 0 ? [own`${count(planned)} planned`] : []),
    ...(open > 0 ? [own`${count(open)} not over`] : []),
  ];
  const all = counted(incidents.length, noun);
  return shares.length > 0 ? own`${all} (${join(shares, ', ')})` : all;
}

export function otherIncidents(context: ReportContext): Part {
  const { own } = context.words;
  const groups = folded(context);
  const left = groups.slice(ROWS).flat();
  const columns: [Redacted, number][] = [
    [own`Began (UTC)`, 18],
    [own`What happened`, 38],
    [own`Planned`, 9],
    [own`Reason`, 25],
    [own`State`, 10],
  ];
  const order = groups.length > 1 ? own` The most pressing come first.` : own``;
  const all = tally(context, groups.flat(), own`other incident`);
  const omitted = own`Left out of this table: ${tally(context, left, own`incident`)}.`;
  return {
    kind: 'other-incidents',
    title: own`Other incidents`,
    prose: [paragraph(own`The logs show ${all}.${order}`)],
    exhibits: [
      ...table(
        columns,
        groups.slice(0, ROWS).map((like) => rowOf(context, like)),
      ),
      ...(left.length > 0 ? [note(omitted)] : []),
    ],
  };
}

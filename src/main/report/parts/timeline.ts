import type { Incident } from '../../../shared/incidents.ts';
import type { Citation } from '../../../shared/model.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { HOUR, utcMs, type TimeRange, type UtcMs } from '../../../shared/time.ts';
import { lastNameIn } from '../cutting.ts';
import { distinct, findingsOfIncident, withEffects, type ReportContext } from '../material.ts';
import { paragraph, table, type Block, type Lane, type Part, type Timeline } from '../model.ts';
import { gistAt, numberOf, placeKey } from '../quote.ts';
import { titleOf } from '../telling.ts';
import { gridOver, shadesOf, slotAt, tickTimes, type Grid } from '../timeline-grid.ts';
import { offsetName } from '../wording.ts';

const EVENTS_LISTED = 24;
const LANES_DRAWN = 12;
/** Events further than this from the incident would squeeze it into one slot. */
const LEAST_REACH = 6 * HOUR;

interface Step {
  time: UtcMs | null;
  citation: Citation;
  text: Redacted;
}

type Moment = Step & { time: UtcMs };

const stepAt = (citation: Citation, text: Redacted): Step => ({
  time: citation.time,
  citation,
  text,
});

/** The incident's story, less the steps of findings that are not reported. */
function storyOf(context: ReportContext, incident: Incident): Step[] {
  const { own, tell } = context.words;
  const effects = context.findings.flatMap((finding) => withEffects(finding).slice(1));
  return incident.story.flatMap(({ role, time, citation, text, finding: id }): Step[] => {
    if (id === null) return [{ time, citation, text: tell(text, incident) }];
    const finding = context.findings.find((each) => each.id === id);
    if (!finding)
      return effects.some((each) => each.id === id) ? [stepAt(citation, tell(text, incident))] : [];
    const told = role === 'cause' ? titleOf(context, finding) : tell(text, incident);
    return [{ time, citation, text: own`${finding.label}: ${told}` }];
  });
}

/** The story, the findings that it does not tell, such as the engineer's own, and the pins. */
function momentsOf(context: ReportContext): Moment[] {
  const { incident, pins, words } = context;
  const findings = incident ? findingsOfIncident(context) : context.findings;
  const untold = findings.filter(({ id }) => !incident?.story.some((step) => step.finding === id));
  const steps = [
    ...(incident ? storyOf(context, incident) : []),
    ...untold.flatMap((finding) => {
      const text = words.own`${finding.label}: ${titleOf(context, finding)}`;
      return finding.evidence.slice(0, 1).map((citation) => stepAt(citation, text));
    }),
    ...pins.flatMap((pin) =>
      pin.kind === 'record' ? [stepAt(pin.citation, gistAt(context, pin.citation))] : [],
    ),
  ];
  return [...Map.groupBy(steps, ({ citation }) => placeKey(citation)).values()]
    .flatMap(([first]) => (first!.time === null ? [] : [{ ...first!, time: first!.time }]))
    .slice(0, EVENTS_LISTED)
    .sort((one, other) => one.time - other.time);
}

function periodDrawn({ incident, span }: ReportContext, moments: Moment[]): TimeRange | null {
  const core = incident?.span;
  if (!core) return moments[0] ? { from: moments[0].time, to: moments.at(-1)!.time } : span;
  const reach = Math.max(LEAST_REACH, core.to - core.from);
  const near = moments
    .map(({ time }) => time)
    .filter((time) => time >= core.from - reach && time <= core.to + reach);
  return { from: utcMs(Math.min(core.from, ...near)), to: utcMs(Math.max(core.to, ...near)) };
}

/** Events that share a slot share a mark, which bears the number of the first. */
function marksOf({ words: { own } }: ReportContext, grid: Grid, moments: Moment[], host: string) {
  const marks = moments.flatMap((moment, at) => {
    const slot = moment.citation.host === host ? slotAt(grid, moment.time) : undefined;
    return slot === undefined ? [] : [{ slot, label: own`${at + 1}` }];
  });
  return [...Map.groupBy(marks, ({ slot }) => slot).values()].map(([first]) => first!);
}

async function chartOf(context: ReportContext, grid: Grid, moments: Moment[]): Promise<Timeline[]> {
  const { own, say, clock, period, zone, redactor } = context.words;
  const known = distinct([
    ...moments.flatMap(({ citation }) => citation.host ?? []),
    ...(context.incident?.hosts ?? []),
    ...context.corpus.files.flatMap(({ host, span }) =>
      host !== null && span && span.to >= grid.from && span.from < grid.to ? host : [],
    ),
  ]);
  const hasLogs = (host: string) => context.corpus.files.some((file) => file.host === host);
  if (!known.some(hasLogs) && moments.every(({ citation }) => citation.host === null)) return [];
  const hosts = known.slice(0, LANES_DRAWN);
  const shades = await shadesOf(context.corpus, grid, hosts);
  const lanes = hosts.map((host): Lane => ({
    host: redactor.host(host),
    slots: shades.get(host)!,
    marks: marksOf(context, grid, moments, host),
  }));
  const axes = (zone === null ? ['UTC'] : ['UTC', zone]).map((name) => ({
    zone: say(offsetName(grid.from, name)),
    ticks: tickTimes(grid).map((time) => clock(time, name, grid.tickPattern)),
  }));
  const span = { from: grid.from, to: grid.to };
  const whose =
    known.length > hosts.length ? own`${hosts.length} of ${known.length} hosts` : own`these hosts`;
  const legend: Timeline['legend'] = [
    { shade: 'error', label: own`Errors` },
    { shade: 'warning', label: own`Warnings` },
    { shade: 'quiet', label: own`Neither` },
    { shade: 'uncovered', label: own`No log covers it` },
  ];
  const key =
    moments.length > 0
      ? own` A number marks an event in the table, or the first of several.`
      : own``;
  const description = own`What ${whose} logged ${period(span)}.${key}`;
  return [{ type: 'timeline', span, lanes, axes, legend, description }];
}

function eventTable(context: ReportContext, moments: Moment[]): Block[] {
  const { own, clock, zone, redactor } = context.words;
  const zones = zone === null ? ['UTC'] : ['UTC', zone];
  const hasHosts = moments.some(({ citation }) => citation.host !== null);
  const rows = moments.map(({ time, citation, text }, at) => {
    const { host, file, line } = citation;
    return [
      own`${at + 1}`,
      ...zones.map((name) => clock(time, name, "yyyy-MM-dd'\n'HH:mm:ss")),
      ...(hasHosts ? [host === null ? own`–` : redactor.host(host)] : []),
      text,
      numberOf(context, citation) ?? own`${lastNameIn(redactor.path(file))}, line ${line}`,
    ];
  });
  const local: [Redacted, number][] = zone === null ? [] : [[own`Local time`, 0.125]];
  const hosts: [Redacted, number][] = hasHosts ? [[own`Logged by`, 0.13]] : [];
  const columns: [Redacted, number][] = [
    [own`#`, 0.045],
    [own`UTC`, 0.125],
    ...local,
    ...hosts,
    [own`What happened`, 0.42],
    [own`Evidence`, 0.17],
  ];
  return table(columns, rows);
}

export async function timeline(context: ReportContext): Promise<Part> {
  const { own } = context.words;
  const moments = momentsOf(context);
  const period = periodDrawn(context, moments);
  const chart = period ? await chartOf(context, gridOver(period), moments) : [];
  const exhibits = [...chart, ...eventTable(context, moments)];
  const none = paragraph(own`No record can be placed on a host and in time.`);
  return {
    kind: 'timeline',
    title: own`Timeline`,
    prose: exhibits.length > 0 ? [] : [none],
    exhibits,
  };
}

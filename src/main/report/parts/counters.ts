import type { Bounds, CounterChart, CounterCharts } from '../../../shared/contract/counters.ts';
import { formatBounds } from '../../../shared/quantities.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import type { TimeRange } from '../../../shared/time.ts';
import { distanceFrom } from '../../workbench/counters/departure.ts';
import type { ReportContext } from '../material.ts';
import { SLOTS_A_TICK, note, paragraph, table } from '../model.ts';
import type { Block, Part, Shade, Timeline } from '../model.ts';
import { gridOver, slotAt, tickTimes, type Grid } from '../timeline-grid.ts';

const ROWS = 8;

/** A slot between two samples has the shade of the later, which sums up the time before it. */
function shadesOf({ runs, usual }: CounterChart, grid: Grid): Shade[] {
  const slots = Array<Shade>(tickTimes(grid).length * SLOTS_A_TICK).fill('uncovered');
  for (const run of runs) {
    for (const [at, [time, value]] of run.entries()) {
      const last = slotAt(grid, time)!;
      const first = at === 0 ? last : Math.min(last, slotAt(grid, run[at - 1]![0])! + 1);
      const isFar = usual !== null && distanceFrom(usual, value) > 1;
      if (isFar || slots[last] === 'uncovered')
        slots.fill(isFar ? 'warning' : 'quiet', first, last + 1);
    }
  }
  return slots;
}

function chartOf(
  { words, incident }: ReportContext,
  charts: CounterChart[],
  range: TimeRange,
): Timeline[] {
  if (!charts.some(({ usual }) => usual)) return [];
  const { own, clock, time } = words;
  const grid = gridOver(range);
  const began = incident!.span!.from;
  const marks = [{ slot: slotAt(grid, began)!, label: own`!` }];
  const lanes = charts.map((chart, at) => ({
    host: own`Counter ${at + 1}`,
    slots: shadesOf(chart, grid),
    marks: at === 0 ? marks : [],
  }));
  const ticks = tickTimes(grid).map((tick) => clock(tick, 'UTC', grid.tickPattern));
  const legend: Timeline['legend'] = [
    { shade: 'warning', label: own`Unusual` },
    { shade: 'quiet', label: own`Sampled` },
    { shade: 'uncovered', label: own`Not shown` },
  ];
  const description = own`When each counter lay far outside its usual range. The mark is the incident's start, at ${time(began)}.`;
  const span = { from: grid.from, to: grid.to };
  return [
    { type: 'timeline', span, lanes, axes: [{ zone: own`UTC`, ticks }], legend, description },
  ];
}

function exhibitsOf(
  context: ReportContext,
  { charts, count: all, range, covered }: CounterCharts,
): Block[] {
  const { own, say, count, period, redactor } = context.words;
  if (!range || !covered) return [paragraph(own`The bundle has no counters.`)];
  if (charts.length === 0) {
    return [
      paragraph(own`The counters were sampled ${period(covered)}, and not around the incident.`),
    ];
  }
  const shown = charts.slice(0, ROWS);
  const told = (bounds: Bounds | null) => (bounds ? say(formatBounds(bounds)) : own`–`);
  const rows = shown.map(({ host, name, usual, atIncident, bounds, departure }, at) => [
    own`${at + 1}`,
    host === null ? own`–` : redactor.host(host),
    say(name),
    told(usual),
    departure ? own`${told(atIncident)}, unusual` : told(atIncident),
    told(bounds),
  ]);
  const columns: [Redacted, number][] = [
    [own`#`, 4],
    [own`Host`, 12],
    [own`Counter`, 31],
    [own`Usual before`, 17],
    [own`As the incident began`, 19],
    [own`In the period`, 17],
  ];
  return [
    ...table(columns, rows),
    note(own`${count(shown.length)} of ${count(all)} counters, sampled ${period(range)}.`),
    ...chartOf(context, shown, range),
  ];
}

export function counters(context: ReportContext): Part {
  const { own } = context.words;
  const charts = context.views.counters;
  const introduction = own`Counters that left their usual range as the incident began come first. That may be a cause of it, an effect or neither.`;
  return {
    kind: 'counters',
    title: own`Counters`,
    prose: [paragraph(introduction)],
    exhibits: charts ? exhibitsOf(context, charts) : [],
  };
}

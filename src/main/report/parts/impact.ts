import type { Harm, Incident } from '../../../shared/incidents.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { distinct, findingsOfIncident, withEffects, type ReportContext } from '../material.ts';
import { bullets, note, paragraph, table, type Block, type Part, type Prose } from '../model.ts';

const HARMS_LISTED = 12;
const EFFECTS_LISTED = 12;

function harmRow(
  { words }: ReportContext,
  incident: Incident,
  { text, from, to }: Harm,
): Redacted[] {
  const { own, tell, clock, duration } = words;
  return [
    tell(text, incident),
    from === null ? own`No time given` : clock(from, 'UTC'),
    to === null ? own`Not logged` : clock(to, 'UTC'),
    from === null || to === null ? own`–` : duration(to - from),
  ];
}

function harmTable(context: ReportContext, incident: Incident): Block[] {
  const { own, count } = context.words;
  const columns: [Redacted, number][] = [
    [own`What happened`, 43],
    [own`From (UTC)`, 21],
    [own`Recovered (UTC)`, 21],
    [own`After`, 15],
  ];
  const rows = incident.harms
    .slice(0, HARMS_LISTED)
    .map((harm) => harmRow(context, incident, harm));
  const left = incident.harms.length - rows.length;
  return [...table(columns, rows), ...(left > 0 ? [note(own`And ${count(left)} more.`)] : [])];
}

function reach(
  { words: { own, hosts, count }, corpus }: ReportContext,
  incident: Incident,
): Redacted[] {
  const names = incident.hosts;
  if (names.length === 0) return [];
  const areBundled = names.every((name) => corpus.hostNamed(name) !== null);
  const share = own`: ${count(names.length)} of the ${count(corpus.hosts.length)} hosts in the bundle`;
  const isShare = areBundled && names.length < corpus.hosts.length;
  return [own`The incident involves ${hosts(names)}${isShare ? share : own``}.`];
}

function proseFor(context: ReportContext, incident: Incident): Prose[] {
  const { own, say, join, andMore } = context.words;
  const effects = distinct(
    findingsOfIncident(context)
      .flatMap((finding) => withEffects(finding).slice(1))
      .map(({ title }) => title),
  );
  const sentences = [
    ...reach(context, incident),
    ...(incident.harms.length > 0
      ? []
      : [own`The logs show errors, but not that a host or service was out of use.`]),
    ...(effects.length > 0 ? [own`These came with it:`] : []),
  ];
  return [
    ...(sentences.length > 0 ? [paragraph(join(sentences, ' '))] : []),
    ...bullets([...effects.slice(0, EFFECTS_LISTED).map(say), ...andMore(effects, EFFECTS_LISTED)]),
  ];
}

export function impact(context: ReportContext): Part {
  const { incident, words } = context;
  const none = words.own`These logs show no host, service or job that was harmed.`;
  return {
    kind: 'impact',
    title: words.own`Impact`,
    prose: incident ? proseFor(context, incident) : [paragraph(none)],
    exhibits: incident ? harmTable(context, incident) : [],
  };
}

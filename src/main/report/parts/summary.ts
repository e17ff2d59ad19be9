import type { Finding } from '../../../shared/findings.ts';
import { describeGaps } from '../../../shared/gaps.ts';
import type { Harm, Incident } from '../../../shared/incidents.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { gapsOf } from '../../search/gaps.ts';
import { sentence } from '../cutting.ts';
import {
  findingsOfIncident,
  isCause,
  type ReportContext,
  type NumberedFinding,
} from '../material.ts';
import { bullets, heading, paragraph, type Part, type Prose } from '../model.ts';
import { gistAt } from '../quote.ts';
import { borrowed, cited, titleOf } from '../telling.ts';
import { inferenceOf } from './findings.ts';
import { tally } from './other-incidents.ts';

const HARMS_TOLD = 4;

/** How far the logs that show the harm go on. */
function lastLogged({ corpus }: ReportContext, { story }: Incident): number {
  const ends = story
    .filter(({ role }) => role !== 'before')
    .flatMap(({ citation }) => corpus.fileAt(citation.file)?.span?.to ?? []);
  return Math.max(...ends);
}

/** When it began, where, and how long it went on. */
function course(context: ReportContext, incident: Incident): Redacted {
  const { own, time, duration, hosts } = context.words;
  const { span, state, title } = incident;
  const areNamed = incident.hosts.every((host) => title.includes(host));
  const where = areNamed ? own`` : own` It involved ${hosts(incident.hosts)}.`;
  if (!span) return own`The files do not say when this happened.${where}`;
  const began = own`It began at ${time(span.from)}`;
  const after = (end: number) => own`${duration(end - span.from)} later, at ${time(end)}`;
  if (state === 'over') return own`${began}, and ended ${after(span.to)}.${where}`;
  if (state === 'open') {
    const end = Math.max(span.to, lastLogged(context, incident));
    const when = end > span.from ? after(end) : own`which is at that time`;
    return own`${began}. It was not over when its log ended, ${when}.${where}`;
  }
  const last = span.to > span.from ? own`, and its last sign came ${after(span.to)}` : own``;
  return own`${began}${last}. The logs do not show whether it is over.${where}`;
}

function harmLine(
  { words }: ReportContext,
  incident: Incident,
  { text, from, to }: Harm,
): Redacted {
  const { own, tell, duration } = words;
  const what = sentence(tell(text, incident));
  return from === null || to === null ? what : own`${what} Recovery took ${duration(to - from)}.`;
}

function whatHappened(context: ReportContext, incident: Incident): Prose[] {
  const { own, tell, join, andMore } = context.words;
  const { harms, story, title } = incident;
  // The heading is one of them, and is told again only to say how long it lasted.
  const more = harms.filter(({ text, to }) => text !== title || (to !== null && harms.length > 1));
  const told = more.slice(0, HARMS_TOLD).map((harm) => harmLine(context, incident, harm));
  const before = story.flatMap(({ role, text }) => (role === 'before' ? tell(text, incident) : []));
  return [
    heading(borrowed(context, incident, title) ?? own`Errors in the logs`),
    paragraph(course(context, incident)),
    ...bullets([...told, ...andMore(more, HARMS_TOLD)]),
    ...(before.length > 0 ? [paragraph(own`Shortly before: ${join(before, '; ')}.`)] : []),
  ];
}

function certainty(
  { words: { own } }: ReportContext,
  { confidence, verdict, rule }: Finding,
): Redacted {
  if (verdict === 'confirmed') return own`The engineer has confirmed this finding.`;
  if (rule === null) return own`This is the engineer’s own finding.`;
  return {
    high: own`Confidence in this finding is high.`,
    medium: own`Confidence is medium: this is the likely explanation, and it should be confirmed before anything is changed.`,
    low: own`Confidence is low: this is one possible explanation, and the logs do not prove it.`,
  }[confidence];
}

function ofCause(context: ReportContext, incident: Incident, cause: NumberedFinding): Prose[] {
  const { own, join } = context.words;
  const title = titleOf(context, cause);
  const isHeadline = title === borrowed(context, incident, incident.title);
  const account = [...(isHeadline ? [] : [sentence(title)]), ...inferenceOf(context, cause)];
  const quotes = cause.evidence
    .slice(0, 1)
    .map((citation) => gistAt(context, citation))
    .filter((gist) => !account.some((text) => text.includes(gist)));
  const isSure = cause.verdict === 'confirmed' || cause.confidence === 'high';
  const doubted = cause.confidence === 'low' ? own`A possible cause` : own`The likely cause`;
  return [
    heading(isSure ? own`The cause` : doubted),
    ...(account.length > 0 ? [paragraph(join(account, ' '))] : []),
    ...quotes.map((gist) => paragraph(own`The bundle shows: “${gist}”`)),
    paragraph(own`${certainty(context, cause)} See ${cause.label}.`),
  ];
}

function reasonGiven(context: ReportContext, incident: Incident): Redacted[] {
  const isOfFinding = context.diagnosis.findings.some(({ title }) => title === incident.reason);
  if (incident.reason === null || isOfFinding) return [];
  const { own, tell } = context.words;
  return [own`The reason given in the logs is “${tell(incident.reason, incident)}”.`];
}

function whyItHappened(
  context: ReportContext,
  incident: Incident,
  main?: NumberedFinding,
): Prose[] {
  const { own, join } = context.words;
  if (main && isCause(main)) return ofCause(context, incident, main);
  if (main?.kind === 'advisory') {
    const account = [...inferenceOf(context, main), own`See ${main.label}.`];
    return [heading(own`This is an advisory`), paragraph(join(account, ' '))];
  }
  const given = reasonGiven(context, incident);
  if (incident.planned) {
    return [paragraph(join([own`This was planned: an operator asked for it.`, ...given], ' '))];
  }
  if (!main) return [paragraph(join([own`This report names no cause.`, ...given], ' '))];
  const unusual = incident.story.find(
    ({ role, finding }) => role === 'lead' && finding === main.id,
  );
  const lead = unusual
    ? own`The most unusual message of that time is “${gistAt(context, unusual.citation)}”. Nothing proves that it is the cause.`
    : own`The logs show what happened, but not why.`;
  return [
    heading(own`The cause has not been established`),
    paragraph(join([...given, lead, own`See ${main.label}.`], ' ')),
  ];
}

/** A lead may be a failure that left no other trace. */
function noFailure(context: ReportContext): Prose[] {
  const { own } = context.words;
  const hasLeads = context.diagnosis.findings.some(
    (finding) => finding.kind === 'lead' && finding.verdict !== 'dismissed',
  );
  return [
    heading(
      hasLeads ? own`No cause was found in these logs` : own`No failure was found in these logs`,
    ),
    paragraph(
      own`That does not prove the system healthy: a fault may lie in a log, or at a time, that the bundle does not cover.`,
    ),
  ];
}

function basis({ words, corpus, span }: ReportContext): Redacted {
  const { own, say, counted, period } = words;
  const { files, hosts } = corpus;
  const gaps = describeGaps(gapsOf(corpus));
  const read = files.filter(({ status }) => status !== 'skipped');
  const records = read.reduce((sum, file) => sum + file.records, 0);
  const amount = own`${counted(records, own`record`)} in ${counted(read.length, own`file`)}`;
  const from = hosts.length > 0 ? own` from ${counted(hosts.length, own`host`)}` : own``;
  const logged = span ? own`, logged ${period(span)}` : own``;
  return own`This report rests on ${amount}${from}${logged}.${say(gaps ? ` ${gaps}` : '')}`;
}

function mentionOf(context: ReportContext, finding: NumberedFinding): Redacted {
  const { own } = context.words;
  const named = cited(context, finding);
  if (finding.noLongerFound) return own`${named} It is no longer found.`;
  const isElsewhere = finding.incident !== null && finding.incident !== context.incident?.id;
  return isElsewhere ? own`${named} This is of another incident.` : named;
}

export function summary(context: ReportContext): Part {
  const { own } = context.words;
  const { incident, diagnosis } = context;
  const ofIncident = findingsOfIncident(context);
  const main = ofIncident.find(isCause) ?? ofIncident[0];
  const others = context.findings.filter((finding) => finding !== main);
  const rest = diagnosis.incidents.slice(1);
  const isQuiet =
    diagnosis.incidents.every(({ planned }) => planned) &&
    !others.some(({ verdict }) => verdict === 'confirmed');
  const closing = [
    ...(others.length > 0 ? [paragraph(own`Also reported:`)] : []),
    ...bullets(others.map((finding) => mentionOf(context, finding))),
    ...(rest.length > 0
      ? [paragraph(own`The logs show ${tally(context, rest, own`other incident`)}.`)]
      : []),
    paragraph(basis(context)),
  ];
  const opening = [
    ...(isQuiet ? noFailure(context) : []),
    ...(incident
      ? [...whatHappened(context, incident), ...whyItHappened(context, incident, main)]
      : []),
  ];
  return {
    kind: 'summary',
    title: own`Summary`,
    prose: [
      ...opening,
      ...(opening.length > 0 ? [heading(own`The rest of the logs`)] : []),
      ...closing,
    ],
    exhibits: [],
  };
}

import type { Finding } from '../../../shared/findings.ts';
import type { Citation } from '../../../shared/model.ts';
import type { Pin } from '../../../shared/pins.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { patternText } from '../../../shared/pattern.ts';
import { linesOf } from '../cutting.ts';
import { isCause, withEffects, type ReportContext, type NumberedFinding } from '../material.ts';
import { bullets, note, paragraph, under } from '../model.ts';
import type { Block, Part, Prose } from '../model.ts';
import { numberOf, placeKey, quote } from '../quote.ts';
import { incidentOf, lineOf, titleOf } from '../telling.ts';

const QUOTED = { cause: 10, lead: 5, advisory: 3, effects: 4 };
const QUOTED_OF_A_PATTERN = 3;
const FILES_LISTED = 8;

/** A log repeats itself, and a reader learns nothing from the fourth time. Settings have no time. */
function withFewRepeats(evidence: Citation[]): Citation[] {
  const timed = evidence.filter(({ time }) => time !== null);
  const alike = [...Map.groupBy(timed, ({ text }) => patternText(text)).values()];
  const repeats = new Set(alike.flatMap((citations) => citations.slice(QUOTED_OF_A_PATTERN)));
  return evidence.filter((citation) => !repeats.has(citation));
}

/** The best citations and one for each of the first effects. All that the engineer chose. */
export function quotedFor(finding: Finding): Citation[] {
  const isOwn = finding.kind === 'cause' && finding.rule === null;
  const effects = withEffects(finding).slice(1, 1 + QUOTED.effects);
  const citations = [
    ...(isOwn ? finding.evidence : withFewRepeats(finding.evidence).slice(0, QUOTED[finding.kind])),
    ...effects.flatMap(({ evidence }) => evidence.slice(0, 1)),
  ];
  return [...new Map(citations.map((citation) => [placeKey(citation), citation])).values()];
}

function standingOf({ words: { own, join } }: ReportContext, finding: Finding): Redacted {
  const severity = { critical: own`Critical`, warning: own`Warning`, info: own`For information` };
  const confidence = { high: own`high`, medium: own`medium`, low: own`low` }[finding.confidence];
  const isConfirmed = finding.verdict === 'confirmed';
  const confirmed = isConfirmed ? [own`Confirmed by the engineer`] : [];
  if (finding.noLongerFound) return join([own`No longer found`, ...confirmed], ' · ');
  const known =
    finding.rule === null ? own`Written by the engineer` : own`Confidence: ${confidence}`;
  const unproven = isConfirmed ? [] : [own`Not a proven cause`];
  const basis = finding.kind === 'lead' ? unproven : [known];
  return join([severity[finding.severity], ...basis, ...confirmed], ' · ');
}

/** What a lead infers is that nothing explains it, which the engineer's word has overtaken. */
export function inferenceOf({ words: { voiceOf } }: ReportContext, finding: Finding): Redacted[] {
  const isOvertaken = finding.kind === 'lead' && isCause(finding);
  return isOvertaken ? [] : linesOf(voiceOf(finding)(finding.inferred));
}

function explanationOf(context: ReportContext, finding: Finding): Prose[] {
  const { own, tellOf, lines } = context.words;
  const observed = finding.observed
    .split('\n')
    .flatMap((line) => linesOf(lineOf(context, finding, line)));
  const effects = withEffects(finding)
    .slice(1)
    .map((effect) =>
      tellOf(effect.note ? `${effect.title}. ${effect.note}` : effect.title, effect),
    );
  return [
    ...under(own`Observed`, bullets(observed)),
    ...under(own`Inferred`, inferenceOf(context, finding).map(paragraph)),
    ...under(own`Effects`, bullets(effects)),
    ...under(own`Engineer’s note`, lines(finding.note).map(paragraph)),
  ];
}

/** What the reader must know to weigh it: that it is of another incident, or was judged as another. */
function remarksOn(context: ReportContext, finding: Finding): Redacted[] {
  const { own, say, time } = context.words;
  const incident = incidentOf(context, finding);
  const began = incident?.span ? own`, which began at ${time(incident.span.from)}` : own``;
  const { movedFrom } = finding;
  return [
    ...(incident && incident !== context.incident
      ? [own`This is of another incident${began}.`]
      : []),
    ...(movedFrom === null
      ? []
      : [own`The engineer judged this evidence under an earlier title: “${say(movedFrom)}”.`]),
  ];
}

export function findingPart(context: ReportContext, finding: NumberedFinding): Part {
  const { own, say, join, counted, redactor } = context.words;
  const { kind, rule, severity, confidence, span, sources } = finding;
  const rest = finding.evidence.filter((citation) => numberOf(context, citation) === null);
  const isHere = new Set(finding.quoted.map(placeKey));
  const above = quotedFor(finding)
    .filter((citation) => !isHere.has(placeKey(citation)))
    .flatMap((citation) => numberOf(context, citation) ?? []);
  const unquoted = rest.filter((citation) => !isHere.has(placeKey(citation))).length;
  const notes = [
    ...(above.length > 0 ? [own`It rests on Evidence ${join(above, ', ')}, quoted above.`] : []),
    ...(unquoted > 0 ? [own`Cited but not quoted here: ${counted(unquoted, own`record`)}.`] : []),
    ...(sources.length > 0 ? [own`Further reading: ${join(sources.map(say), ' · ')}`] : []),
  ];
  const quotes = finding.quoted.map((each, at) =>
    quote(context, each, own`${finding.number}.${at + 1}`),
  );
  return {
    kind: 'finding',
    title: titleOf(context, finding),
    standing: standingOf(context, finding),
    finding: {
      kind,
      rule: rule === null ? null : say(rule),
      severity,
      confidence,
      confirmed: finding.verdict === 'confirmed',
      hosts: finding.hosts.map((host) => redactor.host(host)),
      span,
    },
    prose: explanationOf(context, finding),
    exhibits: [
      ...remarksOn(context, finding).map(note),
      ...under(own`Evidence`, quotes),
      ...notes.map(note),
    ],
  };
}

function pinBlocks(context: ReportContext, pin: Pin, number: Redacted): Block[] {
  const { own, say, lines, period, counted, andMore, redactor } = context.words;
  const remarks = lines(pin.note).map(paragraph);
  if (pin.kind === 'record') return [quote(context, pin.citation, number), ...remarks];
  const when = pin.period ? own` ${period(pin.period)}` : own``;
  const files = pin.files.slice(0, FILES_LISTED).map((file) => redactor.path(file));
  return [
    paragraph(
      own`Evidence ${number}, of absence: the search “${say(pin.query)}” found no record${when} in ${counted(pin.files.length, own`file`)}:`,
    ),
    ...bullets([...files, ...andMore(pin.files, FILES_LISTED)]),
    ...remarks,
  ];
}

export function pinsPart(context: ReportContext): Part {
  const { own } = context.words;
  return {
    kind: 'pins',
    title: own`Evidence chosen by the engineer`,
    prose: [],
    exhibits: context.pins.flatMap((pin, at) => pinBlocks(context, pin, own`P${at + 1}`)),
  };
}

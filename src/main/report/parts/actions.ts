import type { Redacted } from '../../../shared/redaction.ts';
import { isStep, proseOf } from '../cutting.ts';
import { isCause, type ReportContext, type NumberedFinding } from '../material.ts';
import { bullets, paragraph, steps, under, type Part, type Prose } from '../model.ts';
import { incidentOf, titleOf } from '../telling.ts';

/** Where the engineer has numbered the steps, a line between two of them is none. */
const numbered = ({ words }: ReportContext, lines: Redacted[]) =>
  lines.some(isStep) ? proseOf(words.join(lines, '\n')) : steps(lines);

function remedy(context: ReportContext, cause: NumberedFinding): Prose[] {
  const { own, voiceOf } = context.words;
  return under(own`${cause.label}: ${titleOf(context, cause)}`, [
    ...numbered(context, cause.actions.map(voiceOf(cause))),
    ...(cause.verify.length > 0 ? [paragraph(own`To verify the fix:`)] : []),
    ...bullets(cause.verify.map(voiceOf(cause))),
  ]);
}

/** The last that was done before it, where the report lists that. A boot says nothing of what differs. */
function changeBefore(context: ReportContext, lead: NumberedFinding) {
  if (incidentOf(context, lead) !== context.incident) return undefined;
  if (context.composition.edits.changes?.included === false) return undefined;
  return context.incident?.changes.find(
    ({ kind, from }) => kind !== 'boot' && from <= (lead.span?.from ?? 0),
  );
}

/** A lead's own actions are searches for the engineer, which the reader cannot run. */
function inquiries(context: ReportContext, leads: NumberedFinding[]): Prose[] {
  if (leads.length === 0) return [];
  const { own, say, hosts, time } = context.words;
  const questions = leads.map((lead) => {
    const { label, hosts: names, span } = lead;
    const change = changeBefore(context, lead);
    if (change) {
      return own`${label}: find out whether this change, at ${time(change.from)}, led to it: ${say(change.text)}.`;
    }
    const where = names.length > 0 ? own` on ${hosts(names)}` : own``;
    const when = span ? time(span.from) : own`it was first logged`;
    return own`${label}: find out what was done or changed${where} shortly before ${when}.`;
  });
  return under(own`What to find out`, [
    ...(leads.some(isCause)
      ? []
      : [paragraph(own`No change to the system is recommended on a lead alone.`)]),
    ...bullets(questions),
  ]);
}

export function actions(context: ReportContext): Part {
  const { own } = context.words;
  const findings = context.findings.filter(({ noLongerFound }) => !noLongerFound);
  const causes = findings.filter(({ kind }) => kind !== 'lead');
  const leads = findings.filter(({ kind }) => kind === 'lead');
  const prose = [
    ...causes.flatMap((cause) => remedy(context, cause)),
    ...inquiries(context, leads),
  ];
  const none = paragraph(own`No change to the system is recommended on this evidence.`);
  return {
    kind: 'actions',
    title: own`Actions, and how to verify them`,
    prose: prose.length > 0 ? prose : [none],
    exhibits: [],
  };
}

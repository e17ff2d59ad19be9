// The diagnosis's words for an incident and its findings, as the engineer's edits leave them.
import type { Finding } from '../../shared/findings.ts';
import type { Incident } from '../../shared/incidents.ts';
import type { Redacted } from '../../shared/redaction.ts';
import { sentence } from './cutting.ts';
import { partIdOf } from './edits.ts';
import type { ReportContext, NumberedFinding } from './material.ts';

export const incidentOf = ({ diagnosis }: ReportContext, finding: Finding) =>
  diagnosis.incidents.find(({ id }) => id === finding.incident);

/** A line of a finding. One that states a harm is known to name hosts. */
export function lineOf(context: ReportContext, finding: Finding, line: string): Redacted {
  const incident = incidentOf(context, finding);
  const statesHarm = incident?.harms.some(({ text }) => line.startsWith(text));
  return incident && statesHarm
    ? context.words.tell(line, incident)
    : context.words.tellOf(line, finding);
}

export const titleOf = (context: ReportContext, finding: Finding) =>
  lineOf(context, finding, finding.title);

/** `Finding 2: The disk is full.` */
export const cited = (context: ReportContext, finding: NumberedFinding) =>
  sentence(context.words.own`${finding.label}: ${titleOf(context, finding)}`);

export const isDropped = ({ composition }: ReportContext, { id, verdict }: Finding) =>
  verdict === 'dismissed' || composition.edits[partIdOf(id)]?.included === false;

/** An incident borrows its title and its reason from findings. Null where that one was dropped. */
export function borrowed(
  context: ReportContext,
  incident: Incident,
  text: string,
): Redacted | null {
  const isHarm = incident.harms.some((harm) => harm.text === text);
  const source = context.diagnosis.findings.find(
    (finding) => finding.incident === incident.id && finding.title === text,
  );
  if (isHarm || !source) return context.words.tell(text, incident);
  if (isDropped(context, source)) return null;
  const title = context.composition.edits[partIdOf(source.id)]?.title ?? text;
  return titleOf(context, { ...source, title });
}

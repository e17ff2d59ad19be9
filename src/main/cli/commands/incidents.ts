import type { Command } from 'commander';
import { Complaint } from '../../../shared/contract/diagnosis.ts';
import { UserError } from '../../../shared/errors.ts';
import type { Incident } from '../../../shared/incidents.ts';
import { readTime } from '../../../shared/query/read-time.ts';
import { changeOnHosts, howLongBefore } from '../../diagnose/what-changed.ts';
import { formatPeriod, formatTime } from '../../diagnose/wording.ts';
import { conclusionOf, diagnosisOf } from '../../engine/diagnosis/diagnosis.ts';
import { diagnosisHandlers } from '../../engine/handlers/diagnosis.ts';
import type { OpenCase } from '../../engine/case/open-case.ts';
import { timeContext } from '../../engine/search/searching.ts';
import { print, printJson, section, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';

export type ComplaintFlags = CaseFlags & Partial<Complaint>;

interface IncidentFlags extends ComplaintFlags {
  why?: boolean;
  choose?: string;
  split?: string;
  at?: string;
  merge?: string[];
  regroup?: boolean;
}

const NO_INCIDENTS = 'No incidents. That does not show that the cluster is healthy.';

export const complaintCommand = (program: Command, name: string, description: string) =>
  caseCommand(program, name, description)
    .option(
      '--symptom <text>',
      'what the customer reports; the complaint stays until another is given',
    )
    .option('--time <time>', 'when it happened; an empty one clears the complaint')
    .option('--host <host>', 'the host that it concerns')
    .option('--job <id>', 'the job that it concerns');

export const hasComplaint = ({ symptom, time, host, job }: ComplaintFlags) =>
  (symptom ?? time ?? host ?? job) !== undefined;

export function takeComplaint(flags: ComplaintFlags, openCase: OpenCase): void {
  if (hasComplaint(flags))
    diagnosisHandlers['diagnosis.setComplaint'](Complaint.parse(flags), openCase);
}

export function incidentHeading({ title, state, planned, span, chosen }: Incident): string {
  const standing = [state, planned && 'planned', chosen && 'chosen'].filter(Boolean).join(', ');
  return `${title} [${standing}]${span ? `, ${formatPeriod(span)}` : ''}`;
}

function describeIncident(incident: Incident, at: number, flags: IncidentFlags): string {
  const story = incident.story.map(
    ({ time, role, text }) => `${time === null ? 'No time' : formatTime(time)}  ${role}: ${text}`,
  );
  const changes = incident.changes.map(
    (change) => `${formatTime(change.from)}  ${howLongBefore(change)}: ${changeOnHosts(change)}`,
  );
  return [
    `${at + 1}. ${incidentHeading(incident)}`,
    ...section('Reason', [incident.reason ?? '']),
    ...section('Story', at === 0 || flags.why ? story : []),
    ...section('What changed', at === 0 || flags.why ? changes : []),
    ...section('Why it ranks here', flags.why ? incident.why : []),
  ].join('\n');
}

/** An incident is given by its number in the list, or by its id. */
async function idsOf(openCase: OpenCase, given: readonly string[]): Promise<string[]> {
  const { incidents } = await conclusionOf(openCase);
  return given.map((name) => incidents[Number(name) - 1]?.id ?? name);
}

async function correct({ choose, split, at, merge, regroup }: IncidentFlags, openCase: OpenCase) {
  if (regroup) diagnosisHandlers['incident.regroup'](undefined, openCase);
  if (choose !== undefined) {
    const [id = null] = await idsOf(openCase, choose === '' ? [] : [choose]);
    await diagnosisHandlers['incident.choose']({ id }, openCase);
  }
  if (split !== undefined) {
    const [id] = await idsOf(openCase, [split]);
    const { time } = readTime(at!, timeContext(openCase));
    await diagnosisHandlers['incident.split']({ id: id!, time }, openCase);
  }
  if (merge) {
    if (merge.length < 2) throw new UserError('Name at least two incidents to merge.');
    await diagnosisHandlers['incident.merge']({ ids: await idsOf(openCase, merge) }, openCase);
  }
}

export function addIncidents(program: Command): void {
  complaintCommand(program, 'incidents', 'list the incidents, best first')
    .option('--why', 'tell the story of each, and why it ranks where it does')
    .option(
      '--choose <incident>',
      'put this one first, by its number or id; an empty one undoes that',
    )
    .option('--split <incident>', 'split this one in two, --at a time')
    .option('--at <time>', 'when the second part begins')
    .option('--merge <incidents...>', 'make these one')
    .option('--regroup', 'take back all splits and merges')
    .action((flags: IncidentFlags, command: Command) => {
      const { choose, split, at, merge, regroup } = flags;
      const changes = [choose, split, merge, regroup].filter((each) => each !== undefined).length;
      if ((split === undefined) !== (at === undefined))
        command.error('error: give --split and --at together');
      if (changes + Number(hasComplaint(flags)) > 1)
        command.error('error: each change renumbers the list, so make one at a time');
      return withCase(
        flags,
        { readOnly: changes === 0 && !hasComplaint(flags) },
        async (openCase) => {
          takeComplaint(flags, openCase);
          await correct(flags, openCase);
          const { incidents, warnings } = await diagnosisOf(openCase);
          for (const warning of warnings) warn(warning);
          if (flags.json) return printJson(incidents);
          const described = incidents.map((incident, place) =>
            describeIncident(incident, place, flags),
          );
          await print(described.join('\n\n') || NO_INCIDENTS);
        },
      );
    });
}

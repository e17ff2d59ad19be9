import { Option, type Command } from 'commander';
import {
  isInHand,
  resultOf,
  type Checklist,
  type ChecklistStep,
  type SetAside,
  type StepAnswer,
  type StepResult,
} from '../../../shared/checklists.ts';
import type { Conclusion, Finding } from '../../../shared/findings.ts';
import { excerpt } from '../../diagnose/wording.ts';
import { checklistOf, checklistsOf, diagnosisOf } from '../../engine/diagnosis/diagnosis.ts';
import { diagnosisHandlers } from '../../engine/handlers/diagnosis.ts';
import { print, printJson, section, table, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';
import {
  addIncidents,
  complaintCommand,
  hasComplaint,
  incidentHeading,
  takeComplaint,
  type ComplaintFlags,
} from './incidents.ts';

const CITATIONS_SHOWN = 3;
const NO_FINDINGS = 'No findings. That does not show that the cluster is healthy.';

const effectLines = ({ effects }: Finding): string[] =>
  effects.flatMap((effect) => [effect.title, ...effectLines(effect).map((line) => `  ${line}`)]);

function describeFinding(finding: Finding, at: number): string {
  const { kind, severity, confidence, verdict, noLongerFound, movedFrom } = finding;
  const standing = [
    kind,
    severity,
    kind === 'cause' && `${confidence} confidence`,
    verdict,
    noLongerFound && 'no longer found',
  ];
  const citations = finding.evidence.slice(0, CITATIONS_SHOWN);
  return [
    `${at + 1}. ${finding.title} [${standing.filter(Boolean).join(', ')}]`,
    ...section('Note', [finding.note, movedFrom ? `This was said of “${movedFrom}”.` : '']),
    ...section('Observed', [finding.observed]),
    ...section('Times', finding.timeNotes),
    ...section('Inferred', [finding.inferred]),
    ...section('Effects', effectLines(finding)),
    ...section('To do', finding.actions),
    ...section('Verify', finding.verify),
    ...section(
      'Evidence',
      citations.map(({ file, line, text }) => `${file}:${line}: ${excerpt(text)}`),
    ),
    ...section('Checklists', finding.checklists),
  ].join('\n');
}

/** Each incident's findings under its heading. */
export function describeFindings({ incidents, findings }: Conclusion) {
  const headings = new Map(
    incidents.map((incident) => [incident.id, `Incident: ${incidentHeading(incident)}`]),
  );
  const paragraphs = findings.flatMap((finding, at) => {
    const isFirstOfIncident = at === 0 || findings[at - 1]!.incident !== finding.incident;
    const heading = finding.incident === null ? 'Of no incident' : headings.get(finding.incident)!;
    return [...(isFirstOfIncident ? [heading] : []), describeFinding(finding, at)];
  });
  return paragraphs.join('\n\n') || NO_FINDINGS;
}

const RESULTS: Record<StepResult, string> = {
  pass: 'pass',
  fail: 'fail',
  'cannot-tell': 'cannot-tell',
  'no-sign': 'no sign in the logs',
  'set-aside': 'matches set aside',
};

const describeAside = ({ text, citation }: SetAside) =>
  citation ? `${text} See ${citation.file}:${citation.line}` : text;

function describeStep(step: ChecklistStep): string {
  const result = resultOf(step);
  const state = step.reached ? (result ? RESULTS[result] : 'ask') : 'skipped';
  const heading = `[${state}] ${step.title} (${step.id})`;
  if (!step.reached) return heading;
  return [
    heading,
    ...section('From the bundle', [step.fromBundle?.detail ?? '']),
    ...section('Set aside', step.fromBundle?.setAside.map(describeAside) ?? []),
    ...section('Run', state === 'pass' || state === 'fail' ? [] : [step.command ?? '']),
    ...section('Collect', step.collect),
    ...section('Advice', [step.advice ?? '']),
    ...section('Note', [step.note]),
  ].join('\n');
}

const describeChecklist = ({ title, steps }: Checklist) =>
  [title, ...steps.map(describeStep)].join('\n');

function addFindings(program: Command) {
  complaintCommand(
    program,
    'findings',
    "print each incident's causes and leads, then the advisories",
  ).action((flags: ComplaintFlags) => {
    return withCase(flags, { readOnly: !hasComplaint(flags) }, async (openCase) => {
      takeComplaint(flags, openCase);
      const { incidents, findings, collectNext, warnings } = await diagnosisOf(openCase);
      for (const warning of warnings) warn(warning);
      if (flags.json) return printJson(findings);
      await print(describeFindings({ incidents, findings }));
      if (collectNext.length > 0)
        await print(`\nWhat to collect next\n- ${collectNext.join('\n- ')}`);
    });
  });
}

interface ChecklistFlags extends CaseFlags {
  step?: string;
  answer?: StepAnswer;
  note?: string;
}

function addChecklist(program: Command) {
  caseCommand(program, 'checklist', 'list the checklists, print one, or answer one of its steps')
    .argument('[id]')
    .option('--step <id>', 'the step to answer')
    .addOption(new Option('--answer <answer>').choices(['pass', 'fail', 'cannot-tell']))
    .option('--note <text>', 'a note on the step')
    .action((id: string | undefined, flags: ChecklistFlags, command: Command) => {
      const answering = (flags.answer ?? flags.note) !== undefined;
      if (answering && !(id && flags.step))
        command.error('error: name the checklist and its --step');
      return withCase(flags, { readOnly: !answering }, async (openCase) => {
        if (answering) {
          const { answer, note } = flags;
          const change = { ...(answer && { answer }), ...(note !== undefined && { note }) };
          diagnosisHandlers['checklist.answer'](
            { checklist: id!, step: flags.step!, ...change },
            openCase,
          );
        }
        const checklists = id
          ? [await checklistOf(openCase, id)]
          : await checklistsOf(openCase, { readAll: flags.json });
        if (flags.json) return printJson(checklists);
        const inHand = checklists.filter((each) => id || isInHand(each));
        for (const checklist of inHand) await print(`${describeChecklist(checklist)}\n`);
        if (!id) await print(table(checklists.map((each) => [each.id, each.title])));
      });
    });
}

export function addDiagnosis(program: Command): void {
  addIncidents(program);
  addFindings(program);
  addChecklist(program);
}

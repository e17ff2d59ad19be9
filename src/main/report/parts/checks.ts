import {
  answerOf,
  resultOf,
  type Checklist,
  type ChecklistStep,
} from '../../../shared/checklists.ts';
import type { Citation } from '../../../shared/model.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { distinct, type ReportContext } from '../material.ts';
import { bullets, paragraph, table, type Part } from '../model.ts';

/** A step that a branch passes by still counts where the engineer has worked on it. */
export const stepsTaken = ({ steps }: Checklist) =>
  steps.filter(({ reached, answer, note }) => reached || answer !== null || note !== '');

export const stepsAnswered = (checklist: Checklist) =>
  stepsTaken(checklist).filter((step) => answerOf(step) !== null);

function basisOf({ words }: ReportContext, step: ChecklistStep): Redacted[] {
  const { own, say, advise, lines, redactor } = words;
  const { fromBundle, answer, note, advice, collect, command } = step;
  const isOverruled = answer !== null && answer !== fromBundle?.answer;
  const said = isOverruled ? null : fromBundle;
  const see = ({ file, line }: Citation) => own`See ${redactor.path(file)}, line ${line}.`;
  const needsCommand = answerOf(step) === 'cannot-tell' && collect.length === 0;
  return [
    ...(answer === null ? [] : [own`Answered by the engineer.`]),
    ...lines(note),
    ...lines(said?.detail ?? ''),
    ...(said?.evidence ?? []).slice(0, 1).map(see),
    ...(said?.setAside ?? []).map(({ text, citation }) =>
      citation ? own`${say(text)} ${see(citation)}` : say(text),
    ),
    ...collect.map((request) => own`Needed: ${advise(request)}`),
    ...(needsCommand && command !== null ? [own`Run: ${advise(command.trim())}`] : []),
    // Where the bundle answers, the finding's own actions are more exact than the step's advice.
    ...(advice !== null && answer === 'fail' ? [advise(advice)] : []),
  ];
}

export function checklistPart(context: ReportContext, checklist: Checklist): Part {
  const { own, say, join } = context.words;
  const results = {
    pass: own`Passed`,
    fail: own`Failed`,
    'cannot-tell': own`Cannot tell`,
    'no-sign': own`No sign in the logs`,
    'set-aside': own`Matches set aside`,
    open: own`Not checked`,
  };
  const shown = checklist.started ? stepsTaken(checklist) : stepsAnswered(checklist);
  const rows = shown.map((step) => [
    say(step.title),
    results[resultOf(step) ?? 'open'],
    join(basisOf(context, step), '\n') || own`–`,
  ]);
  const columns: [Redacted, number][] = [
    [own`Check`, 0.3],
    [own`Result`, 0.14],
    [own`Basis`, 0.56],
  ];
  return {
    kind: 'checklist',
    title: own`Checklist: ${say(checklist.title)}`,
    prose: rows.length > 0 ? [] : [paragraph(own`No step has been answered.`)],
    exhibits: table(columns, rows),
  };
}

export function ruledOut({
  words: { own, say, counted },
  checklists,
  diagnosis,
}: ReportContext): Part {
  const taken = checklists.flatMap(stepsTaken);
  const passed = taken.filter((step) => resultOf(step) === 'pass');
  const unseen = taken.filter((step) => resultOf(step) === 'no-sign');
  const listed = (introduction: Redacted, steps: ChecklistStep[] = []) =>
    steps.length === 0
      ? []
      : [paragraph(introduction), ...bullets(distinct(steps.map(({ title }) => title)).map(say))];
  const by = Object.groupBy(passed, ({ answer }) => (answer === null ? 'bundle' : 'engineer'));
  const clear = diagnosis.outcomes.filter(({ outcome }) => outcome === 'clear').length;
  const tested = own`Bundlescope tested for ${counted(clear, own`known issue`)} that it did not find. That holds only for the hosts and hours that the logs cover.`;
  const prose = [
    ...listed(own`The engineer checked these, and found them to hold:`, by.engineer),
    ...listed(own`Records in the bundle show these to hold:`, by.bundle),
    ...listed(own`The logs show no sign against these, which does not prove them:`, unseen),
    ...(clear > 0 ? [paragraph(tested)] : []),
  ];
  return {
    kind: 'ruled-out',
    title: own`What was checked`,
    prose:
      prose.length > 0 ? prose : [paragraph(own`Nothing was found to be in order on these logs.`)],
    exhibits: [],
  };
}

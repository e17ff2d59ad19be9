import { answerOf } from '../../../shared/checklists.ts';
import { describeGaps } from '../../../shared/gaps.ts';
import type { CaseFile } from '../../../shared/model.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { gapsOf } from '../../search/gaps.ts';
import { sentence } from '../cutting.ts';
import { distinct, type ReportContext } from '../material.ts';
import { bullets, paragraph, under, type Part } from '../model.ts';
import { byRemark } from '../remarks.ts';
import { stepsTaken } from './checks.ts';

function uncheckedSteps({ words: { own, advise }, checklists }: ReportContext): Redacted[] {
  const open = checklists
    .flatMap(stepsTaken)
    .filter((step) => (answerOf(step) ?? 'cannot-tell') === 'cannot-tell');
  return distinct(
    open.map(({ title, command }) => {
      const check = sentence(advise(title));
      return command === null ? check : own`${check} To check, run: ${advise(command.trim())}`;
    }),
  );
}

const gapIn = ({ status, reason }: CaseFile) => (status === 'read' ? [] : [reason ?? status]);

const guessesFor = ({ assumptions }: CaseFile) =>
  assumptions
    .filter(({ open }) => open)
    .map(({ about, value, reason }) => `${about.replace('-', ' ')} taken as ${value}. ${reason}`);

export function openQuestions(context: ReportContext): Part {
  const { own, say, advise, counted } = context.words;
  const { collectNext, warnings, outcomes } = context.diagnosis;
  const untested = outcomes.filter(({ outcome }) => outcome === 'cannot-tell').length;
  const gaps = describeGaps(gapsOf(context.corpus));
  const limits = [
    ...(gaps ? [say(gaps)] : []),
    ...(untested > 0
      ? [own`${counted(untested, own`known issue`)} could not be tested with these files.`]
      : []),
    ...warnings.map(say),
  ];
  const prose = [
    ...under(own`Please collect`, bullets(collectNext.map(advise))),
    ...under(own`Not yet known to hold`, bullets(uncheckedSteps(context))),
    ...under(
      own`Files not read, or read in part`,
      bullets(byRemark(context.words, context.corpus.files, gapIn)),
    ),
    ...under(
      own`Assumptions to confirm`,
      bullets(byRemark(context.words, context.corpus.files, guessesFor)),
    ),
    ...under(own`Limits of the analysis`, bullets(limits)),
  ];
  const none = paragraph(own`Every file was read, and no check is waiting for an answer.`);
  return {
    kind: 'open-questions',
    title: own`Missing data and open questions`,
    prose: prose.length > 0 ? prose : [none],
    exhibits: [],
  };
}

import type { Command } from 'commander';
import { OUTCOMES, type VisitIssue, type Visits } from '../../../shared/contract/visit.ts';
import { UserError } from '../../../shared/errors.ts';
import { formatTime } from '../../diagnose/wording.ts';
import { addSecondVisit, markSecondVisit, visitsOf } from '../../engine/diagnosis/visits.ts';
import { requireInput } from '../../ingest/inputs.ts';
import { print, printJson, warn } from '../terminal.ts';
import { caseCommand, withCase, type CaseFlags } from '../with-case.ts';
import { addInputs, expandWildcards } from './analyze.ts';

interface RevisitFlags extends CaseFlags {
  later?: string[];
  clear?: boolean;
}

const NO_VISIT = 'The case has no second visit. Give its bundle, or name an input with --later.';

function describeIssue({ title, isAdvisory, grounds, first, later }: VisitIssue): string[] {
  const places = [first, later].flatMap((place) => (place ? `${place.file}:${place.line}` : []));
  const details = [grounds, ...places].map((line) => `     ${line}`);
  return [`   ${title}${isAdvisory ? ' [advisory]' : ''}`, ...details];
}

function describeVisits({ collected, issues }: Visits): string {
  const groups = [...Map.groupBy(issues, ({ outcome }) => outcome)].map(([outcome, alike]) =>
    [OUTCOMES[outcome], ...alike.flatMap(describeIssue)].join('\n'),
  );
  return [
    `First visit: up to ${formatTime(collected!.first)}. Second: up to ${formatTime(collected!.later)}.`,
    ...(groups.length > 0 ? groups : ['Neither shows an incident or an advisory.']),
  ].join('\n\n');
}

export function addRevisit(program: Command): void {
  caseCommand(program, 'revisit', 'add a later bundle, and say what is fixed, still there and new')
    .argument('[inputs...]', 'with none, the last comparison is shown again')
    .option('--later <names...>', 'take inputs that the case has, as “inputs” lists them')
    .option('--clear', 'end the comparison; the inputs stay')
    .action((given: string[], flags: RevisitFlags, command: Command) => {
      const inputs = given.flatMap(expandWildcards);
      const later = flags.clear ? [] : flags.later;
      if ([inputs.length > 0, flags.later, flags.clear].filter(Boolean).length > 1)
        command.error('error: give inputs, --later or --clear, and only one of them');
      inputs.forEach(requireInput);
      return withCase(flags, { readOnly: inputs.length === 0 && !later }, async (openCase) => {
        if (inputs.length > 0)
          await addSecondVisit(openCase, () => addInputs(openCase, inputs, []));
        if (later) markSecondVisit(openCase, later);
        if (flags.clear) return warn('The case has no second visit now.');
        const visits = await visitsOf(openCase);
        if (!visits || visits.problem) throw new UserError(visits?.problem ?? NO_VISIT);
        await (flags.json ? printJson(visits) : print(describeVisits(visits)));
      });
    });
}

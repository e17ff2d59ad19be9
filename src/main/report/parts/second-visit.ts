import { OUTCOMES, type VisitIssue } from '../../../shared/contract/visit.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import type { ReportContext } from '../material.ts';
import { note, paragraph, table, type Part } from '../model.ts';
import { isDropped } from '../telling.ts';

const ROWS_OF_AN_OUTCOME = 10;

function rowOf(
  { words }: ReportContext,
  { outcome, title, hosts, isAdvisory, grounds }: VisitIssue,
) {
  const { own, say, unmarked, redactor } = words;
  const tell = (text: string) => unmarked(redactor.naming(text, { hosts }));
  return [
    say(OUTCOMES[outcome]),
    isAdvisory ? own`${tell(title)} (advisory)` : tell(title),
    tell(grounds),
  ];
}

/** A finding that the engineer dismissed or unticked must not come back here. */
function isLeftOut(context: ReportContext, { title, first, later }: VisitIssue): boolean {
  const place = first ?? later;
  const own = context.diagnosis.findings.filter((finding) =>
    place
      ? finding.evidence.some(({ file, line }) => file === place.file && line === place.line)
      : finding.title === title,
  );
  return own.length > 0 && own.every((finding) => isDropped(context, finding));
}

export function secondVisit(context: ReportContext): Part {
  const { own, say, time, count, join } = context.words;
  const { collected, issues: all } = context.visits!;
  const issues = all.filter((issue) => !isLeftOut(context, issue));
  const groups = [...Map.groupBy(issues, ({ outcome }) => outcome)];
  const tally = groups.map(
    ([outcome, { length }]) => own`${say(OUTCOMES[outcome])}: ${count(length)}.`,
  );
  const shown = groups.flatMap(([, alike]) => alike.slice(0, ROWS_OF_AN_OUTCOME));
  const columns: [Redacted, number][] = [
    [own`Outcome`, 14],
    [own`Issue`, 43],
    [own`Grounds`, 43],
  ];
  const left = issues.length - shown.length;
  const ends = own`The first bundle ends at ${time(collected!.first)}, and the later one at ${time(collected!.later)}.`;
  const meaning = own`An issue counts as fixed only where the later bundle shows a recovery, or the same output without it.`;
  return {
    kind: 'second-visit',
    title: own`Second visit`,
    prose: [
      paragraph(
        join(
          [
            ends,
            ...(tally.length > 0 ? [...tally, meaning] : [own`There is no issue to compare.`]),
          ],
          ' ',
        ),
      ),
    ],
    exhibits: [
      ...table(
        columns,
        shown.map((issue) => rowOf(context, issue)),
      ),
      ...(left > 0 ? [note(own`And ${count(left)} more.`)] : []),
    ],
  };
}

import { DAYS_LOOKED_BACK, type ChangeBefore } from '../../../shared/changes.ts';
import type { Redacted } from '../../../shared/redaction.ts';
import { lastNameIn } from '../cutting.ts';
import type { ReportContext } from '../material.ts';
import { paragraph, table, type Part } from '../model.ts';

function rowOf({ words }: ReportContext, change: ChangeBefore): Redacted[] {
  const { own, say, clock, duration, hosts, redactor } = words;
  const { from, earlierBy, text, citation } = change;
  return [
    clock(from, 'UTC'),
    earlierBy === null ? own`About that time` : duration(earlierBy),
    say(text),
    change.hosts.length > 0 ? hosts(change.hosts) : own`–`,
    own`${lastNameIn(redactor.path(citation.file))}, line ${citation.line}`,
  ];
}

export function changes(context: ReportContext): Part {
  const { own } = context.words;
  const columns: [Redacted, number][] = [
    [own`When (UTC)`, 14],
    [own`Before the incident`, 13],
    [own`What changed`, 41],
    [own`Logged by`, 14],
    [own`Record`, 18],
  ];
  const rows = context.incident!.changes.map((change) => rowOf(context, change));
  return {
    kind: 'changes',
    title: own`What changed`,
    prose: [
      paragraph(
        own`These are the latest changes that the logs show in the ${DAYS_LOOKED_BACK} days before the incident. That a change came first does not make it the cause.`,
      ),
    ],
    exhibits: table(columns, rows),
  };
}

import type { Command } from 'commander';
import { describeHours, type CopiedFile, type CopyChoice } from '../../shared/copy.ts';
import type { Case } from '../engine/case/case.ts';
import { COPY_CHOICE } from '../engine/case/sections.ts';
import { table, warn } from './terminal.ts';

export interface CopyFlags {
  hosts?: string;
  from?: string;
  to?: string;
  include?: string[];
  leaveOut?: string[];
}

const repeated = (one: string, all: string[] = []) => [...all, one];

export const choosingContents = (command: Command) =>
  command
    .option('--hosts <list>', 'only these hosts, such as hn01,cn[01-03]')
    .option('--from <time>', 'no record before this')
    .option('--to <time>', 'no record after this')
    .option('--include <path>', 'also the files whose path holds this; may be repeated', repeated)
    .option('--leave-out <path>', 'not the files whose path holds this; may be repeated', repeated);

/** The case's stored choice, changed by the flags for this command alone. */
export async function choiceOf(openCase: Case, flags: CopyFlags): Promise<CopyChoice> {
  const { filesNamed, withFiles, withLimits } = await import('../engine/export/copy-choice.ts');
  const pathsOf = (patterns: string[] = []) => patterns.flatMap((one) => filesNamed(openCase, one));
  const limited = withLimits(openCase, openCase.work.get(COPY_CHOICE), flags);
  const hours = describeHours(limited);
  if (hours !== '') warn(`The copy's hours: ${hours}`);
  return withFiles(
    withFiles(limited, pathsOf(flags.include), true),
    pathsOf(flags.leaveOut),
    false,
  );
}

export function listContents(files: CopiedFile[]): string {
  const rows = files.map(({ file, reason, isCut }) =>
    reason === null ? [isCut ? 'in part' : 'whole', file] : ['no', `${file}: ${reason}`],
  );
  return table([['COPIED', 'FILE'], ...rows]);
}

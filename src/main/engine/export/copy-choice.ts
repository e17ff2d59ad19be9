import type { CopyChoice } from '../../../shared/copy.ts';
import { UserError } from '../../../shared/errors.ts';
import { readTime } from '../../../shared/query/read-time.ts';
import { wildcardRegex } from '../../../shared/query/write.ts';
import { hostsChosen } from '../../redact/copy/chosen-records.ts';
import type { OpenCase } from '../case/open-case.ts';
import { timeContext } from '../search/searching.ts';

export type TypedLimits = Partial<Record<'hosts' | 'from' | 'to', string>>;

/** Changes the limits that are named. Empty text takes one away. */
export function withLimits(openCase: OpenCase, choice: CopyChoice, typed: TypedLimits): CopyChoice {
  const changed = { ...choice, hosts: typed.hosts?.trim() ?? choice.hosts };
  if (typed.hosts !== undefined) hostsChosen(openCase.corpus, changed.hosts);
  for (const end of ['from', 'to'] as const) {
    const text = typed[end];
    if (text !== undefined) changed[end] = text ? readTime(text, timeContext(openCase)).time : null;
  }
  const { from, to } = changed;
  if (from !== null && to !== null && from > to)
    throw new UserError('The hours end before they start.');
  return changed;
}

export function withFiles(
  choice: CopyChoice,
  paths: string[],
  isCopied: boolean | null,
): CopyChoice {
  const files = new Map(Object.entries(choice.files));
  for (const path of paths) {
    if (isCopied === null) files.delete(path);
    else files.set(path, isCopied);
  }
  return { ...choice, files: Object.fromEntries(files) };
}

/** As in a query's `file:`. One that fits no file is refused, since a slip would let a file leave. */
export function filesNamed({ corpus }: OpenCase, pattern: string): string[] {
  if (corpus.fileAt(pattern)) return [pattern];
  const regex = new RegExp(wildcardRegex(pattern.replaceAll('\\', '/')), 'i');
  const paths = corpus.files.map(({ path }) => path).filter((path) => regex.test(path));
  if (paths.length === 0) throw new UserError(`The case has no file whose path holds ${pattern}.`);
  return paths;
}

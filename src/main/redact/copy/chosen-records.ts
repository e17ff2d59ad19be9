import type { CopyChoice } from '../../../shared/copy.ts';
import { UserError } from '../../../shared/errors.ts';
import type { CaseFile } from '../../../shared/model.ts';
import type { Corpus } from '../../search/corpus.ts';
import { anyName, itemsOf } from '../../search/matchers/field-values.ts';

/** Which of a file's records are of the chosen hosts and hours. */
export type ChosenRecords =
  | { are: 'all' | 'none' }
  /** `cuts` are the lines at which copying starts and stops, in turn. */
  | { are: 'some'; cuts: Uint32Array; firstTime: number };

/** Null for all. A name that fits no host is refused, as a slip would else empty the copy. */
export function hostsChosen(corpus: Corpus, typed: string): Set<string> | null {
  if (typed === '') return null;
  const items = typed.split(/,?\s+/).filter(Boolean).flatMap(itemsOf);
  const named = items.flatMap((item) => {
    const fits = anyName([item]);
    const hosts = item.includes('*')
      ? corpus.hosts.map(({ name }) => name).filter(fits)
      : [corpus.hostNamed(item) ?? []].flat();
    if (hosts.length === 0) throw new UserError(`The case has no host ${item}.`);
    return hosts;
  });
  return new Set(named);
}

/** A record with no time or no host goes with the one before it. */
export function chosenRecords(
  corpus: Corpus,
  file: CaseFile,
  hosts: Set<string> | null,
  { from, to }: CopyChoice,
): ChosenRecords {
  const isChosen = (host: string | null) => hosts === null || (host !== null && hosts.has(host));
  const hasHours = file.span !== null && (from ?? to) !== null;
  const isInHours = (time: number) => time >= (from ?? -Infinity) && time <= (to ?? Infinity);
  let [isOfHost, isInTime] = [isChosen(file.host), true];
  if (file.records === 0 || (hosts === null && !hasHours))
    return { are: isOfHost ? 'all' : 'none' };

  const cuts: number[] = [];
  let [firstTime, isWhole, isFirst] = [Infinity, true, true];
  for (const { line, time, host } of corpus.stampsOf(file.path)) {
    if (host !== null) isOfHost = isChosen(host);
    if (time !== Infinity) isInTime = isInHours(time);
    const isCopied = isOfHost && isInTime;
    const wasCopied = cuts.length % 2 === 1;
    if (isCopied !== wasCopied) cuts.push(isFirst ? 0 : line);
    if (isCopied && firstTime === Infinity) firstTime = time;
    isWhole &&= isCopied;
    isFirst = false;
  }
  if (isWhole) return { are: 'all' };
  if (cuts.length === 0 || (hasHours && firstTime === Infinity)) return { are: 'none' };
  return { are: 'some', cuts: Uint32Array.from(cuts), firstTime };
}

import * as z from 'zod';
import type { Corpus } from '../../search/corpus.ts';
import { byOnset } from '../order.ts';
import { memberOfOccurrence, type Member } from './members.ts';
import { recordsOf } from './occurrences.ts';

export const Place = z.object({ file: z.string(), line: z.number() });

/** The engineer's correction of the grouping. An incident is named by some of its records. */
export const Regrouping = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('split'), incident: z.array(Place), time: z.number() }),
  z.object({ kind: z.literal('merge'), incidents: z.array(z.array(Place)) }),
]);
export type Regrouping = z.infer<typeof Regrouping>;

function groupHolding(corpus: Corpus, groups: Member[][], places: z.infer<typeof Place>[]) {
  for (const { file, line } of places) {
    const id = corpus.recordAt(file, line)?.id ?? -1;
    const holds = ({ span, occurrence }: Member) =>
      span
        ? span.signs.some(({ record }) => record === id)
        : recordsOf(occurrence!).some((record) => record === id);
    const group = groups.find((members) => members.some(holds));
    if (group) return group;
  }
  return undefined;
}

/** An occurrence that goes on past the time is cut in two. A span stays where it began. */
function cutAt(time: number, member: Member): Member[] {
  const { occurrence, from, to, isHarm } = member;
  if (!occurrence || from >= time || to < time) return [member];
  const cut = occurrence.matches
    .firstHits()
    .toArray()
    .findIndex((hit) => hit.time >= time);
  return [occurrence.matches.slice(0, cut), occurrence.matches.slice(cut)].map((matches) => {
    const [from, to] = [matches.hitAt(0)!.time, matches.hitAt(-1)!.time];
    return memberOfOccurrence({ ...occurrence, matches, from, to }, isHarm);
  });
}

function split(group: Member[], time: number): Member[][] {
  const members = group.flatMap((member) => cutAt(time, member)).sort(byOnset);
  return [...Map.groupBy(members, ({ from }) => from >= time).values()];
}

/** Applies the corrections in the order in which they were made. */
export function regroup(corpus: Corpus, given: Member[][], corrections: readonly Regrouping[]) {
  let groups = given;
  for (const correction of corrections) {
    const named = correction.kind === 'split' ? [correction.incident] : correction.incidents;
    const found = new Set(named.map((places) => groupHolding(corpus, groups, places)));
    const old = [...found].filter((group) => group !== undefined);
    if (old.length === 0) continue;
    const made =
      correction.kind === 'split' ? split(old[0]!, correction.time) : [old.flat().sort(byOnset)];
    groups = [...groups.filter((group) => !found.has(group)), ...made];
  }
  return groups;
}

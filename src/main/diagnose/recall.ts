import { citeRecord } from '../../shared/model.ts';
import { EVERYTHING } from '../../shared/query/query.ts';
import type { Knowledge } from '../packs/knowledge.ts';
import { unfilled } from '../packs/syntax/template.ts';
import type { Corpus } from '../search/corpus.ts';
import type { Anchor } from './anchors.ts';
import { leadFamilies } from './finding-id.ts';
import { sharesOf, patternCountsOf } from './leads/pattern-counts.ts';
import { excerpt } from './wording.ts';

/** For the `familyId` of each of some leads, the first record of its pattern. */
export async function recallLeads(corpus: Corpus, ids: readonly string[]) {
  const { byPattern } = await patternCountsOf(corpus, sharesOf(await corpus.select(EVERYTHING)));
  const anchors: Record<string, Anchor> = {};
  for (const { pattern, example } of byPattern) {
    const id = leadFamilies(corpus, [pattern]).find((family) => ids.includes(family));
    if (!id) continue;
    const record = corpus.record(example.id);
    anchors[id] = {
      title: excerpt(record.message, 110),
      kind: 'lead',
      rule: null,
      citation: citeRecord(record),
      evidence: [citeRecord(record)],
    };
  }
  return anchors;
}

/** What the `familyId` of a rule's findings tells by itself. */
export function recallRule(knowledge: Knowledge, id: string): Anchor {
  const rule = knowledge.rules.find((each) =>
    [id, id.replace(/-[0-9a-f]{6}$/, '')].includes(each.id),
  );
  if (!rule)
    return { title: `The finding ${id}`, kind: 'lead', rule: null, citation: null, evidence: [] };
  return {
    title: unfilled(rule.title),
    kind: 'cause',
    rule: rule.id,
    citation: null,
    evidence: [],
  };
}

import type { KnownIssue } from '../../shared/findings.ts';
import { wordIndex } from '../../shared/word-index.ts';
import { subjectOf } from '../packs/schema/clause.ts';
import type { Knowledge } from '../packs/knowledge.ts';
import { unfilled } from '../packs/syntax/template.ts';
import { fixText } from './rules/fixes.ts';

function knownIssuesOf(knowledge: Knowledge): KnownIssue[] {
  return knowledge.packs.flatMap(({ manifest, rules }) =>
    rules
      .filter((rule) => !rule.symptom)
      .map((rule) => ({
        id: rule.id,
        product: manifest.title,
        title: unfilled(rule.title),
        severity: rule.severity,
        signs: rule.when.map((clause) => `${clause.form}: ${subjectOf(clause)}`),
        cause: unfilled(rule.cause),
        confirm: rule.confirm.map(unfilled),
        fix: rule.fix.map(fixText).map(unfilled),
        verify: rule.verify.map(unfilled),
        sources: rule.sources,
      })),
  );
}

const indexOf = (knowledge: Knowledge) =>
  wordIndex(knownIssuesOf(knowledge), (issue) => ({
    title: `${issue.id} ${issue.product} ${issue.title}`,
    summary: issue.signs.join(' '),
    body: [issue.cause, ...issue.confirm, ...issue.fix].join(' '),
  }));

const indexes = new WeakMap<Knowledge, ReturnType<typeof indexOf>>();

/** Best first, forgiving a typo. With no words, all of them. */
export function searchKnownIssues(knowledge: Knowledge, typed: string): KnownIssue[] {
  if (typed.trim() === '') return knownIssuesOf(knowledge);
  if (!indexes.has(knowledge)) indexes.set(knowledge, indexOf(knowledge));
  return indexes.get(knowledge)!(typed);
}

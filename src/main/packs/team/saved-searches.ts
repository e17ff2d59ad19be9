import { randomBytes } from 'node:crypto';
import { isSeq, parseDocument, stringify, type Document } from 'yaml';
import type { ListedRule, RuleChange, SavedRule } from '../../../shared/contract/packs.ts';
import { UserError } from '../../../shared/errors.ts';
import { quoteValue } from '../../../shared/query/write.ts';
import { subjectOf } from '../schema/clause.ts';
import { MANIFEST, type PackFiles } from '../pack-files.ts';
import { PACK_SCHEMA, type Rule } from '../schema/pack.ts';
import { Pack, type Placed } from '../pack.ts';
import { asTyped, literally } from '../syntax/template.ts';

export const SAVED_SEARCHES = 'saved-searches';

export const NO_SAVED_RULES: PackFiles = {
  [MANIFEST]: stringify({
    schema: PACK_SCHEMA,
    id: SAVED_SEARCHES,
    title: 'Saved searches',
    version: '1.0.0',
  }),
};

/**
 * Not the title's words, since ids reach reports unredacted. Not a count, since cases keep verdicts
 * by it, and a count starts again when the pack is removed or a case moves to another computer.
 */
const newRuleId = () => `saved-${randomBytes(5).toString('hex')}`;

export function withSavedRule(files: PackFiles, saved: SavedRule) {
  const id = newRuleId();
  const rule = {
    id,
    title: literally(saved.title),
    severity: saved.severity,
    when: [{ find: saved.literal ? quoteValue(saved.query) : saved.query }],
    cause: literally(saved.cause),
    confirm: ['Read the cited records, and the lines around them.'],
    fix: [literally(saved.fix)],
    verify: ['The search finds no new record in a bundle collected after the fix.'],
    sources: ['A search saved by an engineer'],
  };
  return { id, files: { ...files, [`rules/${id}.yaml`]: stringify([rule]) } };
}

const listed = ({ id, when, title, severity, cause, fix }: Rule): ListedRule => ({
  id,
  query: subjectOf(when[0]!),
  title: asTyped(title),
  severity,
  cause: asTyped(cause),
  fix: asTyped(fix.map(({ text }) => text).join('\n')),
});

export const savedRulesIn = (files: PackFiles) => new Pack(files).rules.map(listed);

/** Edits the YAML in place, so that what somebody added to it by hand stays. */
function rewriting(
  files: PackFiles,
  id: string,
  edit: (document: Document, rule: Placed<Rule>) => void,
): PackFiles {
  const rule = new Pack(files).rules.find((each) => each.id === id);
  if (!rule) throw new UserError(`No saved rule has the id ${id}.`);
  const { [rule.origin.file]: text, ...others } = files;
  const document = parseDocument(text!);
  edit(document, rule);
  const isEmpty = isSeq(document.contents) && document.contents.items.length === 0;
  return isEmpty ? others : { ...others, [rule.origin.file]: document.toString() };
}

export function withRuleChanged(files: PackFiles, { id, ...change }: RuleChange): PackFiles {
  return rewriting(files, id, (document, rule) => {
    const before = listed(rule);
    const after = { ...before, ...change };
    const set = (path: PropertyKey[], value: unknown) =>
      document.setIn([...rule.origin.path, ...path], value);
    if (after.query !== before.query) set(['when', 0, rule.when[0]!.form], after.query);
    if (after.title !== before.title) set(['title'], literally(after.title));
    if (after.severity !== before.severity) set(['severity'], after.severity);
    if (after.cause !== before.cause) set(['cause'], literally(after.cause));
    if (after.fix !== before.fix) set(['fix'], [literally(after.fix)]);
  });
}

export const withoutRule = (files: PackFiles, id: string) =>
  rewriting(files, id, (document, { origin }) => document.deleteIn(origin.path));

import type { ListedRule } from '../../../shared/contract/packs.ts';
import type { SearchRequest } from '../../../shared/contract/search.ts';
import { counted } from '../../../shared/quantities.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { SEVERITIES } from '../../findings/severity.tsx';
import { Select, TextField } from '../../kit/controls/field.tsx';
import { Notice } from '../../kit/display/notice.tsx';
import { toast } from '../../state/toasts.ts';
import { FormDialog } from '../../widgets/dialog.tsx';
import { useDraft, type Fields } from '../../widgets/use-draft.ts';

type RuleWords = Omit<ListedRule, 'id' | 'query'>;

const NO_WORDS: RuleWords = { title: '', severity: 'warning', cause: '', fix: '' };

const isFilledIn = (values: Record<string, string>) =>
  Object.values(values).every((text) => text.trim() !== '');

function WordFields({ field }: { field: Fields<RuleWords> }) {
  return (
    <>
      <TextField label="Title" {...field('title')} />
      <Select label="Severity" options={SEVERITIES} {...field('severity')} />
      <TextField label="Cause" rows={2} {...field('cause')} />
      <TextField label="Fix" rows={2} {...field('fix')} />
      <Notice tone="warning">
        A rule outlives this case. Leave the customer’s names out of the search and the words.
      </Notice>
    </>
  );
}

export function NewRuleDialog({ request: { query, literal } }: { request: SearchRequest }) {
  // One draft for every search, so that the words wait while the search is improved.
  const { values, field, draft } = useDraft('rule:new', NO_WORDS);
  const missed = useCall('search.missedByRule', { query, literal }).data ?? 0;

  async function save() {
    await call('packs.saveSearch', { query, literal, ...values });
    toast('Saved. Every case is now checked for it.');
  }

  return (
    <FormDialog
      title="Save this search as a rule"
      submitLabel="Save"
      canSubmit={isFilledIn(values)}
      draft={draft}
      onSubmit={save}
    >
      <code>{query}</code>
      {missed > 0 && (
        <Notice tone="warning">
          The rule would miss {counted(missed, 'record')} of this search, since it looks for words
          in a record’s text alone. Name a source with source:, and an event with event:.
        </Notice>
      )}
      <WordFields field={field} />
    </FormDialog>
  );
}

export function EditRuleDialog({ rule: { id, ...saved } }: { rule: ListedRule }) {
  const { values, field, draft } = useDraft(`rule:${id}`, saved);
  return (
    <FormDialog
      title="Edit the rule"
      submitLabel="Save"
      canSubmit={isFilledIn(values)}
      draft={draft}
      onSubmit={() => call('packs.changeRule', { id, ...values })}
    >
      <TextField mono label="Search" {...field('query')} />
      <WordFields field={field} />
    </FormDialog>
  );
}

/** Undo does not reach beyond a case, and a saved rule has no other copy: so it asks. */
export function RemoveRuleDialog({ rule: { id, title } }: { rule: ListedRule }) {
  return (
    <FormDialog
      title="Remove this rule?"
      submitLabel="Remove"
      onSubmit={() => call('packs.removeRule', { id })}
    >
      <p>No case will be checked for “{title}” any more. This cannot be undone.</p>
    </FormDialog>
  );
}

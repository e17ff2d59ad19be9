import { Bookmark, BookmarkMinus, BookmarkPlus, History } from 'lucide-react';
import { useState } from 'react';
import type { SearchRequest } from '../../../shared/contract/search.ts';
import { call } from '../../bridge/call.ts';
import { useCall } from '../../bridge/queries.ts';
import { IconButton } from '../../kit/controls/button.tsx';
import { TextField } from '../../kit/controls/field.tsx';
import { Menu, MenuItem, MenuSection } from '../../kit/controls/menu.tsx';
import { perform } from '../../state/actions.ts';
import { showDialog } from '../../state/dialogs.ts';
import { showSearch } from '../../state/search.ts';
import { asTyped } from '../../text/query-terms.ts';
import { FormDialog } from '../../widgets/dialog.tsx';

const RECENT_SHOWN = 8;

function SaveDialog({ query, taken }: { query: string; taken: string[] }) {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  return (
    <FormDialog
      title="Save this search"
      submitLabel={taken.includes(name) ? 'Replace' : 'Save'}
      canSubmit={name !== ''}
      onSubmit={() => call('search.save', { name, query })}
    >
      <code>{query}</code>
      <TextField label="Name" value={typed} onChange={setTyped} />
    </FormDialog>
  );
}

export function SavedSearches({ request }: { request: SearchRequest }) {
  const { saved, history } = useCall('search.saved').data ?? { saved: [], history: [] };
  const current = asTyped(request);
  const savedAs = saved.find(({ query }) => query === current)?.name;
  const show = (query: string) => showSearch({ ...request, query, literal: false });
  const save = () =>
    showDialog(<SaveDialog query={current} taken={saved.map(({ name }) => name)} />);
  return (
    <Menu trigger={<IconButton icon={Bookmark} label="Saved and recent searches" />}>
      {savedAs === undefined ? (
        <MenuItem key="save" icon={BookmarkPlus} isDisabled={current === ''} onAction={save}>
          Save this search…
        </MenuItem>
      ) : (
        <MenuItem
          key="remove"
          icon={BookmarkMinus}
          onAction={() => perform('search.save', { name: savedAs, query: null })}
        >{`Remove “${savedAs}”`}</MenuItem>
      )}
      {saved.length > 0 && (
        <MenuSection title="Saved">
          {saved.map(({ name, query }) => (
            <MenuItem key={name} icon={Bookmark} onAction={() => show(query)}>
              {name}
            </MenuItem>
          ))}
        </MenuSection>
      )}
      {history.length > 0 && (
        <MenuSection title="Recent">
          {history.slice(0, RECENT_SHOWN).map((query) => (
            <MenuItem key={query} icon={History} onAction={() => show(query)}>
              {query}
            </MenuItem>
          ))}
        </MenuSection>
      )}
    </Menu>
  );
}

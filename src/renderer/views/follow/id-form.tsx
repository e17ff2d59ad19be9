import { useState } from 'react';
import { Form, Input, TextField } from 'react-aria-components';
import { useCall } from '../../bridge/queries.ts';
import { Button } from '../../kit/controls/button.tsx';
import fieldStyles from '../../kit/controls/field.module.css';
import { Select } from '../../kit/controls/field.tsx';
import { mainControl } from '../../kit/controls/main-control.ts';
import { go } from '../../state/navigation.ts';
import { useCase } from '../../state/session.ts';
import type { FollowParams } from '../../state/view-params.ts';
import styles from './follow.module.css';

const ANY_HOST = '*';

/** Give it a new `key` when the parameters change. */
export function IdForm({ params }: { params: FollowParams }) {
  const { hosts } = useCase();
  const fields = useCall('follow.fields').data ?? [];
  const [draft, setDraft] = useState(params);
  const field = draft.field ?? fields[0] ?? 'word';
  const value = draft.value.trim();
  const hostOptions = hosts.map(({ name }) => ({ id: name, label: `on ${name}` }));
  return (
    <Form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        go('follow', { field, value, host: field === 'pid' ? draft.host : null });
      }}
    >
      <Select
        label="Kind of id"
        hideLabel
        options={[...new Set([...fields, field])].map((id) => ({ id, label: id }))}
        value={field}
        onChange={(chosen) => setDraft({ ...draft, field: chosen })}
      />
      <TextField
        aria-label="Id"
        value={draft.value}
        onChange={(id) => setDraft({ ...draft, value: id })}
      >
        <Input
          className={fieldStyles.input}
          placeholder="Id"
          spellCheck={false}
          {...mainControl(params.value === '')}
        />
      </TextField>
      {field === 'pid' && (
        <Select
          label="Host of the process"
          hideLabel
          options={[{ id: ANY_HOST, label: 'on any host' }, ...hostOptions]}
          value={draft.host ?? ANY_HOST}
          onChange={(host) => setDraft({ ...draft, host: host === ANY_HOST ? null : host })}
        />
      )}
      <Button type="submit" variant="primary">
        Follow
      </Button>
    </Form>
  );
}

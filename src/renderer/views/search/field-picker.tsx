import { useState } from 'react';
import { FACETS } from '../../../shared/contract/search.ts';
import { useCall } from '../../bridge/queries.ts';
import { SuggestField } from '../../kit/controls/field.tsx';
import { amend } from '../../state/navigation.ts';

const isAlwaysShown = (field: string) => FACETS.some((facet) => facet === field);

/** Chooses the field that matches are counted by, as soon as its name is whole. */
export function FieldPicker({ chosen }: { chosen: string | null }) {
  const fields = (useCall('search.fields').data ?? []).filter((field) => !isAlwaysShown(field));
  const fieldNamed = (name: string) =>
    fields.find((field) => field.toLowerCase() === name.trim().toLowerCase()) ?? null;
  const [typed, setTyped] = useState('');

  function onChange(name: string) {
    setTyped(name);
    amend('search', { countBy: fieldNamed(name) });
  }

  return (
    <SuggestField
      label="Count by"
      placeholder="Any field"
      // Going back may bring another field than the one that was typed.
      value={fieldNamed(typed) === chosen ? typed : (chosen ?? '')}
      onChange={onChange}
      suggestions={fields}
    />
  );
}

import { useState } from 'react';
import { draftAt, keepDraft, useDrafts } from '../state/drafts.ts';

export interface FormDraft {
  key: string;
  /** Something differs from what is saved. */
  isChanged: boolean;
  /** It was so when the form opened. */
  isResumed: boolean;
}

/** Gives a control its `value` and `onChange`. */
export type Fields<Values> = <Name extends keyof Values & string>(
  name: Name,
) => { value: Values[Name]; onChange(value: Values[Name]): void };

export const useHasDraft = (key: string) =>
  useDrafts(({ drafts }) => Object.keys(drafts[key] ?? {}).length > 0);

/**
 * A form's values, in place of `useState`: what the engineer types outlives Escape, the case and the
 * app. Give `draft` to the `FormDialog`. Only changed fields are kept, so the others follow `saved`.
 */
export function useDraft<Values extends object>(key: string, saved: Values) {
  const changes = useDrafts(({ drafts }) => drafts[key]);
  const isChanged = useHasDraft(key);
  const [isResumed] = useState(isChanged);
  const values: Values = { ...saved, ...changes };

  function field<Name extends keyof Values & string>(name: Name) {
    function onChange(value: Values[Name]) {
      const next = { ...draftAt(key), [name]: value };
      if (JSON.stringify(value) === JSON.stringify(saved[name])) delete next[name];
      keepDraft(key, next);
    }
    return { value: values[name], onChange };
  }

  const draft: FormDraft = { key, isChanged, isResumed };
  return { values, field, draft };
}

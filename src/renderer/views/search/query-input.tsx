/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/interactive-supports-focus -- No native combo box completes one term of a text, and the focus stays in the input. */
import { CornerDownRight, History, Search } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { mainControl } from '../../kit/controls/main-control.ts';
import styles from './query-bar.module.css';
import { useSuggestions, type Suggestion } from './use-suggestions.ts';

export const QUERY_INPUT_ID = 'query';
const LIST_ID = 'query-suggestions';
const CLOSED = { isOpen: false, caret: 0, active: -1 };

interface QueryInputProps {
  text: string;
  literal: boolean;
  isWrong: boolean;
  isMain: boolean;
  onChange(text: string): void;
  onSubmit(search: { query: string; literal: boolean }): void;
}

function SuggestionList({
  suggestions,
  active,
  onTake,
}: {
  suggestions: Suggestion[];
  active: number;
  onTake(suggestion: Suggestion): void;
}) {
  return (
    <div id={LIST_ID} role="listbox" aria-label="Suggestions" className={styles.suggestions}>
      {suggestions.map((suggestion, index) => (
        <div
          key={index}
          id={`${LIST_ID}-${index}`}
          role="option"
          aria-selected={index === active}
          className={styles.suggestion}
          onMouseDown={(event) => {
            event.preventDefault();
            onTake(suggestion);
          }}
        >
          {suggestion.kind === 'history' ? (
            <History aria-hidden />
          ) : (
            <CornerDownRight aria-hidden />
          )}
          <code>{suggestion.label}</code>
        </div>
      ))}
    </div>
  );
}

export function QueryInput({
  text,
  literal,
  isWrong,
  isMain,
  onChange,
  onSubmit,
}: QueryInputProps) {
  const input = useRef<HTMLInputElement>(null);
  const [{ isOpen, caret, active }, setPopup] = useState(CLOSED);
  const suggestions = useSuggestions(text, caret, literal, isOpen);
  const chosen = suggestions[active];
  const open = (position: number) =>
    setPopup({ isOpen: true, caret: input.current!.selectionStart ?? 0, active: position });

  function submit(query: string, isLiteral: boolean) {
    setPopup(CLOSED);
    onSubmit({ query, literal: isLiteral });
  }

  function take(suggestion: Suggestion) {
    flushSync(() => onChange(suggestion.query));
    input.current!.setSelectionRange(suggestion.caret, suggestion.caret);
    // A field's name still needs its value.
    if (suggestion.kind === 'completion' && /[:=<>]$/.test(suggestion.label)) open(-1);
    else submit(suggestion.query, false);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'ArrowDown') open(isOpen ? Math.min(active + 1, suggestions.length - 1) : 0);
    else if (key === 'ArrowUp') open(Math.max(active - 1, -1));
    else if (chosen && (key === 'Enter' || key === 'Tab')) take(chosen);
    else if (key === 'Enter') submit(text, literal);
    else if (key === 'Escape') setPopup(CLOSED);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.box}>
      <Search aria-hidden />
      <input
        ref={input}
        id={QUERY_INPUT_ID}
        role="combobox"
        aria-label="Query"
        aria-autocomplete="list"
        aria-invalid={isWrong}
        aria-expanded={suggestions.length > 0}
        aria-controls={LIST_ID}
        aria-activedescendant={chosen && `${LIST_ID}-${active}`}
        placeholder={
          literal
            ? 'Exact text, in any letter case'
            : 'Words, "a phrase", /regex/, host:cn0*, level>=warning, -noise'
        }
        spellCheck={false}
        {...mainControl(isMain)}
        value={text}
        onChange={(event) => {
          onChange(event.target.value);
          open(-1);
        }}
        onClick={() => text === '' && open(-1)}
        onBlur={() => setPopup(CLOSED)}
        onKeyDown={onKeyDown}
      />
      {suggestions.length > 0 && (
        <SuggestionList suggestions={suggestions} active={active} onTake={take} />
      )}
    </div>
  );
}

import { ChevronDown, ListFilter } from 'lucide-react';
import * as Aria from 'react-aria-components';
import { classes } from '../classes.ts';
import styles from './field.module.css';
import { OptionList, Popover, type Option } from './menu.tsx';

interface FieldProps {
  label: string;
  /** Where the placeholder says as much. */
  hideLabel?: boolean;
  value: string;
  onChange(value: string): void;
  hint?: string;
  placeholder?: string;
}

function Hint({ hint }: { hint?: string }) {
  return (
    hint && (
      <Aria.Text slot="description" className={styles.hint}>
        {hint}
      </Aria.Text>
    )
  );
}

/** With `rows`, it takes several lines. */
export function TextField({
  label,
  hideLabel,
  hint,
  placeholder,
  rows,
  mono,
  ...props
}: FieldProps & { rows?: number; mono?: boolean } & Omit<Aria.TextFieldProps, 'className'>) {
  const input = {
    placeholder,
    spellCheck: false,
    className: classes(styles.input, mono && styles.mono),
  };
  return (
    <Aria.TextField {...props} aria-label={hideLabel ? label : undefined} className={styles.field}>
      {!hideLabel && <Aria.Label className={styles.label}>{label}</Aria.Label>}
      {rows ? <Aria.TextArea {...input} rows={rows} /> : <Aria.Input {...input} />}
      <Hint hint={hint} />
      <Aria.FieldError className={styles.error} />
    </Aria.TextField>
  );
}

/** Narrows a list as one types. Its label is its placeholder, and Escape empties it. */
export function FilterField({ label, ...props }: Pick<FieldProps, 'label' | 'value' | 'onChange'>) {
  return (
    <Aria.SearchField {...props} aria-label={label} className={styles.filter}>
      <ListFilter aria-hidden />
      <Aria.Input placeholder={label} spellCheck={false} className={styles.input} />
    </Aria.SearchField>
  );
}

export function Select<Id extends string>({
  label,
  hideLabel,
  hint,
  options,
  value,
  onChange,
}: {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  options: Option<Id>[];
  value: Id;
  onChange(value: NoInfer<Id>): void;
}) {
  return (
    <Aria.Select
      className={styles.field}
      aria-label={hideLabel ? label : undefined}
      value={value}
      onChange={(id) => onChange(id as Id)}
    >
      {!hideLabel && <Aria.Label className={styles.label}>{label}</Aria.Label>}
      <Aria.Button className={classes(styles.input, styles.select)}>
        <Aria.SelectValue>{({ selectedText }) => selectedText}</Aria.SelectValue>
        <ChevronDown aria-hidden />
      </Aria.Button>
      <Hint hint={hint} />
      <Popover>
        <OptionList options={options} />
      </Popover>
    </Aria.Select>
  );
}

const MOST_SUGGESTIONS = 60;

/** Takes any text, and suggests the known values that hold it. */
export function SuggestField({
  label,
  hideLabel,
  hint,
  placeholder,
  value,
  onChange,
  suggestions,
}: FieldProps & { suggestions: string[] }) {
  const options = suggestions
    .filter((suggestion) => suggestion.toLowerCase().includes(value.toLowerCase()))
    .slice(0, MOST_SUGGESTIONS)
    .map((id) => ({ id, label: id }));
  return (
    <Aria.ComboBox
      className={styles.field}
      aria-label={hideLabel ? label : undefined}
      allowsCustomValue
      items={options}
      inputValue={value}
      onInputChange={onChange}
    >
      {!hideLabel && <Aria.Label className={styles.label}>{label}</Aria.Label>}
      <div className={styles.combo}>
        <Aria.Input className={styles.input} placeholder={placeholder} spellCheck={false} />
        <Aria.Button>
          <ChevronDown aria-hidden />
        </Aria.Button>
      </div>
      <Hint hint={hint} />
      <Popover>
        <OptionList options={options} />
      </Popover>
    </Aria.ComboBox>
  );
}

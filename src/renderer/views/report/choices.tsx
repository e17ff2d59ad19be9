import * as Aria from 'react-aria-components';
import { Muted } from '../../kit/display/layout.tsx';
import styles from './report.module.css';

export interface Choice<Id extends string> {
  id: Id;
  label: string;
  detail: string;
}

interface ChoicesProps<Id extends string> {
  label: string;
  choices: Choice<Id>[];
  value: Id;
  onChange(value: NoInfer<Id>): void;
}

/** Radio buttons, each with a line that says what it is for. */
export function Choices<Id extends string>({ label, choices, value, onChange }: ChoicesProps<Id>) {
  return (
    <Aria.RadioGroup value={value} onChange={(id) => onChange(id as Id)}>
      <Aria.Label className={styles.choicesLabel}>{label}</Aria.Label>
      {choices.map((choice) => (
        <Aria.Radio key={choice.id} value={choice.id} className={styles.choice}>
          <span>{choice.label}</span> <Muted>{choice.detail}</Muted>
        </Aria.Radio>
      ))}
    </Aria.RadioGroup>
  );
}

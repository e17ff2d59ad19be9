import type { LinePart } from '../../../../shared/contract/formats.ts';
import { LEVELS, type Level } from '../../../../shared/model.ts';
import { Select } from '../../../kit/controls/field.tsx';
import { Muted } from '../../../kit/display/layout.tsx';
import { Notice } from '../../../kit/display/notice.tsx';
import styles from './teach.module.css';

interface LinePartsProps {
  line: number;
  parts: LinePart[];
  /** For each part, the index of its meaning. The default is the first. */
  chosen: number[];
  onChange(chosen: number[]): void;
}

/** The sample line's words up to its message, each with a choice of what it is. */
export function LineParts({ line, parts, chosen, onChange }: LinePartsProps) {
  const choices = parts.map((_, at) => chosen[at] ?? 0);
  const message = parts.findIndex(({ meanings }, at) => meanings[choices[at]!]!.pattern === null);
  const shown = message < 0 ? parts : parts.slice(0, message + 1);
  return (
    <>
      <Muted>Say what each part of line {line} is.</Muted>
      <div className={styles.parts}>
        {shown.map(({ text, meanings }, at) => (
          <Select
            key={at}
            label={at === message ? `${text} …` : text}
            options={meanings.map(({ label }, index) => ({ id: String(index), label }))}
            value={String(choices[at])}
            onChange={(id) => onChange(choices.with(at, Number(id)))}
          />
        ))}
      </div>
      {shown.some(({ isInDoubt }) => isInDoubt) && (
        <Notice tone="warning">These lines do not tell the order of the date’s numbers.</Notice>
      )}
    </>
  );
}

const LEVEL_OPTIONS = LEVELS.map((id) => ({ id, label: id }));

interface LevelWordsProps {
  words: string[];
  value: Record<string, Level>;
  onChange(value: Record<string, Level>): void;
}

export function LevelWords({ words, value, onChange }: LevelWordsProps) {
  if (words.length === 0) return null;
  return (
    <>
      <Muted>Say what its own words for a level mean.</Muted>
      <div className={styles.parts}>
        {words.map((word) => (
          <Select
            key={word}
            label={word}
            options={LEVEL_OPTIONS}
            value={Object.hasOwn(value, word) ? value[word]! : 'info'}
            onChange={(level) => onChange({ ...value, [word]: level })}
          />
        ))}
      </div>
    </>
  );
}

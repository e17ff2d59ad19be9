import { counted } from '../../shared/quantities.ts';
import { classes } from '../kit/classes.ts';
import { Muted } from '../kit/display/layout.tsx';
import { useHighlighted } from './highlight.tsx';
import styles from './record-pane.module.css';
import { isFrameworkFrame } from './stack-frames.ts';

const SHOWN_CHARACTERS = 100_000;

/** A whole message, with the framework's stack frames dimmed. */
export function MessageText({ text }: { text: string }) {
  const hidden = text.length - SHOWN_CHARACTERS;
  const lines = text.slice(0, SHOWN_CHARACTERS).split(/\r?\n/);
  const highlighted = useHighlighted(lines);
  return (
    <pre className={styles.text}>
      {lines.map((line, index) => (
        <span
          key={index}
          className={classes(styles.line, /^\s/.test(line) && styles.indented)}
          data-framework={isFrameworkFrame(line) || undefined}
        >
          {highlighted[index]}
        </span>
      ))}
      {hidden > 0 && (
        <Muted>… and {counted(hidden, 'more character')}. Copy it to get them all.</Muted>
      )}
    </pre>
  );
}

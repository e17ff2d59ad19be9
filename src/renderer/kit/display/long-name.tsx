import { VisuallyHidden } from 'react-aria-components';
import styles from './long-name.module.css';

const KEPT_AT_END = 8;
const SHORT = 16;

/** Shortened in the middle, since rotated files and numbered hosts differ only at their end. */
export function LongName({ name, title = name }: { name: string; title?: string }) {
  const characters = Array.from(name);
  if (characters.length <= SHORT)
    return (
      <span className={styles.name} title={title}>
        {name}
      </span>
    );
  return (
    <span className={styles.name} title={title}>
      <VisuallyHidden elementType="span">{name}</VisuallyHidden>
      <span aria-hidden className={styles.start}>
        {characters.slice(0, -KEPT_AT_END).join('')}
      </span>
      <span aria-hidden>{characters.slice(-KEPT_AT_END).join('')}</span>
    </span>
  );
}

import styles from './keys.module.css';

export const IS_MAC = navigator.userAgent.includes('Macintosh');

const SYMBOLS: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  PageDown: 'Page Down',
};

/** A shortcut such as `Mod+Shift+O`. `Mod` is Ctrl, or Command on a Mac. */
export function Keys({ keys }: { keys: string }) {
  return (
    <span className={styles.keys}>
      {keys.split('+').map((key) => (
        <kbd key={key}>{SYMBOLS[key] ?? key}</kbd>
      ))}
    </span>
  );
}

export function isShortcut(
  event: Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>,
  keys: string,
) {
  const parts = keys.split('+');
  const key = parts.at(-1)!;
  // Other layouts need Shift for signs and digits, or have no Latin letters at all.
  const isSign = /^[^a-z]$/i.test(key);
  const pressed =
    /^[ -~]+$/.test(event.key) && !/^\d$/.test(key)
      ? event.key
      : event.code.replace(/^(Key|Digit)/, '');
  return (
    pressed.toLowerCase() === key.toLowerCase() &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.altKey === parts.includes('Alt') &&
    (isSign || event.shiftKey === parts.includes('Shift'))
  );
}

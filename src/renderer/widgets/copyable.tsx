import { Copy } from 'lucide-react';
import { IconButton } from '../kit/controls/button.tsx';
import { copyText } from '../state/actions.ts';
import styles from './copyable.module.css';

/** A command or an address. The app runs and opens nothing, so it is there to copy. */
export function Copyable({ text, kind }: { text: string; kind: 'command' | 'source' }) {
  return (
    <div className={styles.copyable} data-kind={kind}>
      <code>{text}</code>
      <IconButton small icon={Copy} label={`Copy the ${kind}`} onPress={() => copyText(text)} />
    </div>
  );
}

import { Check, CircleAlert, X } from 'lucide-react';
import { IconButton } from '../kit/controls/button.tsx';
import { dismissToast, useToasts } from '../state/toasts.ts';
import styles from './toasts.module.css';

export function Toasts() {
  const toasts = useToasts();
  return (
    // The attribute keeps toasts within reach while a dialog is open.
    <section
      aria-label="Notifications"
      aria-live="polite"
      data-react-aria-top-layer
      className={styles.toasts}
    >
      {toasts.map((toast) => (
        <div key={toast.message} className={styles.toast} data-tone={toast.tone}>
          {toast.tone === 'danger' ? <CircleAlert aria-hidden /> : <Check aria-hidden />}
          <p>{toast.message}</p>
          <IconButton small icon={X} label="Dismiss" onPress={() => dismissToast(toast)} />
        </div>
      ))}
    </section>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCancellation, messageOf } from '../../../shared/errors.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/button.tsx';
import styles from './states.module.css';

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className={styles.state}>
      <Icon aria-hidden />
      <p className={styles.title}>{title}</p>
      {children}
    </div>
  );
}

export function Spinner() {
  return <LoaderCircle aria-hidden className={styles.spinner} />;
}

/** Shows only after a moment, so that a quick answer does not flash. */
export function Loading({ label = 'Loading…' }: { label?: string }) {
  return (
    <output className={classes(styles.state, styles.late)}>
      <Spinner />
      {label}
    </output>
  );
}

export function Failed({
  error,
  onRetry,
  children,
}: {
  error: unknown;
  onRetry(): void;
  children?: ReactNode;
}) {
  return (
    <div role="alert" className={classes(styles.state, styles.failed)}>
      <CircleAlert aria-hidden />
      <p className={styles.title}>This could not be shown</p>
      <p>{isCancellation(error) ? 'It was cancelled.' : messageOf(error)}</p>
      <Button onPress={onRetry}>Try again</Button>
      {children}
    </div>
  );
}

/** The loading and failed states of a `useCall`, and then its answer. */
export function Answer<Data>({
  to,
  loading,
  children,
}: {
  to: UseQueryResult<Data>;
  loading?: string;
  children(data: Data): ReactNode;
}) {
  if (to.isError) return <Failed error={to.error} onRetry={() => void to.refetch()} />;
  if (to.isPending) return <Loading label={loading} />;
  return children(to.data);
}

/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/prefer-tag-over-role -- ARIA's window splitter is a separator that takes the focus. */
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { usePreferences } from '../state/preferences.ts';
import styles from './split.module.css';

const SMALLEST = 120;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -24,
  ArrowUp: -24,
  ArrowRight: 24,
  ArrowDown: 24,
};

interface SplitProps {
  /** Names the divider, and the size that is remembered. */
  name: string;
  side: 'left' | 'right' | 'bottom';
  /** In pixels. */
  initialSize: number;
  /** Without it, the children have all the room. */
  pane: ReactNode;
  children: ReactNode;
}

/** A pane that can be resized, beside or below the children. */
export function Split({ name, side, initialSize, pane, children }: SplitProps) {
  const paneRef = useRef<HTMLDivElement>(null);
  const size = usePreferences(({ paneSizes }) => paneSizes[name]) ?? initialSize;

  function resize(wanted: number) {
    const next = Math.round(Math.max(SMALLEST, wanted));
    usePreferences.setState(({ paneSizes }) => ({ paneSizes: { ...paneSizes, [name]: next } }));
  }

  function drag({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, right, bottom } = paneRef.current!.getBoundingClientRect();
    resize({ left: clientX - left, right: right - clientX, bottom: bottom - clientY }[side]);
  }

  function step({ key }: KeyboardEvent) {
    const distance = KEY_STEPS[key];
    if (distance === undefined) return;
    const { width, height } = paneRef.current!.getBoundingClientRect();
    resize({ left: width + distance, right: width - distance, bottom: height - distance }[side]);
  }

  const sized = pane && (
    <div ref={paneRef} className={styles.pane} style={{ flexBasis: size }}>
      {pane}
    </div>
  );
  const divider = pane && (
    <div
      role="separator"
      tabIndex={0}
      aria-label={`Size of ${name}`}
      aria-orientation={side === 'bottom' ? 'horizontal' : 'vertical'}
      aria-valuenow={size}
      className={styles.divider}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onDoubleClick={() => resize(initialSize)}
      onKeyDown={step}
    />
  );
  return (
    <div className={styles.split} data-side={side}>
      {side === 'left' && (
        <>
          {sized}
          {divider}
        </>
      )}
      <div className={styles.main}>{children}</div>
      {side !== 'left' && (
        <>
          {divider}
          {sized}
        </>
      )}
    </div>
  );
}

/* oxlint-disable jsx-a11y/no-static-element-interactions -- The roles are set, though not as literals. */
import {
  useId,
  useRef,
  type AriaAttributes,
  type KeyboardEvent,
  type ReactNode,
  type WheelEvent,
} from 'react';
import { classes } from '../classes.ts';
import { mainControl } from '../controls/main-control.ts';
import { ScrollBar } from './scroll-bar.tsx';
import { rowAfterKey } from './scroll-position.ts';
import { useViewport } from './use-viewport.ts';
import styles from './virtual-list.module.css';

interface VirtualListProps {
  label: string;
  role?: 'listbox' | 'tree';
  /** It takes the keys when its view opens. */
  isMain?: boolean;
  count: number;
  rowHeight?: number;
  /** Rows may be taller than `rowHeight`. */
  wraps?: boolean;
  /** Rows keep their full width, and the list scrolls sideways. */
  wide?: boolean;
  /** The selected row. The list brings it into sight. */
  cursor: number | null;
  /** The cursor is held in the middle, as when the list was sent to it. */
  isCentred?: boolean;
  /** Where a selection of several rows began. Give it, if only as null, to allow one. */
  anchor?: number | null;
  onCursor(row: number, how: { extend: boolean; pointer: boolean }): void;
  /** Enter, or a double click. */
  onActivate?(row: number): void;
  /** Keys that do not move the cursor. */
  onKeyDown?(event: KeyboardEvent): void;
  rowAttributes?(row: number): AriaAttributes;
  /** A row's content, which must hold no controls. */
  children(row: number): ReactNode;
}

export function focusNextList() {
  const lists = [...document.querySelectorAll<HTMLElement>(`.${styles.list}`)];
  const current = lists.findIndex((list) => list === document.activeElement);
  lists[(current + 1) % lists.length]?.focus();
}

/** Renders only the rows in sight, however many there are. Give it a new `key` for a new list. */
export function VirtualList(props: VirtualListProps) {
  const {
    role = 'listbox',
    count,
    rowHeight = 22,
    wraps = false,
    cursor,
    anchor,
    onCursor,
  } = props;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const wheelRest = useRef(0);
  const { viewport, height, rendered, scrollTo, scrollBy, followCursor } = useViewport(list, {
    count,
    cursor,
    rowHeight,
    wraps,
    isCentred: props.isCentred === true,
  });
  const rows = Array.from({ length: rendered }, (_, offset) => viewport.top + offset);
  const isSelected = (row: number) =>
    cursor !== null && (row - cursor) * (row - (anchor ?? cursor)) <= 0;

  function onWheel({ deltaY, shiftKey, ctrlKey }: WheelEvent) {
    if (shiftKey || ctrlKey) return;
    const hasTurned = wheelRest.current * deltaY < 0;
    const distance = (hasTurned ? 0 : wheelRest.current) + deltaY;
    wheelRest.current = distance % rowHeight;
    scrollBy(Math.trunc(distance / rowHeight));
  }

  function onKeyDown(event: KeyboardEvent) {
    const row = event.altKey ? null : rowAfterKey(event.key, cursor, viewport);
    if (row !== null) {
      event.preventDefault();
      followCursor();
      onCursor(row, { extend: event.shiftKey, pointer: false });
    } else if (event.key === 'Enter' && cursor !== null) props.onActivate?.(cursor);
    else props.onKeyDown?.(event);
  }

  return (
    <div className={styles.frame} onWheel={onWheel}>
      <div
        ref={list}
        role={role}
        tabIndex={0}
        {...mainControl(props.isMain === true)}
        aria-label={props.label}
        aria-multiselectable={anchor !== undefined}
        aria-activedescendant={
          cursor !== null && rows.includes(cursor) ? `${id}${cursor}` : undefined
        }
        className={classes(styles.list, props.wide && styles.wide)}
        onKeyDown={onKeyDown}
      >
        {rows.map((row) => (
          <div
            key={row}
            id={`${id}${row}`}
            role={role === 'tree' ? 'treeitem' : 'option'}
            aria-selected={isSelected(row)}
            {...(props.rowAttributes?.(row) ?? { 'aria-posinset': row + 1, 'aria-setsize': count })}
            className={classes(styles.row, row === cursor && styles.cursor)}
            style={wraps ? { minHeight: rowHeight } : { height: rowHeight }}
            onMouseDown={(event) => {
              // Shift would select text too, and the second click of two has nothing to add.
              if (event.shiftKey) event.preventDefault();
              if (event.button > 0 || event.detail > 1) return;
              list.current!.focus();
              onCursor(row, { extend: event.shiftKey, pointer: true });
            }}
            onDoubleClick={() => props.onActivate?.(row)}
          >
            {props.children(row)}
          </div>
        ))}
      </div>
      <ScrollBar viewport={viewport} track={height} onScroll={scrollTo} />
    </div>
  );
}

import { useEffect, useRef } from 'react';
import { MAIN_CONTROL } from '../kit/controls/main-control.ts';
import { useDialog } from '../state/dialogs.ts';

/** Where the focused control is taken away, as a detail pane's Close is, the focus stays near. */
function keepFocusIn(view: HTMLElement) {
  let focusedAndAbove: HTMLElement[] = [];

  function remember(event: FocusEvent) {
    focusedAndAbove = event.composedPath().filter((each) => each instanceof HTMLElement);
  }

  function settle() {
    const isLost =
      document.activeElement === document.body && focusedAndAbove[0]?.isConnected === false;
    // The view itself has the focus only until its main control has been loaded.
    if (!isLost && document.activeElement !== view) return;
    const around = focusedAndAbove.find((each) => each.isConnected) ?? view;
    const next =
      around.querySelector<HTMLElement>(MAIN_CONTROL) ?? around.closest<HTMLElement>('[tabindex]');
    next?.focus({ preventScroll: true });
  }

  const observer = new MutationObserver(settle);
  observer.observe(view, { childList: true, subtree: true });
  view.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    view.removeEventListener('focusin', remember);
  };
}

/** The attributes of a view's element, which takes the focus when it opens and then keeps it. */
export function useViewFocus() {
  const ref = useRef<HTMLElement>(null);
  const hasEntered = useRef(false);
  const isCovered = useDialog(({ dialog }) => dialog !== null);
  useEffect(() => {
    const release = keepFocusIn(ref.current!);
    return () => release();
  }, []);
  useEffect(() => {
    const view = ref.current!;
    if (isCovered || hasEntered.current) return;
    hasEntered.current = true;
    if (view.contains(document.activeElement)) return;
    (view.querySelector<HTMLElement>(MAIN_CONTROL) ?? view).focus({ preventScroll: true });
  }, [isCovered]);
  return { ref, tabIndex: -1 };
}

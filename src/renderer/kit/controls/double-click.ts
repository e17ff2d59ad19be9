let clicks = 0;

// React Aria's press events do not say how many clicks they follow. A key's `detail` is 0.
for (const type of ['mousedown', 'click', 'keydown'] as const) {
  document.addEventListener(type, ({ detail }) => (clicks = detail), { capture: true });
}

/** Whether the press that is being handled is a later click of a double click. */
export const isRepeatedClick = () => clicks > 1;

/**
 * The second click of a double click would act twice, or on whatever the first has moved under the
 * pointer: the next row, or the view behind a dialog.
 */
export function onFirstClick<Value>(action: ((value: Value) => void) | undefined) {
  return (value: Value) => {
    if (!isRepeatedClick()) action?.(value);
  };
}

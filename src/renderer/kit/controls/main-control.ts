export const MAIN_CONTROL = '[data-main-control]';

/** Marks the control that takes the keys when its view opens. Of several, the first does. */
export const mainControl = (isMain = true) => ({ 'data-main-control': isMain || undefined });

import type { Cursor, Recogniser } from '../find/detection.ts';

/**
 * Whose text it is. The `engineer` may use rare English. A `path` is that of a file in the case.
 * Our `own` advice names folders and values in plain words. A `finished` text has lost its places.
 */
export type Author = 'bundle' | 'path' | 'engineer' | 'own' | 'finished';

export interface Setting {
  author: Author;
  /** In lower case: what the allow-list hides somewhere in the case. */
  named: ReadonlySet<string>;
}

/** `value` is the name's first spelling, where this is another. */
type Span = readonly [start: number, end: number, value?: string];

/** Finds a value of the site's whose every word would pass by itself. */
export interface Check extends Omit<Recogniser, 'look'> {
  find(cursor: Cursor, word: string, setting: Setting): Span | undefined;
}

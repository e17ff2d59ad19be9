import { knowledge } from '../../knowledge.ts';
import { endOfMatch, type Recogniser } from '../detection.ts';
import { anyOf, Phrase } from './phrase.ts';

/** A log's line starts with its time, and a table's row does not. */
const STAMPED = /[^:\n]{2,18}:\d\d:\d\d/y;

function load(): Recogniser {
  const layouts = knowledge().rows.map((source) => new Phrase(source));
  const any = anyOf(knowledge().rows);
  return {
    after: '\n\0',
    onlyBefore: ' |:+*._-/',

    look(cursor) {
      const { text, start } = cursor;
      if (endOfMatch(STAMPED, text, start) > 0 || endOfMatch(any, text, start) < 0) return;
      for (const layout of layouts) {
        const ranges = layout.rangesAt(text, start);
        if (ranges) layout.mark(cursor, ranges);
      }
    },
  };
}

let loaded: Recogniser | undefined;

/** Names in the rows of tables that have no titles, which rows.yaml tells by their layout. */
export const rows = () => (loaded ??= load());

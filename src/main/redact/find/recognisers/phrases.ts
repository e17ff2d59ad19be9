import { knowledge } from '../../knowledge.ts';
import { once, remembering } from '../../remembering.ts';
import { endOfMatch, lineBefore, type Recogniser, type Cursor } from '../detection.ts';
import { anyOf, Phrase } from './phrase.ts';

/** The comments of configuration files are full of made-up users and hosts. */
const isComment = ({ text, start }: Cursor) => /^\s*#/.test(lineBefore(text, start, 100));

/** `user` is no cue in `cap_user` or `--user`, nor is the stand-in of `/nodes:NODE`. */
function isPartOfName({ text, start }: Cursor, word: string): boolean {
  const mark = text[start - 1] ?? ' ';
  return '_/.-'.includes(mark) || (mark === ':' && word === word.toUpperCase());
}

/** Names and secrets in the messages and command lines that the files of phrases list. */
export const phrases = once((): Recogniser => {
  const all = knowledge().phrases;
  const phraseOf = remembering((match) => new Phrase(match));
  const triggers = new Set(all.flatMap(({ at }) => [...at]));
  const entriesAt = remembering((word) => {
    const entries = all.filter(
      ({ at, capitalised }) =>
        at.has(word.toLowerCase()) && (!capitalised || /^[A-Z][a-z]/.test(word)),
    );
    const phrasesOf = (cue: boolean) =>
      entries
        .filter((entry) => entry.cue === cue)
        .map(({ match }) => ({ match, phrase: phraseOf(match) }));
    const others = phrasesOf(false);
    // Cues match often, and the others seldom: those are first tried all at once.
    const anyOther = others.length > 2 ? anyOf(others.map(({ match }) => match)) : undefined;
    return { cues: phrasesOf(true), others, anyOther };
  });
  return {
    atWord(lowerCase, word) {
      if (!triggers.has(lowerCase)) return false;
      const { cues, others } = entriesAt(word);
      return cues.length + others.length > 0;
    },

    look(cursor, word) {
      const { text, end } = cursor;
      const { cues, others, anyOther } = entriesAt(word);
      for (const { phrase } of cues) {
        const ranges = phrase.rangesAt(text, end);
        if (ranges && !isPartOfName(cursor, word) && !isComment(cursor))
          phrase.mark(cursor, ranges);
      }
      if (anyOther && endOfMatch(anyOther, text, end) < 0) return;
      for (const { phrase } of others) phrase.mark(cursor, phrase.rangesAt(text, end));
    },
  };
});

/** A log's line starts with its time, and a table's row does not. */
const STAMPED = /[^:\n]{2,18}:\d\d:\d\d/y;

/** Names in the rows of tables that have no titles, which rows.yaml tells by their layout. */
export const rows = once((): Recogniser => {
  const layouts = knowledge().rows.map((source) => new Phrase(source));
  const any = anyOf(knowledge().rows);
  return {
    after: '\n\0',
    onlyBefore: ' |:+*._-/',

    look(cursor) {
      const { text, start } = cursor;
      if (endOfMatch(STAMPED, text, start) > 0 || endOfMatch(any, text, start) < 0) return;
      for (const layout of layouts) layout.mark(cursor, layout.rangesAt(text, start));
    },
  };
});

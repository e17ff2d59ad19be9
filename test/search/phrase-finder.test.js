import { expect, test } from 'vitest';
import { PhraseFinder } from '../../src/main/search/sweep/phrase-finder.ts';

const readerOf = (...lines) => {
  const length = lines.map((line) => line.length);
  let end = 0;
  const start = length.map((own) => (end += own + 1) - own - 1);
  return { text: lines.join('\n'), columns: { start, length } };
};

test('a phrase is found in any case and at any place, also where a long text is cut', () => {
  const finder = new PhraseFinder(['lost', 'Link is Down', 'not there']);
  for (let before = 65_500; before < 65_560; before++) {
    const reader = readerOf('~'.repeat(before), 'LINK IS DOWN', 'link is dow', 'Lost');
    finder.nextBlock();
    expect([...finder.rowsWith('Link is Down', reader)]).toEqual([1]);
    expect([...finder.rowsWith('lost', reader)]).toEqual([3]);
    expect(finder.holds('not there')).toBe(false);
  }
});

test('a letter that shares only its low byte with one of the phrase is no match', () => {
  const finder = new PhraseFinder(['lost']);
  expect([...finder.rowsWith('lost', readerOf('l\u016fst', 'größe lost'))]).toEqual([1]);
});

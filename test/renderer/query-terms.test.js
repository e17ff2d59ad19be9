import { expect, test } from 'vitest';
import { addFilter, hasFilter, removeFilter, termAt } from '../../src/renderer/text/query-terms.ts';

const typed = (query, literal = false) => ({ query, literal, range: null });

test.each([
  ['', 'host:cn01'],
  ['failed', 'failed host:cn01'],
  ['failed host:cn01', 'failed host:cn01'],
  ['-host:cn01 failed', 'failed host:cn01'],
  ['failed OR lost', '(failed OR lost) host:cn01'],
  ['failed OR host:cn01', '(failed OR host:cn01) host:cn01'],
  ['(failed OR lost) task', '(failed OR lost) task host:cn01'],
  ['"C:\\My Logs\\" OR "a ""b"""', '("C:\\My Logs\\" OR "a ""b""") host:cn01'],
  ['"this OR that"', '"this OR that" host:cn01'],
  ['"on host:cn01 now"', '"on host:cn01 now" host:cn01'],
])('a filter narrows the whole of %j', (query, narrowed) => {
  expect(addFilter(typed(query), 'host:cn01').query).toBe(narrowed);
});

test('a literal search keeps its meaning when a filter is added', () => {
  expect(addFilter(typed('a OR b', true), 'level:error')).toEqual(typed('"a OR b" level:error'));
});

test('a negated term does not count as a filter', () => {
  expect(hasFilter(typed('NOT host:cn01'), 'host:cn01')).toBe(false);
});

test('removing a filter leaves the rest as it was typed', () => {
  expect(removeFilter(typed('"a  b" host:cn01 c'), 'host:cn01').query).toBe('"a  b" c');
});

test('completion sees the term at the caret without its bracket and minus', () => {
  expect(termAt('lost (-host:c more', 13)).toEqual({ text: 'host:c', start: 7, end: 13 });
  expect(termAt('source:"Service Con', 19).text).toBe('source:"Service Con');
  expect(termAt('lost ', 5)).toBeNull();
});

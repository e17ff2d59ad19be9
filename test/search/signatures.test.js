import { expect, test } from 'vitest';
import { signatureOf, patternText } from '../../src/shared/pattern.ts';

const hashOf = (message) => signatureOf(message, 0, message.length);

test.each([
  ['Task 514.14605 failed on CN03', 'Task 7.1 failed on CN120', 'Task … failed on …'],
  [
    'activity 9e7f3bf1-dead-beef (user CORP\\ops)',
    'activity 00000000-1234 (user a@b)',
    'activity … (user …)',
  ],
  ['I/O error on /dev/sda', 'I/O error on /data\nat a second line', 'I/O error on …'],
])('%j and %j share a pattern', (one, other, pattern) => {
  expect([patternText(one), patternText(other)]).toEqual([pattern, pattern]);
  expect(hashOf(one)).toBe(hashOf(other));
});

test('another word, or another order, is another pattern', () => {
  const messages = ['Task 1 failed', 'Task 1 finished', 'failed Task 1', 'Task 1'];
  expect(new Set(messages.map(hashOf)).size).toBe(4);
});

test('hashes stay as released, since saved queries and verdicts on leads hold them', () => {
  const messages = ['Task 1 failed', '\nGröße von /tmp: a/b=3\nnext', 'w '.repeat(30)];
  expect(messages.map(hashOf)).toEqual([1402050262, 1215715616, 793781868]);
});

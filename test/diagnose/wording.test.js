import { expect, test } from 'vitest';
import { mergeRequests } from '../../src/main/diagnose/requests.ts';
import { fill, literally } from '../../src/main/packs/syntax/template.ts';
import { excerpt } from '../../src/main/diagnose/wording.ts';

test('an excerpt of a line with no blanks ends before a bracket or a quote', () => {
  expect(excerpt('{"node":"cn01.corp.example","state":"down"}', 20)).toBe('{"node": …');
});

test("a command's braces are not values", () => {
  const value = () => ({ text: 'cn01', many: false });
  expect(fill("${HOME} @{id} awk '{{print}}' {host} node(s)", value)).toBe(
    "${HOME} @{id} awk '{print}' cn01 node",
  );
  expect(fill(literally('{a.b|c} {host}'), value)).toBe('{a.b|c} {host}');
});

test('one log that several hosts lack is asked for once', () => {
  const requests = [
    'From cn1: The System log.',
    'A dump.',
    'From cn2: The System log.',
    'The System log.',
  ];
  expect(mergeRequests(requests)).toEqual(['From cn1 and cn2: The System log.', 'A dump.']);
});

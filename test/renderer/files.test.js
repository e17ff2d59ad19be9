import { expect, test } from 'vitest';
import {
  buildTree,
  foldersAbove,
  matchesWords,
  sortByPath,
  visibleRows,
} from '../../src/renderer/views/files/folder-tree.ts';
import {
  overrideCalls,
  sharedValue,
} from '../../src/renderer/views/files/overrides/override-edits.ts';

const filesAt = (...paths) => paths.map((path) => ({ path, host: 'hn01', format: 'syslog' }));

function outline(files, isOpen = () => true) {
  const rows = visibleRows(buildTree(sortByPath(files)), isOpen);
  return rows.map(({ depth, name }) => ' '.repeat(depth) + name);
}

test('folders come first, numbers sort by value and lone folders share a row', () => {
  const files = filesAt('b/a.txt', 'b/cn10/var/log/x', 'b/cn2/x');
  expect(outline(files)).toEqual(['b', ' cn2', '  x', ' cn10/var/log', '  x', ' a.txt']);
});

test('a closed folder hides what it holds', () => {
  expect(outline(filesAt('a/x', 'b/y'), ({ path }) => path === 'b/')).toEqual(['a', 'b', ' y']);
});

test('an archive that was read in part shows as a file and as a folder', () => {
  const rows = visibleRows(buildTree(filesAt('a.zip', 'a.zip/x')), () => true);
  expect(rows.map(({ id }) => id)).toEqual(['a.zip/', 'a.zip/x', 'a.zip']);
});

test('revealing a folder opens those above it, and not itself', () => {
  expect(foldersAbove('a/b/')).toEqual(['a/']);
  expect(foldersAbove('a/b/c')).toEqual(['a/', 'a/b/']);
});

test('the filter takes a Windows path, a host and a format', () => {
  const [file] = filesAt('b/var/log/messages');
  expect(matchesWords('VAR\\log hn01 syslog')(file)).toBe(true);
  expect(matchesWords('log cn01')(file)).toBe(false);
});

test('overruling a folder keeps what each file had overruled before', () => {
  expect(overrideCalls(['a', 'b', 'c'], { b: { year: 2019 } }, { zone: ' UTC-6 ' })).toEqual([
    { files: ['a', 'c'], override: { zone: 'UTC-6' } },
    { files: ['b'], override: { year: 2019, zone: 'UTC-6' } },
  ]);
});

test('emptying a field takes its override back', () => {
  expect(overrideCalls(['a'], { a: { year: 2019 } }, { year: '' })).toEqual([
    { files: ['a'], override: {} },
  ]);
});

test('a field shows a value only where all files share it', () => {
  const current = { a: { year: 2019, host: 'hn01' }, b: { year: 2019 } };
  expect(['year', 'host', 'zone'].map((field) => sharedValue(['a', 'b'], current, field))).toEqual([
    '2019',
    null,
    '',
  ]);
});

import { expect, test } from 'vitest';
import { allOf, anyOf, not, text } from '../../src/shared/query/query.ts';
import { withCorpus } from '../diagnose/support.js';

const FILES = { 'sys/a': '4096\n', 'sys/b': 'max\n', 'sys/c': '0\n', 'sys/d': 'max 4096\n' };

test('files of bare numbers are searched like those beside them', async () => {
  await withCorpus(FILES, async (corpus) => {
    const found = async (query) =>
      [...(await corpus.select(query)).records()].map((one) => one.text);
    expect(await found(text('MAX'))).toEqual(['max', 'max 4096']);
    expect(await found(text('4096'))).toEqual(['4096', 'max 4096']);
    expect(await found(not(text('max')))).toEqual(['4096', '0']);
    expect(await found(anyOf(text('max'), text('0')))).toHaveLength(4);
    expect(await found(allOf(text('max'), text('4096')))).toEqual(['max 4096']);
  });
});

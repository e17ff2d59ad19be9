import fc from 'fast-check';
import { expect, test } from 'vitest';
import { knowledge } from '../../src/main/redact/knowledge.ts';
import { KnownValues } from '../../src/main/redact/learn/known-values.ts';
import { Phrase } from '../../src/main/redact/find/recognisers/phrase.ts';
import { byContext, byShape } from '../../src/main/redact/find/recognisers/list.ts';
import { Replacer } from '../../src/main/redact/replacer.ts';
import { TextTable } from '../../src/main/redact/text-table.ts';
import { WordPass } from '../../src/main/redact/find/word-pass.ts';
import { caselessRegex } from '../../src/main/caseless-regex.ts';
import { planFor } from '../support/redactors.js';

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((list) => list.join(''));

const WORD = /[\da-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff]+|[\u2e80-\uffff]/gi;

/** Asks every recogniser about every word, and keeps no answer. */
function findPlainly(recognisers, text) {
  const found = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const end = start + word.length;
    const isNumber = /^\d[\da-fA-FxTZ]{0,18}$/.test(word);
    for (const { atWord, codes, before, andNext, after, onlyBefore, look } of recognisers) {
      const isAsked =
        !isNumber || codes?.some((code) => word.toLowerCase().startsWith(code.slice(0, 2)));
      const wakes =
        (isAsked && atWord?.(word.toLowerCase(), word)) ||
        (before?.includes(text[end]) && (!andNext || andNext.includes(text[end + 1]))) ||
        after?.includes(text[start - 1] ?? '\0');
      if (wakes && (!onlyBefore || onlyBefore.includes(text[end])))
        look({ text, start, end, found }, word);
    }
  }
  return found;
}

test('the word pass sees what asking every recogniser about every word sees', () => {
  const { learned, profile } = planFor(
    { a: 'NodeName=dc01,wexford[01-04],7zx.fabrikam.com\nTenantId=a3f1b2c4-1111\nUser=søren' },
    { hide: ['東和'] },
  );
  const recognisers = [
    ...byShape(),
    ...byContext(),
    ...new KnownValues(learned, profile).recognisers,
  ];
  const pass = new WordPass(recognisers);
  const texts = textOf(
    ...' \n:.-_=/\\@$[]"é東和',
    ...'dc01 DC01 a3f1b2c4-1111 a3f1b2c4-1111 7zx wexford 03 [1-4] SØREN fabrikam.com'.split(' '),
    ...'10.4.0.9 10-4-0-9 2001:db8::5 fe80::a:1 3c:4d:5e:6f:70:81 3c4d.5e6f.7081'.split(' '),
    ...'node |password|Host|https://|nas1:/a|host-1|1...00 15 5d 8a 3c 15 .'.split('|'),
  );
  const plain = (found) => found.map((detection) => ({ ...detection, rewrite: undefined }));
  const agrees = (text) =>
    void expect(plain(pass.find(text))).toEqual(plain(findPlainly(recognisers, text)));
  fc.assert(fc.property(texts, agrees), { numRuns: 1500 });
});

test('the groups of a phrase lie where the flag d says', () => {
  const phrases = knowledge().phrases.map(({ match }) => ({
    fast: new Phrase(match),
    plain: caselessRegex(match, 'dmy'),
  }));
  const texts = textOf(
    ...' \n"\':/=@',
    ...'ab1| ab1| name| for | from | user | -p| -u |password|/home'.split('|'),
    ...' 3 10:00:01 | sshd[1]| ALL| x.ab1|pts/0'.split('|'),
  );
  const agrees = (text, place) => {
    const at = place % (text.length + 1);
    for (const { fast, plain } of phrases) {
      plain.lastIndex = at;
      expect(JSON.stringify(fast.rangesAt(text, at))).toBe(
        JSON.stringify(plain.exec(text)?.indices),
      );
    }
  };
  fc.assert(fc.property(texts, fc.nat(), agrees), { numRuns: 300 });
});

test.each(['exact', 'any case'])(
  'a table of texts, in %s, holds what a map holds',
  (letterCase) => {
    const keyOf = (text) => (letterCase === 'exact' ? text : text.toLowerCase());
    const texts = fc.array(textOf(...'abAB\0éÉ東'), { maxLength: 300, size: 'max' });
    const agrees = (added, others) => {
      const [table, map] = [new TextTable(letterCase), new Map()];
      for (const [at, text] of added.entries()) map.set(keyOf(text), table.set(text, at));
      const asked = [...added, ...others];
      const found = asked.map((text) => table.get(`<${text}>`, 1, text.length + 1));
      expect([table.size, found]).toEqual([map.size, asked.map((text) => map.get(keyOf(text)))]);
    };
    fc.assert(fc.property(texts, texts, agrees), { numRuns: 30 });
  },
);

test('a passage comes out as it does when all of it is scanned again', () => {
  const plan = planFor(
    { a: 'NodeName=wexfordhn01,ha1,dc01.fabrikam.com\nUser=ovarenne\nPassword=Gl4dTidy' },
    { hide: ['Blue Sky'] },
  );
  const replacer = new Replacer(plan, false);
  const texts = textOf(
    ...'  \n._/',
    ...'wexfordhn01|ha1|Blue Sky|ovarenne|Gl4dTidy|fabrikam.com| 10.4.0.9 |old'.split('|'),
  );
  const agrees = (text) =>
    void expect(replacer.replaceInPassage(text, '')).toEqual(replacer.replace(text));
  fc.assert(fc.property(texts, agrees), { numRuns: 1000 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NumberColumn } from '../../src/main/evidence/columns.ts';

test('a column gives back what was set, in any order and however large', () => {
  const value = fc.oneof(fc.nat(300), fc.nat(70_000), fc.maxSafeInteger(), fc.constant(Infinity));
  const writes = fc.array(fc.tuple(fc.nat(40), value));
  fc.assert(
    fc.property(writes, (all) => {
      const [column, plain] = [new NumberColumn(), Array(50).fill(0)];
      for (const [row, number] of all) column.set(row, (plain[row] = number));
      expect(plain.map((_, row) => column.at(row))).toEqual(plain);
    }),
    { seed: 1 },
  );
});

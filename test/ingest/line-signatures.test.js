import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSignatures } from '../../src/main/ingest/line-signatures.ts';
import { signatureOf } from '../../src/shared/pattern.ts';

test('a line has the signature that its message has alone, whatever stands around it', () => {
  const unit = fc.constantFrom(...'ab/ \t\r=;(7@\\é\0', 'word ', 'x'.repeat(700), 'a '.repeat(400));
  const part = fc.string({ unit, maxLength: 30 });
  const signatures = new LineSignatures();
  fc.assert(
    fc.property(
      part,
      part,
      fc.constantFrom('', 'z', '服'),
      fc.nat(),
      (before, own, after, seed) => {
        signatures.take(before + own + after);
        const found = signatures.of(before.length, before.length + own.length, seed);
        expect(found).toBe(signatureOf(own, 0, own.length, seed));
      },
    ),
    { numRuns: 1000 },
  );
});

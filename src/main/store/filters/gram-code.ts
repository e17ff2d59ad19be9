// The loop that touches every byte of every log. It is WebAssembly, which runs it nearly twice as
// fast as JavaScript does with its bounds checks. It must hash as gram-filter.ts does. A build holds
// only the assembled bytes.
import compile from 'watr/compile';
import { FIFTH, FOLD, HASH, SHIFT } from './gram-filter.ts';

const folded = (offset: number) =>
  `(i32.or (i32.load offset=${offset} (local.get $at)) (i32.const ${FOLD}))`;

const markHashOf = (gram: string) => `
  (i32.store8
    (i32.and (local.get $mask) (i32.shr_u (i32.mul ${gram} (i32.const ${HASH})) (i32.const ${SHIFT})))
    (i32.const 1))`;

const markFour = (offset: number) => markHashOf(folded(offset));

function markFive(offset: number): string {
  const fifth = `(i32.shr_u ${folded(offset + 1)} (i32.const 24))`;
  return markHashOf(`(i32.add ${folded(offset)} (i32.mul ${fifth} (i32.const ${FIFTH})))`);
}

/** Any five digits hold four that start at an odd place. The signs after 9 count as digits. */
const markAroundDigits = (offset: number) => `
  (if (i32.eq (i32.and ${folded(offset)} (i32.const 0xf0f0f0f0)) (i32.const 0x30303030))
    (then ${markFive(offset - 1)} ${markFive(offset)}))`;

const SOURCE = `
  (memory (export "memory") 4)

  (func (export "mark") (param $at i32) (param $end i32) (param $mask i32)
    (loop $next
      ${[0, 1, 2, 3, 4, 5, 6, 7].map(markFour).join('')}
      ${[1, 3, 5, 7].map(markAroundDigits).join('')}
      (local.set $at (i32.add (local.get $at) (i32.const 8)))
      (br_if $next (i32.lt_u (local.get $at) (local.get $end)))))

  ;; Gathers eight marks into each byte, in place, and counts them.
  (func (export "pack") (param $length i32) (result i32)
    (local $at i32) (local $count i64) (local $marks i64)
    (loop $next
      (local.set $marks (i64.load (i32.shl (local.get $at) (i32.const 3))))
      (local.set $count (i64.add (local.get $count) (i64.popcnt (local.get $marks))))
      (i64.store8 (local.get $at)
        (i64.shr_u (i64.mul (local.get $marks) (i64.const 0x0102040810204080)) (i64.const 56)))
      (local.set $at (i32.add (local.get $at) (i32.const 1)))
      (br_if $next (i32.lt_u (local.get $at) (local.get $length))))
    (i32.wrap_i64 (local.get $count)))`;

export const GRAM_CODE = compile(SOURCE);

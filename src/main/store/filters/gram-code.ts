// The loops that touch every byte of every log. They are WebAssembly, whose vectors hash four runs
// of characters at once. They must hash as gram-filter.ts does. A build holds only the assembled bytes.
// The memory begins with a byte for each hash. The text follows, and is taken 16 bytes at a time.
import compile from 'watr/compile';
import { FIFTH, FOLD, HASH, SHIFT } from './gram-filter.ts';

const FOUR = [0, 1, 2, 3];

const VECTORS = `
  (local $fold v128) (local $factor v128) (local $masks v128) (local $hashes v128)
  (local.set $fold (i32x4.splat (i32.const ${FOLD})))
  (local.set $factor (i32x4.splat (i32.const ${HASH})))
  (local.set $masks (i32x4.splat (local.get $mask)))`;

/** Runs `use` on the hash of the run at each of the 16 places. */
function eachHash(use: (hash: string, place: number) => string): string {
  const fromOffset = (offset: number) => `
    (local.set $hashes (v128.or (v128.load offset=${offset} (local.get $at)) (local.get $fold)))
    (local.set $hashes (i32x4.mul (local.get $hashes) (local.get $factor)))
    (local.set $hashes (v128.and (i32x4.shr_u (local.get $hashes) (i32.const ${SHIFT})) (local.get $masks)))
    ${FOUR.map((lane) => use(`(i32x4.extract_lane ${lane} (local.get $hashes))`, 4 * lane + offset)).join('')}`;
  return FOUR.map(fromOffset).join('');
}

const NEXT = `
  (local.set $at (i32.add (local.get $at) (i32.const 16)))
  (br_if $next (i32.lt_u (local.get $at) (local.get $end)))`;

const areDigits = (offset: number) => `
  (i8x16.lt_u (i8x16.sub (v128.load offset=${offset} (local.get $at)) (local.get $zero)) (local.get $ten))`;

const FIVE_DIGITS = [...FOUR, 4].map(areDigits).reduce((all, one) => `(v128.and ${all} ${one})`);

/** Runs `work` with `$place` at each of `$places`, which has a bit for each of the 16. */
const atEachPlace = (work: string) => `
  (if (local.get $places) (then (loop $each
    (local.set $place (i32.add (local.get $at) (i32.ctz (local.get $places))))
    ${work}
    (local.set $places (i32.and (local.get $places) (i32.sub (local.get $places) (i32.const 1))))
    (br_if $each (local.get $places)))))`;

const MARK_FIVE = `
  (local.set $gram (i32.mul (i32.load8_u offset=4 (local.get $place)) (i32.const ${FIFTH})))
  (local.set $gram (i32.mul (i32.add (i32.load (local.get $place)) (local.get $gram)) (i32.const ${HASH})))
  (i32.store8 (i32.and (i32.shr_u (local.get $gram) (i32.const ${SHIFT})) (local.get $mask)) (i32.const 1))`;

const noteIfMarked = (hash: string, place: number) => `
  (local.set $places (i32.or (local.get $places) (i32.shl (i32.load8_u ${hash}) (i32.const ${place}))))`;

const LIST_PLACE = `
  (i32.store (local.get $list) (local.get $place))
  (local.set $list (i32.add (local.get $list) (i32.const 4)))`;

const SOURCE = `
  (memory (export "memory") 8 8)

  (func (export "mark") (param $at i32) (param $end i32) (param $mask i32)
    (local $places i32) (local $place i32) (local $gram i32) (local $zero v128) (local $ten v128)
    ${VECTORS}
    (local.set $zero (i8x16.splat (i32.const 48)))
    (local.set $ten (i8x16.splat (i32.const 10)))
    (loop $next
      ${eachHash((hash) => `(i32.store8 ${hash} (i32.const 1))`)}
      (local.set $places (i8x16.bitmask ${FIVE_DIGITS}))
      ${atEachPlace(MARK_FIVE)}
      ${NEXT}))

  ;; Lists the places whose hashes are marked, and returns the end of the list.
  (func (export "find") (param $at i32) (param $end i32) (param $mask i32) (param $list i32) (result i32)
    (local $places i32) (local $place i32)
    ${VECTORS}
    (loop $next
      (local.set $places (i32.const 0))
      ${eachHash(noteIfMarked)}
      ${atEachPlace(LIST_PLACE)}
      ${NEXT})
    (local.get $list))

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

export const ASSEMBLED = compile(SOURCE);

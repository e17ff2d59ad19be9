// `signatureOf` for one line of Latin-1 text, with no branch in its loop over the characters: where
// words end is what a processor cannot foresee. A build holds only the assembled bytes.
import compile from 'watr/compile';
import { MAX_WORDS, MIX, breaksWord, makesWordVary } from '../../shared/pattern.ts';

// The memory holds two tables by character, the hashes of a message's fixed words, and the text.
const [KEEPS_AT, STEPS_AT, WORDS_AT, TEXT_AT] = [0, 256, 2048, 8192];

/** Each state is also the place of its successor in a character's entry of steps. */
const [BETWEEN, IN_FIXED, IN_VARYING, AFTER_FIXED] = [0, 5, 10, 16];

function stateAfter(state: number, code: number): number {
  if (breaksWord(code)) return state === IN_FIXED ? AFTER_FIXED : BETWEEN;
  return state === IN_VARYING || makesWordVary(code, state !== IN_FIXED) ? IN_VARYING : IN_FIXED;
}

const CODES = Array.from({ length: 256 }, (_, code) => code);

const stepsOf = (code: number) =>
  [BETWEEN, IN_FIXED, IN_VARYING, AFTER_FIXED].reduce(
    (steps, state) => steps | (stateAfter(state, code) << state),
    0,
  );

const data = (at: number, { buffer }: ArrayBufferView) =>
  `(data (i32.const ${at}) "${Buffer.from(buffer).toString('hex').replace(/../g, '\\$&')}")`;

const SOURCE = `
  (memory (export "memory") 5 5)
  (global (export "textAt") i32 (i32.const ${TEXT_AT}))
  ${data(
    KEEPS_AT,
    Int8Array.from(CODES, (code) => (breaksWord(code) ? 0 : -1)),
  )}
  ${data(STEPS_AT, Int32Array.from(CODES, stepsOf))}

  (func (export "signatureOf") (param $at i32) (param $end i32) (param $hash i32) (result i32)
    (local $code i32) (local $state i32) (local $word i32) (local $words i32)
    (if (i32.ge_s (local.get $at) (local.get $end)) (then (return (local.get $hash))))
    (loop $next
      (local.set $code (i32.load8_u offset=${TEXT_AT} (local.get $at)))
      (i32.store offset=${WORDS_AT} (local.get $words) (local.get $word))
      (local.set $state (i32.and (i32.const 31)
        (i32.shr_u (i32.load offset=${STEPS_AT} (i32.shl (local.get $code) (i32.const 2))) (local.get $state))))
      ;; The word that was just stored is kept where it has ended, and is fixed.
      (local.set $words (i32.add (local.get $words)
        (i32.shr_u (i32.and (local.get $state) (i32.const ${AFTER_FIXED})) (i32.const 2))))
      (local.set $word (i32.and (i32.load8_s offset=${KEEPS_AT} (local.get $code))
        (i32.add (i32.mul (local.get $word) (i32.const 31)) (local.get $code))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 1))) (local.get $end))))
    (i32.store offset=${WORDS_AT} (local.get $words) (local.get $word))
    (if (i32.eq (local.get $state) (i32.const ${IN_FIXED}))
      (then (local.set $words (i32.add (local.get $words) (i32.const 4)))))
    (if (i32.gt_u (local.get $words) (i32.const ${4 * MAX_WORDS}))
      (then (local.set $words (i32.const ${4 * MAX_WORDS}))))
    (local.set $at (i32.const 0))
    (if (local.get $words) (then (loop $mix
      (local.set $hash (i32.mul (i32.const ${MIX})
        (i32.xor (local.get $hash) (i32.load offset=${WORDS_AT} (local.get $at)))))
      (local.set $hash (i32.xor (local.get $hash) (i32.shr_u (local.get $hash) (i32.const 15))))
      (br_if $mix (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $words))))))
    (local.get $hash))`;

export const ASSEMBLED = compile(SOURCE);

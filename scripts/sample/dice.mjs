/** Gives whole numbers from `low` to `high`, by Lehmer's generator, so that every run is the same. */
export function diceFrom(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48_271) % 2_147_483_647;
    return low + (state % (high - low + 1));
  };
}

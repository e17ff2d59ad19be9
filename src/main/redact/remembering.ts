const MOST_REMEMBERED = 65_000;
const LONGEST_KEY = 300;

/** V8 copies a slice that is shorter than this. */
const SHORTEST_SHARED = 13;

/** A slice would keep the whole text that it came from in memory. A joined text is copied when cut. */
export const detached = (text: string) =>
  text.length < SHORTEST_SHARED ? text : ` ${text}`.slice(1);

/** Two unrelated hashes, a character at a time. Texts that agree in both count as the same. */
export const hashWith = (hash: number, code: number) => Math.imul(hash, 0x01000193) ^ code;
export const checkWith = (check: number, code: number) => (Math.imul(check, 0x2f0b4c47) + code) | 0;

const SLOTS = 1 << 14;
/** Both hashes of each slot's piece. */
const hashes = new Int32Array(SLOTS * 2);
const pieces = Array<string | undefined>(SLOTS).fill(undefined);

/**
 * As `text.slice`, but a piece that recurs is the same string each time. A map finds such a string
 * at once, while it takes ten times as long to hash and compare a fresh slice.
 */
export function pieceOf(text: string, start: number, end: number): string {
  if (end - start > LONGEST_KEY || end > text.length) return text.slice(start, end);
  let hash = end - start;
  let check = hash;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    hash = hashWith(hash, code);
    check = checkWith(check, code);
  }
  const slot = (hash ^ (hash >>> 15)) & (SLOTS - 1);
  if (hashes[slot * 2] === hash && hashes[slot * 2 + 1] === check)
    return (pieces[slot] ??= detached(text.slice(start, end)));
  hashes[slot * 2] = hash;
  hashes[slot * 2 + 1] = check;
  pieces[slot] = undefined;
  return text.slice(start, end);
}

/** Stands for the answer `undefined`, so that one look-up tells it from no answer. */
const NONE = Symbol();

/** Logs repeat a few names millions of times, so what is worked out about a text is kept. */
export function remembering<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer | typeof NONE>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return (known === NONE ? undefined : known) as Answer;
    if (text.length > LONGEST_KEY) return work(text);
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const key = detached(text);
    const answer = work(key);
    answers.set(key, answer === undefined ? NONE : answer);
    return answer;
  };
}

/** As `remembering`, for work that also depends on one of a few kinds. */
export function rememberingBy<Kind, Answer>(work: (kind: Kind, text: string) => Answer) {
  const byKind = new Map<Kind, (text: string) => Answer>();
  return (kind: Kind, text: string): Answer => {
    let answer = byKind.get(kind);
    if (!answer) byKind.set(kind, (answer = remembering((key) => work(kind, key))));
    return answer(text);
  };
}

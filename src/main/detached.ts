/** V8 copies a slice that is shorter than this. */
const SHORTEST_SHARED = 13;

/** A slice would keep the whole text that it came from in memory. A joined text is copied when cut. */
export const detached = (text: string) =>
  text.length < SHORTEST_SHARED ? text : ` ${text}`.slice(1);

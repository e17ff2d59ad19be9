import type { Format, Probe } from './format.ts';

/** A format's score for a text. Unless it rests on the path, it holds for each file with that text. */
export interface Claim {
  format: Format;
  score: number;
  restsOnPath: boolean;
}

/** Notes whether a format has looked at the file's path or name. */
class WatchedProbe implements Probe {
  wasPathRead = false;
  readonly size: number;
  readonly head: Buffer;
  readonly lines: string[];
  readonly #probe: Probe;

  constructor(probe: Probe) {
    this.#probe = probe;
    ({ size: this.size, head: this.head, lines: this.lines } = probe);
  }

  get path(): string {
    this.wasPathRead = true;
    return this.#probe.path;
  }

  get name(): string {
    this.wasPathRead = true;
    return this.#probe.name;
  }
}

/** The formats that claim the text, or might under another path. */
export function claimsOn(probe: Probe, formats: readonly Format[]): Claim[] {
  const watched = new WatchedProbe(probe);
  const claims: Claim[] = [];
  for (const format of formats) {
    watched.wasPathRead = false;
    const score = format.detect(watched);
    const restsOnPath: boolean = watched.wasPathRead;
    if (score > 0 || restsOnPath) claims.push({ format, score, restsOnPath });
  }
  return claims;
}

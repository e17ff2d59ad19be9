import { findThroughEscapes } from './escapes.ts';
import { markValue } from './field-values.ts';
import { kindOfField } from './fields.ts';
import type { Recogniser, Detection } from './detection.ts';
import { compilePattern, findPatterns } from './site-patterns.ts';
import { WordPass } from './word-pass.ts';

/** Runs recognisers and the engineer's patterns over a text, through its escapes. */
export class Finder {
  readonly #pass: WordPass;
  readonly #patterns: RegExp[];

  constructor(recognisers: Recogniser[], patterns: string[]) {
    this.#pass = new WordPass(recognisers);
    this.#patterns = patterns.map(compilePattern);
  }

  /** `field` is the name under which the whole text stands, if any. Detections may overlap. */
  find(text: string, field = ''): Detection[] {
    const found = findThroughEscapes(text, (view) => this.#pass.find(view));
    const kind = field === '' ? undefined : kindOfField(field);
    if (kind) {
      const value = text.trimEnd();
      markValue({ text, start: 0, end: 0, found }, kind, { start: 0, value, sure: true });
    }
    return this.#patterns.length === 0 ? found : found.concat(findPatterns(this.#patterns, text));
  }
}

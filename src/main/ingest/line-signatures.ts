import { MAX_PATTERN_CHARS, signatureOf } from '../../shared/pattern.ts';
import { ASSEMBLED } from './signature-code.ts';

interface Code {
  memory: WebAssembly.Memory;
  textAt: WebAssembly.Global;
  signatureOf(start: number, end: number, seed: number): number;
}

const code = new WebAssembly.Instance(new WebAssembly.Module(ASSEMBLED)).exports as unknown as Code;
const { signatureOf: signatureInWindow } = code;
const window = Buffer.from(code.memory.buffer, code.textAt.value as number);

/** The signatures of messages that each lie on one line of a text. A thread has one text at a time. */
export class LineSignatures {
  #text = '';
  #isInWindow = false;

  take(text: string): void {
    this.#text = text;
    this.#isInWindow = text.length <= window.length && !/[^\0-\xff]/.test(text);
    if (this.#isInWindow) window.write(text, 'latin1');
  }

  of(start: number, end: number, seed: number): number {
    if (!this.#isInWindow) return signatureOf(this.#text, start, end, seed);
    return signatureInWindow(start, Math.min(end, start + MAX_PATTERN_CHARS), seed) >>> 0;
  }
}

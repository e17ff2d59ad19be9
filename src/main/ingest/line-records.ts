import type { LineReader } from '../formats/format.ts';
import { ZERO_RUN, isDecorated, undecorated } from '../formats/text.ts';
import type { TextPiece } from '../store/content/stored-file.ts';
import type { FileRecorder } from './file-recorder.ts';

/** Lines that go on for longer than this without a new record start one all the same. */
const MAX_RECORD_CHARS = 256 << 10;

const CARRIAGE_RETURN = 13;
const BYTE_ORDER_MARK = 0xfeff;

/**
 * Turns a text file's lines into records. A block holds the records that start in one piece, so
 * that the stored chunk can serve as its text; lines that run on into the next piece are its tail.
 */
export class LineRecords {
  readonly #recorder: FileRecorder;
  readonly #readLine: LineReader;
  /** That of the last line read. */
  lineNumber = 0;
  #piece: TextPiece = { text: '' };
  #tail = '';

  constructor(recorder: FileRecorder, readLine: LineReader) {
    this.#recorder = recorder;
    this.#readLine = readLine;
  }

  /** Where reading throws, the records so far are kept. Each piece is read inside `around`. */
  readAll(pieces: Iterable<TextPiece>, around: (read: () => void) => void): void {
    try {
      for (const piece of pieces) around(() => this.#readPiece(piece));
    } finally {
      this.#endBlock();
    }
  }

  #readPiece(piece: TextPiece): void {
    const { text } = piece;
    const { head, builder } = this.#recorder;
    const decorated = isDecorated(text);
    const hasZeros = text.includes(ZERO_RUN);
    const earlierTail = this.#tail;
    // Where this piece would stand in the open block's text, until a record starts in it.
    let shift = this.#piece.text.length + earlierTail.length;
    for (let next = 0, isSameLine = false; next < text.length;) {
      const lineFeed = text.indexOf('\n', next);
      let start = next;
      let end = lineFeed < 0 ? text.length : lineFeed;
      next = end + 1;
      if (!isSameLine) this.lineNumber += 1;
      while (start < end && isPadding(text.charCodeAt(start))) start += 1;
      // A crash cuts a line short, and the first one after the restart follows the zeros.
      const cut = hasZeros ? text.slice(start, end).indexOf(ZERO_RUN) : -1;
      isSameLine = cut >= 0;
      if (isSameLine) next = end = start + cut;
      while (end > start && text.charCodeAt(end - 1) === CARRIAGE_RETURN) end -= 1;
      const line = text.slice(start, end);
      if (start === end || (text.charCodeAt(start) <= 32 && line.trim() === '')) continue;

      head.clear();
      const starts = decorated
        ? this.#readDecorated(line)
        : this.#readLine(line, head, this.lineNumber);
      if (!starts && builder.count > 0 && shift + end - builder.lastStart <= MAX_RECORD_CHARS) {
        builder.extend(shift + end);
        if (piece !== this.#piece) this.#tail = earlierTail + text.slice(0, end);
        continue;
      }
      if (piece !== this.#piece || builder.full) {
        this.#endBlock();
        this.#piece = piece;
        shift = 0;
      }
      this.#recorder.addWithin(this.lineNumber, text, start, end);
    }
    if (piece === this.#piece) return;
    if (this.#tail === earlierTail) this.#endBlock();
    else this.#tail = earlierTail + text;
  }

  /** The record's text stays as it stands. Its head is read from the plain line. */
  #readDecorated(line: string): boolean {
    const { head } = this.#recorder;
    const plain = undecorated(line);
    const starts = this.#readLine(plain, head, this.lineNumber);
    if (plain !== line)
      head.message ??= plain.slice(head.messageStart, plain.length - head.messageTrim);
    return starts;
  }

  #endBlock(): void {
    const { chunk, text } = this.#piece;
    if (chunk) this.#recorder.endBlock({ ...chunk, text }, this.#tail);
    else this.#recorder.endBlock(undefined, text + this.#tail);
    this.#tail = '';
  }
}

/** A mark stays where files were joined, and zeros where a crash lost the last writes. */
const isPadding = (code: number) => code === BYTE_ORDER_MARK || code === 0;

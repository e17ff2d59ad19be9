import { checkWith, hashWith } from '../text-table.ts';
import { isDigit, isWordCode, type Recogniser, type Detection, type Cursor } from './detection.ts';
import { MOST_RECOGNISERS, Triggers } from './triggers.ts';

/** Chinese, Japanese and Korean set no spaces, so each character counts as a word. */
const FIRST_IDEOGRAPH = 0x2e80;
/** From this length on, a run of hex digits may be a thumbprint or hold text. */
const LONGEST_CODE = 19;
/** From this length on, digits may be an account's or a serial number. */
const SHORTEST_LONG_CODE = 9;

const DIGIT = 1;
const HEX_LETTER = 2;
/** As in `0x1f` and `11T06`. */
const CODE_LETTER = 4;
const OTHER_LETTER = 8;

function classOf(code: number): number {
  if (!isWordCode(code)) return 0;
  if (isDigit(code)) return DIGIT;
  const letter = String.fromCharCode(code);
  if (/[a-f]/i.test(letter)) return HEX_LETTER;
  return 'xTZ'.includes(letter) ? CODE_LETTER : OTHER_LETTER;
}

const CLASSES = new Uint8Array(1 << 16);
for (let code = 0; code < FIRST_IDEOGRAPH; code++) CLASSES[code] = classOf(code);

const usualUnits = new Uint16Array(1 << 20);
const usualBytes = Buffer.from(usualUnits.buffer);

/** A text's characters, and two NULs to end it. An array is read twice as fast as a string. */
function unitsOf(text: string): Uint16Array {
  const fits = text.length + 2 <= usualUnits.length;
  const units = fits ? usualUnits : new Uint16Array(text.length + 2);
  (fits ? usualBytes : Buffer.from(units.buffer)).write(text, 'utf16le');
  units[text.length] = units[text.length + 1] = 0;
  return units;
}

/** As the `020` of `020 7946 0123` or of `(020) 7946`, and no later part of a date or a time. */
const opensGroups = (units: Uint16Array, start: number, end: number) =>
  !isDigit(units[start - 2] ?? 0) && (isDigit(units[end + 1]!) || isDigit(units[end + 2]!));

/** One pass over a text that wakes recognisers at the words they asked for. */
export class WordPass {
  readonly #looks: Recogniser['look'][];
  readonly #triggers: Triggers;
  /** A further pass, for the recognisers that the triggers have no bits for. */
  readonly #rest: WordPass | undefined;

  constructor(recognisers: Recogniser[]) {
    const [own, rest] = [
      recognisers.slice(0, MOST_RECOGNISERS),
      recognisers.slice(MOST_RECOGNISERS),
    ];
    this.#looks = own.map(({ look }) => look);
    this.#triggers = new Triggers(own);
    if (rest.length > 0) this.#rest = new WordPass(rest);
  }

  find(text: string): Detection[] {
    const found: Detection[] = [];
    this.#walk({ text, start: 0, end: 0, found }, unitsOf(text));
    return this.#rest ? found.concat(this.#rest.find(text)) : found;
  }

  #walk(cursor: Cursor, units: Uint16Array): void {
    const { text } = cursor;
    const { length } = text;
    const triggers = this.#triggers;
    for (let at = 0; at < length;) {
      const start = at++;
      const opening = units[start]!;
      let classes = CLASSES[opening]!;
      if (classes === 0 && opening < FIRST_IDEOGRAPH) continue;
      let hash = opening;
      let check = opening;
      let code = units[at]!;
      if (classes !== 0) {
        for (let next; (next = CLASSES[code]!) !== 0; code = units[++at]!) {
          hash = hashWith(hash, code);
          check = checkWith(check, code);
          classes |= next;
        }
      }
      const mayBeCode = classes < OTHER_LETTER && at - start <= LONGEST_CODE;
      const isHex = mayBeCode && classes === (DIGIT | HEX_LETTER);
      let woken = triggers.byMarks(start > 0 ? units[start - 1]! : 0, code, units[at + 1]!);
      const isLong = classes < CODE_LETTER && at - start >= SHORTEST_LONG_CODE;
      if (isLong || (classes === DIGIT && opensGroups(units, start, at)))
        woken |= triggers.longCodes;
      woken |=
        mayBeCode && isDigit(opening)
          ? triggers.byCode(opening, units[start + 1]!)
          : triggers.byWord(text, start, at, hash, check, isHex);
      for (woken &&= triggers.narrowed(woken, code); woken !== 0; woken &= woken - 1) {
        cursor.start = start;
        cursor.end = at;
        this.#looks[31 - Math.clz32(woken & -woken)]!(cursor, triggers.word);
      }
      // The mark that ended a word starts none.
      if (code < 128 && classes !== 0) at++;
    }
  }
}

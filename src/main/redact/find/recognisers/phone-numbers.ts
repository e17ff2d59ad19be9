import { matchAt, detect, type Recogniser } from '../detection.ts';

/** `+47 55 01 23 45` and `+1 (555) 010-0199`. An offset such as `+0100 2025` starts with a zero. */
const INTERNATIONAL =
  /(?<=(?:^|[\s("':>])\+)[1-9]\d{0,2}(?:[ -]\(?\d{1,5}\)?){2,6}(?![\w:]|\.\d)/my;
const FEWEST_DIGITS = 9;
/** `425-555-0142`, `(425) 555-0142` and `555-0142`, which as a range would have no leading zero. */
const NORTH_AMERICAN =
  /(?<=(?:^|[\s("':>=])(?<area>(?:1-)?[2-9]\d\d-|\([2-9]\d\d\) ?)?)[2-9]\d\d-(?<line>\d{4})(?![\w:-]|\.\d)/my;

export const phoneNumbers: Recogniser = {
  after: '+',

  look(cursor) {
    const number = matchAt(INTERNATIONAL, cursor.text, cursor.start)?.[0];
    if (number && number.replace(/\D/g, '').length >= FEWEST_DIGITS) {
      detect(cursor, 'id', cursor.start, cursor.start + number.length);
    }
  },
};

export const localPhoneNumbers: Recogniser = {
  before: '-',
  andNext: '0123456789',

  look(cursor) {
    const { text, start, end } = cursor;
    if (end - start !== 3) return;
    const { area = '', line } = matchAt(NORTH_AMERICAN, text, start)?.groups ?? {};
    if (line && (area !== '' || line.startsWith('0')))
      detect(cursor, 'id', start - area.length, end + 1 + line.length);
  },
};

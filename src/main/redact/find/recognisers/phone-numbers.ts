import { matchAt, detect, type Recogniser } from '../detection.ts';

/** `+47 55 01 23 45` and `+1 (555) 010-0199`. An offset such as `+0100 2025` starts with a zero. */
const INTERNATIONAL =
  /(?<=(?:^|[\s("':>])\+)[1-9]\d{0,2}(?:[ -]\(?\d{1,5}\)?){2,6}(?![\w:]|\.\d)/my;
const FEWEST_DIGITS = 9;

export const phoneNumbers: Recogniser = {
  after: '+',

  look(cursor) {
    const number = matchAt(INTERNATIONAL, cursor.text, cursor.start)?.[0];
    if (number && number.replace(/\D/g, '').length >= FEWEST_DIGITS) {
      detect(cursor, 'id', cursor.start, cursor.start + number.length);
    }
  },
};

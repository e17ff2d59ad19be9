// Numbers and codes that may identify a person, an account or a thing.
import { isIPv4 } from 'node:net';
import { monthNamed } from '../../formats/generic/stamps/months.ts';
import { NUMBER_ALIAS } from '../alias/aliases.ts';
import { endOfMatch, isDigit, lineBefore, matchAt } from '../find/detection.ts';
import { knowledge } from '../knowledge.ts';
import type { Check } from './check.ts';

/** Since 1970 in seconds to nanoseconds, a FILETIME, .NET's ticks, or a date run together. */
const TIME = /^(?:1\d{9}(?:\d{3}){0,3}|(?:13|63)\d{16}|20\d\d(?:0\d|1[0-2])[0-3]\d{3,12})$/;
/** An HRESULT, an NTSTATUS or a small negative number, printed unsigned. Our aliases lie there too. */
const STATUS = /^(?:8|c0|d0|e0|ff)\w{6,7}$|^f{8}/;
/** Pointers, masks and small values. */
const PADDED = /0000|ffff/i;
/** Visa, Mastercard, American Express, JCB, UnionPay and Discover. */
const CARD = /^(?:3[47]\d{13}|(?:4\d|5[1-5]|2[2-7]|35|6[025])\d{14})$/;
const OUR_NUMBER = new RegExp(NUMBER_ALIAS, 'y');
const SECTOR = 512n;
const FEWEST_UNMARKED = 9;

function hasCheckDigit(digits: string): boolean {
  const doubled = [...digits].reverse().map((digit, at) => Number(digit) * (1 + (at % 2)));
  return doubled.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Whether a long number or run of hex digits shows by itself that a program made it. */
export function isMachineValue(code: string): boolean {
  if (TIME.test(code) || PADDED.test(code)) return true;
  if (/\D/.test(code)) return knowledge().otherNames.has(code.toLowerCase());
  const number = BigInt(code);
  return number % SECTOR === 0n || (number >= 2 ** 31 && STATUS.test(number.toString(16)));
}

/** The last word of substance before a place: the `size` of `size is now from 0 to `. */
const SUBJECT =
  /([a-z][\w-]*)(?:[,:]? (?:\d+|is|was|now|of|to|from|at|on|by|for|than|and|or|the|an?|number|no\.?))*,? \(?\+?$/i;

/** Whether a number stands in a sentence with no word that says what it counts. */
function isUnexplained(text: string, start: number, end: number): boolean {
  const { countedWords, personalPlaces, units } = knowledge();
  if (endOfMatch(personalPlaces, text, start) >= 0) return true;
  const before = lineBefore(text, start, 60);
  // A field, or a cell of a table.
  if (!/(?:[a-z]|\b(?:user|person)-\d+),? \(?$/i.test(before)) return false;
  const subject = SUBJECT.exec(before)?.[1] ?? '';
  const isCounted = /_|[a-z][A-Z]/.test(subject) || countedWords.has(subject.toLowerCase());
  return !isCounted && endOfMatch(units, text, end) < 0;
}

const isCard = (digits: string) => CARD.test(digits) && hasCheckDigit(digits);

/** As long as a key, or as a part's serial number in capitals. */
export const LONG_HEX = /^(?:[\da-f]{16,}|[\dA-F]{16,}|(?=\d*[A-F])(?=[A-F]*\d)[\dA-F]{10,15})$/;

/** A card's, an account's or a passport's number, and hex digits that are no digest or pointer. */
export const longCodes: Check = {
  longCodes: true,

  find({ text, start, end }, _, { author, named }) {
    if (end - start < FEWEST_UNMARKED || endOfMatch(OUR_NUMBER, text, start) === end) return;
    const code = text.slice(start, end);
    if (PADDED.test(code) && !isCard(code)) return;
    const isNumber = !/\D/.test(code);
    if ((!isNumber && !LONG_HEX.test(code)) || (isNumber && text[start - 1] === '.')) return;
    if (named.has(code.toLowerCase())) return [start, end];
    // A field's value comes without its name.
    if (author === 'own' || author === 'path' || (author !== 'bundle' && code === text)) return;
    const isSuspect = isNumber
      ? isCard(code) || isUnexplained(text, start, end)
      : endOfMatch(knowledge().digestPlaces, text, start) < 0;
    return isSuspect && (isCard(code) || !isMachineValue(code)) ? [start, end] : undefined;
  },
};

/** `020 7946 0123`, `(425) 555-7142` and `078-05-1120`, and no part of a longer code or a time. */
const GROUPS =
  /(?<=(?:^|[\s"':=>])[(+]?)(?!(?:19|20)\d\d[./-])(?<!\b\w\w [a-f]{2} (?=\d\d ))(?<!(?<![\w-])(?=[a-f]*\d)[\da-f]{2,16} )\d{1,5}\)?(?:[ ./-]\(?\d{1,8}\)?){1,7}(?<!\))(?![\w:/-]|[., ]\d)/imy;
const DATE =
  /(?:^|\D)(?:(?:19|20)\d\d[ .-][01]?\d[ .-][0-3]?\d|[0-3]?\d[ .-][0-3]?\d[ .-](?:19|20)\d\d)(?!\d)/;
/** No decimal, version or address, no span of years, and no size with a count after it. */
const PLAIN_GROUPS = /^(?!(?:19|20)\d\d-20\d\d$|\d+ \d{2,3}$)\(?\d{2,}\)?(?:[ -]\d{2,})+$/;
const FEWEST_GROUPED = 7;

/** Phone, card and national numbers, which are written in groups. */
export const groupedNumbers: Check = {
  longCodes: true,
  onlyBefore: ' ./-)',

  find({ text, start }, _, { author, named }) {
    const end = endOfMatch(GROUPS, text, start);
    if (end - start <= FEWEST_GROUPED || author === 'own') return;
    const from =
      text[start - 1] === '(' && text.slice(start, end).includes(')') ? start - 1 : start;
    const written = text.slice(text[start - 1] === '+' ? start - 1 : from, end);
    if (isIPv4(written)) return;
    const digits = written.replace(/\D/g, '');
    if (digits.length < FEWEST_GROUPED || DATE.test(written)) return;
    const hasForm = digits.length >= FEWEST_UNMARKED && knowledge().personalNumbers.test(written);
    const isSuspect =
      hasForm ||
      isCard(digits) ||
      named.has(text.slice(from, end)) ||
      (PLAIN_GROUPS.test(written) && isUnexplained(text, from, end));
    return isSuspect ? [from, end] : undefined;
  },
};

/** `OPS-4412`, but no group of a GUID or of a hardware address. */
const TICKET = /(?![A-F]+-(?:\w+-|(?<=-\w+-)))([A-Za-z]{2,10})(?:-\d{2,})+(?![\dA-Za-z]|[.:]\d)/y;
/** A large machine calls a node after its rack, chassis and slot: `R12-C3-S04`. */
const POSITION = /[A-Z]{1,2}\d{1,3}(?:-[A-Z]{1,2}\d{1,3}|-[A-Z]{1,2}\b){2,5}/;
const IBAN = /(?<!\b[\dA-F]{4} )[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}(?: \d{1,3})?/;
const LETTERED = new RegExp(`(?<![\\w.-])(?:${POSITION.source}|${IBAN.source})(?![\\w-])`, 'y');

function isKnownStem(stem: string): boolean {
  const { codeStems, devices } = knowledge();
  return codeStems.has(stem) || devices.has(stem) || monthNamed(stem) !== undefined;
}

/** A ticket's or an asset's key. Only the known stems, such as `CVE`, start a public code. */
export const ticketKeys: Check = {
  atWord: (word) => /^[a-z]{2,10}$/.test(word),
  onlyBefore: '-',

  find({ text, start, end }, _, { author, named }) {
    if (!isDigit(text.charCodeAt(end + 1)) || author === 'own') return;
    const [key, stem = ''] = matchAt(TICKET, text, start) ?? [];
    if (key === undefined) return;
    const isKey = stem === stem.toUpperCase() && !isKnownStem(stem.toLowerCase());
    return isKey || named.has(key.toLowerCase()) ? [start, start + key.length] : undefined;
  },
};

export const letteredGroups: Check = {
  atWord: (_, word) => /^[A-Z]{1,2}\d{1,3}$/.test(word),
  codes: [],
  onlyBefore: '- ',

  find({ text, start }) {
    const end = endOfMatch(LETTERED, text, start);
    return end < 0 ? undefined : [start, end];
  },
};

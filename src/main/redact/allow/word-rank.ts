import { isEverydayWord, isListedOrDerived, isRareWord } from '../../english.ts';
import { monthNamed } from '../../formats/generic/stamps/months.ts';
import { knowledge } from '../knowledge.ts';
import { remembering } from '../remembering.ts';
import { isPrinted, vocabulary } from './vocabulary.ts';

/** How far a word is trusted. Each place in a text asks for one of these. */
export const Rank = {
  unknown: 0,
  /** `juniper`, `falcon`: English, and just what a site names things after. */
  rare: 1,
  /** `weekend`, `reseated`: it may stay in running text. */
  everyday: 2,
  /** `broken`, `refused`: the products print it. It stays except where a name stands. */
  product: 3,
  /** `bridge`, `monitor`: the systems name files so. It stays except where only a site gives names. */
  installed: 4,
  /** `slurmctld`, `spool`, `0x1f`: it stays anywhere. */
  stock: 5,
} as const;
export type Rank = (typeof Rank)[keyof typeof Rank];

/** `0x1f`, `7f3a1c`, `DEAD`, `4096kB`, `1h2m3s`, `20250101T0800Z`, and `l2` or `x86`. */
const CODE =
  /^(?:(?:0[xX]|[gx](?=\w{7}))[\da-fA-F]+[uUL]{0,3}|[\da-f]+|[\dA-F]+h?|\d+(?:[a-zA-Z]\d+)*[a-zA-Zµμ]{0,2}|[a-zA-Z]\d)$/;
/** `9P105T65H4Z5`: longer and more mixed than a size or a stamp. */
const SERIAL = /^(?=.{7})(?!0X)(?=.*[G-SU-WY])\d+(?:[A-Z]\d+){2,}[A-Z]{0,2}$/;
/** `CHG0031200` and `inc0012345`: a ticket's or an asset's number, whatever its letters spell. */
const REFERENCE = /^(?:[A-Z]{2,}(?=\d{5})|[A-Za-z]{2,}(?=0\d{5}))(?=\d+$)/;
/** A file's mode, as `ls -l` prints it. */
const MODE = /^[dlcbps]?[rwxstST]{1,9}$/;
const INTERFACE_ALIAS = /^(?:enx|wlx)02a11a5[\da-f]{5}$/;
const CAPITALISED = /^[A-Z][a-z]+$/;
const PLAIN = /^(?:[a-z]+|[A-Z]+)$/;
const PIECE = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
/** Words that end so are seldom names. */
const NO_NOUN =
  /..(?:ly|ed|ing|ions?|ments?|ness|ous|able|ible|ive|ful|ity|ent|ate[sd]?|i[sz]es?)$/;

export const isEnglish = (lowerCase: string) => isEverydayWord(lowerCase) || isRareWord(lowerCase);

/** `iron`, `gate` and `anchor`: what code names are made of. */
export const isNameWord = remembering((word) => knowledge().nameWords.has(word.toLowerCase()));

/** Takes two words run together, in lower case: `leapsecond`. */
export const isPrintedPair = (pair: string) =>
  knowledge().pairs.has(pair) || vocabulary().pairs().has(pair) || isPrinted(pair);

/** `Iron` and `Gate`, but not `leap` and `second`. */
export const isCodeName = (first: string, second: string) =>
  isNameWord(first) && isNameWord(second) && !isPrintedPair((first + second).toLowerCase());

function listed(lowerCase: string): Rank {
  const { names, commonNames, words } = vocabulary();
  if (commonNames.has(lowerCase))
    return isNameWord(lowerCase) && !knowledge().stockNames.has(lowerCase)
      ? Rank.installed
      : Rank.stock;
  if (names.has(lowerCase)) return isEnglish(lowerCase) ? Rank.installed : Rank.stock;
  // With its accent or script, a word of the translations is none of an English log's names.
  const isTranslated = /[^a-z]/.test(lowerCase) && knowledge().translated.has(lowerCase);
  if (isTranslated && lowerCase.length === 1) return Rank.stock;
  return words.has(lowerCase) || isTranslated ? Rank.product : Rank.unknown;
}

/** What programmers put around a word: `libmunge`, `kswapd`, `journalctl`, `cgroups`. */
const AFFIXES = [
  /^(?:lib|hw|k(?=.{5}))/,
  /(?<=.{4})(?:s|d|fs|ctl|svc|mgr|drv|srv)$/,
  /(?<=ss|x|[cs]h)es$/,
];
const SHORTEST_HALF = 4;

/** `cgroupdriver`, but not `ironbridge`: two English words make many a code name. */
function isJargonJoined(lowerCase: string): boolean {
  for (let at = SHORTEST_HALF; at <= lowerCase.length - SHORTEST_HALF; at++) {
    const halves = [lowerCase.slice(0, at), lowerCase.slice(at)];
    if (halves.every((half) => listed(half) >= Rank.installed) && !halves.every(isEnglish))
      return true;
  }
  return false;
}

const listedOrAffixed = (lowerCase: string) =>
  Math.max(
    listed(lowerCase),
    ...AFFIXES.map((affix) => listed(lowerCase.replace(affix, ''))),
  ) as Rank;

function inEnglish(lowerCase: string): Rank {
  const isCommon = (root: string) => isEverydayWord(root) || listed(root) !== Rank.unknown;
  if (
    isListedOrDerived(lowerCase, isCommon) &&
    (isEverydayWord(lowerCase) || !isRareWord(lowerCase))
  )
    return Rank.everyday;
  if (!isListedOrDerived(lowerCase, isRareWord)) return Rank.unknown;
  return NO_NOUN.test(lowerCase) ? Rank.everyday : Rank.rare;
}

/** `TaskMonitor`, `cpu12` and `enp3s0f1`, but neither `dn228` nor `dmVscXVvciBz`. */
function byPieces(word: string): Rank {
  const pieces = word.match(PIECE)!.map((piece) => piece.toLowerCase());
  const { devices, numberedStems } = knowledge();
  const isNumbered = /^[A-Za-z]+\d/.test(word) && pieces.slice(1).every(({ length }) => length < 3);
  if (isNumbered && devices.has(pieces[0]!) && (pieces[0]!.length > 1 || pieces.length < 3))
    return Rank.stock;
  if (isNumbered && numberedStems.has(pieces[0]!) && /^\D+\d+\D?$/.test(word)) return Rank.stock;
  if (pieces.some((piece, at) => isCodeName(piece, pieces[at + 1] ?? ''))) return Rank.unknown;
  const long = pieces.filter(({ length }) => length > 2);
  const isMostlyWords = long.join('').length * 2 > pieces.join('').length;
  const isJumble = pieces.length - long.length > long.length + 1;
  return isMostlyWords && !isJumble
    ? (Math.min(...long.map(listedOrAffixed)) as Rank)
    : Rank.unknown;
}

/** `compute4` and `falcon2`, but not `slot4`, `shell32` or `Mar04`. */
function isNumberedName(lowerCase: string): boolean {
  const stem = /^([a-z]{3,})(?!(?:32|64|20\d\d)$)\d{1,5}[a-z]?$/.exec(lowerCase)?.[1];
  const { hostRoles, numberedWords, devices } = knowledge();
  if (stem === undefined || devices.has(stem) || isPartStem(stem) || monthNamed(stem) !== undefined)
    return false;
  return hostRoles.has(stem) || (isEnglish(stem) && !numberedWords.has(stem));
}

/** With one digit after it, a word is more often a part of a machine: `node0`, `gpu1`, `host2`. */
export const isPartStem = (stem: string) => /^(?:node|gpu|host|core|mem|port|disk|lun)$/.test(stem);

function isReference(word: string): boolean {
  const stem = REFERENCE.exec(word)?.[0].toLowerCase();
  const { devices, numberedStems } = knowledge();
  return stem !== undefined && !devices.has(stem) && !numberedStems.has(stem);
}

/** `HpcBroker` and `Windows Search` say whose they are. */
export function opensWithVendor(name: string): boolean {
  const [first = ''] = name.match(PIECE) ?? [];
  const { vendors, productPrefixes } = knowledge();
  return vendors.has(first.toLowerCase()) || productPrefixes.has(first.toLowerCase());
}

/** `lastPDF` and `FluxCache`: the products may know each piece, but none has the whole. */
export const isCoined = remembering(
  (word) =>
    /[a-z]{2}[A-Z]/.test(word) &&
    listed(word.toLowerCase()) === Rank.unknown &&
    !opensWithVendor(word),
);

function judge(word: string): Rank {
  const lowerCase = word.toLowerCase();
  // `Li` and `Wu` are surnames.
  if (/^[A-Z][a-z]$/.test(word) && /[aeiou]|ng/.test(lowerCase))
    return knowledge().shortWords.has(lowerCase) ? Rank.stock : Rank.unknown;
  if (SERIAL.test(word)) return Rank.unknown;
  if (/^[a-z]{1,2}$/.test(lowerCase) || CODE.test(word) || MODE.test(word)) return Rank.stock;
  if (INTERFACE_ALIAS.test(word)) return Rank.stock;
  if (word.length > 200) return Rank.unknown;
  const whole = listedOrAffixed(lowerCase);
  if (/[^a-z\d]/.test(lowerCase)) return whole;
  // `Roberts` is no plural.
  if (CAPITALISED.test(word)) return listed(lowerCase) || inEnglish(lowerCase);
  if (PLAIN.test(word))
    return whole || inEnglish(lowerCase) || (isJargonJoined(lowerCase) ? Rank.stock : Rank.unknown);
  if (whole === Rank.unknown && (isNumberedName(lowerCase) || isReference(word)))
    return Rank.unknown;
  const stem = /^\d*([a-z]{3,})\d*$/.exec(lowerCase)?.[1] ?? '';
  const rank = Math.max(whole, listed(stem), byPieces(word));
  return Math.min(rank, isCoined(word) ? Rank.installed : Rank.stock) as Rank;
}

/** Takes a run of letters and digits, as it is written. */
export const rankOf = remembering(judge);

/** That of a text's least known word. */
export const lowestRankIn = remembering((text) =>
  (text.match(/[\p{L}\p{M}\d]+/gu) ?? []).reduce<number>(
    (lowest, word) => Math.min(lowest, rankOf(word)),
    Rank.stock,
  ),
);

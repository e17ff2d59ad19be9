import { markValue } from '../field-values.ts';
import { knowledge } from '../../knowledge.ts';
import { isInPublicRoot } from '../../allow/stock-lists.ts';
import { lowestRankIn, Rank } from '../../allow/word-rank.ts';
import { lineAfter, lineBefore, matchAt, detect, type Recogniser } from '../detection.ts';
import { wordsOf } from '../../../english.ts';
import { isOrdinary, isPlaceholder } from '../../words.ts';

const DOMAIN_PARTS = /dc ?= ?[\w-]{1,63}(?:, ?dc ?= ?[\w-]{1,63}){0,10}/iy;
const PART_VALUE =
  / ?= ?(?:"([^"\r\n]{1,64})"|((?:\*\.)?[\p{L}\d](?:\\,|[\p{L}\d .&'()_-]){0,80}?)(?= ?[,;+/] ?[A-Za-z]{1,12} ?=|["'<\]]|\r?$)|((?:\*\.)?[\p{L}\d][\p{L}\d._-]{0,252}(?: \p{Lu}[\p{L}-]+){0,3}))/dmuy;
const NEIGHBOUR_PART = /(?:^|[,/ "'])(?:CN|OU|O|C|DC|L|ST) ?=/i;
const ATTRIBUTES = new Set(['cn', 'ou', 'o', 'l', 'st', 'dc']);

const isIssuer = (name: string) =>
  knowledge().issuers.has(/^(?:the )?(\w*)/.exec(name.toLowerCase())![1]!) &&
  lowestRankIn(name) >= Rank.product;

/** `CN=DigiCert Global Root G2`, and the unit and place beside `O=DigiCert Inc`. */
function isPublicIssuers(value: string, attribute: string, around: string): boolean {
  if (attribute === 'cn' || attribute === 'o') return isIssuer(value);
  const owners = [...around.matchAll(/\bO ?= ?"?([^,/"]+)/g)];
  return owners.length > 0 && owners.every(([, owner]) => isIssuer(owner!));
}

function isPublicRoots(text: string, at: number, value: string): boolean {
  const words = [...value.matchAll(/[\p{L}\d]+/gu)];
  return words.every(({ 0: word, index }) => isInPublicRoot(text, at + index, word));
}

/** LDAP and certificate names: `CN=Ada Byron,OU=Staff,DC=corp,DC=example`. */
export const directoryNames: Recogniser = {
  atWord: (word) => ATTRIBUTES.has(word),

  look(cursor) {
    const { text, start, end } = cursor;
    if (text[end] !== '=' && text[end + 1] !== '=') return;
    const attribute = text.slice(start, end).toLowerCase();
    const before = lineBefore(text, start, 80);
    if (/[_.-]$/.test(before)) return;
    if (attribute === 'dc') {
      const parts = /dc ?= ?[\w-]+, ?$/i.test(before)
        ? undefined
        : matchAt(DOMAIN_PARTS, text, start)?.[0];
      if (parts?.includes(',')) detect(cursor, 'domain', start, start + parts.length);
      return;
    }
    const range = matchAt(PART_VALUE, text, end)?.indices!.slice(1).find(Boolean);
    if (!range) return;
    const isAmongParts =
      NEIGHBOUR_PART.test(before) || NEIGHBOUR_PART.test(text.slice(range[1], range[1] + 8));
    if (attribute !== 'cn' && attribute !== 'ou' && !isAmongParts) return;
    const wildcard = text[range[0]] === '*' ? 2 : 0;
    const at = range[0] + wildcard;
    const value = text.slice(at, range[1]).replace(/[. ]+$/, '');
    if (isPlaceholder(value) || knowledge().accounts.has(value.toLowerCase())) return;
    if (isPublicIssuers(value, attribute, before + lineAfter(text, start, 120))) return;
    if (isPublicRoots(text, at, value)) return;
    if (attribute === 'cn' && /^[\w.-]+$/.test(value)) {
      const isMachine = /[\d.]/.test(value) || value === value.toUpperCase();
      return markValue(cursor, wildcard ? 'domain' : isMachine ? 'host' : 'user', {
        start: at,
        value,
        sure: true,
      });
    }
    // `CN=HPC Pack 2016 Communication`, but not `CN=Mark Brown`.
    const words = wordsOf(value);
    const isProduct =
      attribute === 'cn' &&
      (words.length > 2 || words[0] === 'microsoft') &&
      words.every(isOrdinary) &&
      words.some((word) => knowledge().vocabulary.has(word));
    const isPerson = attribute === 'cn' && !/\b(?:CA|Authority|Root)\b/.test(value);
    if (!isProduct) detect(cursor, isPerson ? 'person' : 'organization', at, at + value.length);
  },
};

const DOMAIN_SID = /S-1-(?:5-21(?:-\d{1,10}){3}|12-1(?:-\d{1,10}){4})(?!\d)/iy;

/** The part of a SID that names the domain or machine. The relative id after it stays. */
export const domainSids: Recogniser = {
  atWord: (word) => word === 's',
  onlyBefore: '-',

  look(cursor) {
    const sid = matchAt(DOMAIN_SID, cursor.text, cursor.start)?.[0];
    if (sid) detect(cursor, 'sid', cursor.start + 'S-1-5-21-'.length, cursor.start + sid.length);
  },
};

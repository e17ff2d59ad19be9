import type { ValueClass } from '../../../shared/redaction.ts';
import { expandHostlist } from '../../../shared/hostlist.ts';
import { AddressAliases, canonicalAddress, isAddressAlias } from './address-aliases.ts';
import type { AliasLedger } from './alias-ledger.ts';
import { ALIAS_WORDS, LATE_MASK, NAME_ALIAS, SECRET_MASK } from './alias-shapes.ts';
import { isWorkClass } from '../classes.ts';

/** Spells "alias" in hex digits. */
const HEX_MARK = 'a11a5';
const HEX_VALUE = /^(?:[0-9a-f]{2}[ :.-]?){6,}$/i;
const HEX_ALIAS = new RegExp(
  `(?:02[ :.-]?)?${[...HEX_MARK].join('[ :.-]?')}(?:[ :.-]?[0-9a-f]){5,123}`,
  'i',
);
const SID_ALIAS = /(?<=S-1-(?:5-21|12-1-0)-)0-0-(?<sid>\d+)/;
/** An account's number, or a node's that spells its address. The alias must fit 32 bits too. */
const LONG_NUMBER = /^\d{4,10}$/;
const NUMBER_BASE = 4_290_000_000;
export const NUMBER_ALIAS = /\b4290(?<long>\d{6})\b/;
const ADDRESS_ALIAS =
  /(?<![\d.])2[45]\d(?<mark>[.-])\d{1,3}\k<mark>\d{1,3}\k<mark>\d{1,3}(?!\d)|(?:3fff|fe80):[0-9a-f:]*(?:[0-9a-f]|::)/;
const ALIAS_SHAPES = [NAME_ALIAS, SID_ALIAS, NUMBER_ALIAS, ADDRESS_ALIAS, HEX_ALIAS];
const ANY_ALIAS = new RegExp(ALIAS_SHAPES.map(({ source }) => source).join('|'), 'gi');
type Groups = Partial<Record<string, string>>;

/** A range over more families than this gets one alias, to stay readable. */
const MOST_FAMILIES = 64;

const isHexValue = (kind: ValueClass, value: string) =>
  (kind === 'mac' || kind === 'thumbprint' || kind === 'id') && HEX_VALUE.test(value);

const isLdapDomain = (value: string) => /^dc ?=/i.test(value);

/** One spelling for all the ways in which a value is written. */
export function canonical(kind: ValueClass, value: string): string {
  if (kind === 'address') return canonicalAddress(value);
  const lowerCase = value.toLowerCase();
  if (isHexValue(kind, value)) return lowerCase.replace(/[ :.-]/g, '');
  return kind === 'domain' && isLdapDomain(value)
    ? lowerCase.replace(/ ?dc ?= ?/g, '').replaceAll(',', '.')
    : lowerCase;
}

/** `juniper07`, `juniper[01-16]` and `juniper0[1-3]` share a stem. A longer number may be an asset's, so it goes. */
export function splitHost(name: string): { stem: string; numbers: string } {
  const numbers = /(?<=\D)(?:\d{1,5}|\d{0,4}\[[\d,-]+\])$/.exec(name)?.[0] ?? '';
  return { stem: name.slice(0, name.length - numbers.length), numbers };
}

/** `rack[1-2]n[01-04]` as `rack1n[01-04]` and `rack2n[01-04]`. None for a name of one family. */
export function familiesOf(name: string): string[] {
  const { stem, numbers } = splitHost(name);
  if (numbers === '' || !stem.includes('[')) return [];
  return expandHostlist(stem).map((member) => member + numbers);
}

/** Puts hex digits into the layout of another value, with its separators. */
function inLayoutOf(written: string, digits: string): string {
  let next = 0;
  const alias = written.replace(/[0-9a-f]/gi, () => digits[next++] ?? '');
  return /[A-F]/.test(written) ? alias.toUpperCase() : alias;
}

function hexAlias(kind: ValueClass, value: string, number: number): string {
  // 02 marks a hardware address as locally assigned.
  const mark = kind === 'mac' ? `02${HEX_MARK}` : HEX_MARK;
  const room = canonical(kind, value).length - mark.length;
  return inLayoutOf(value, mark + number.toString(16).padStart(room, '0'));
}

/** Gives each value a typed alias that has the value's own shape, and translates aliases back. */
export class Aliases {
  readonly #ledger: AliasLedger;
  readonly #addresses: AddressAliases;

  constructor(ledger: AliasLedger) {
    this.#ledger = ledger;
    this.#addresses = new AddressAliases(ledger);
  }

  /** `prefix` is the length of an address's subnet, where the text gives one. */
  aliasOf(kind: ValueClass, value: string, prefix?: number): string {
    return this.#ownAlias(kind, value, prefix) ?? LATE_MASK;
  }

  /** For what is shaped like a name's alias: whether it is one of ours. */
  isIssued(shaped: string): boolean {
    const { series, number } = NAME_ALIAS.exec(shaped)?.groups ?? {};
    // In a redacted copy, the aliases are the customer's own, and must reach them unchanged.
    if (series === undefined || this.#ledger.map.base > 0) return true;
    return this.#ledger.isIssued(series.toLowerCase(), Number(number));
  }

  /** For a value of another shape, which looks just like what it stands for. */
  isAlias(kind: ValueClass, value: string): boolean {
    if (kind === 'address') return isAddressAlias(value);
    if (kind === 'sid') return value.startsWith('0-0-');
    if (kind === 'id' && LONG_NUMBER.test(value)) return NUMBER_ALIAS.test(value);
    return isHexValue(kind, value) && HEX_ALIAS.exec(value)?.index === 0;
  }

  /** Secrets stay masked, and names come back as the case first writes them. */
  restore(text: string, isWanted = (_original: string) => true): string {
    return text.replace(ANY_ALIAS, (alias, ...rest) => {
      const [start, , groups] = rest.slice(-3) as [number, string, Groups];
      const original = this.#originalOf(alias, groups, prefixAt(text, start + alias.length));
      return original && isWanted(original) ? original : alias;
    });
  }

  #ownAlias(kind: ValueClass, value: string, prefix?: number): string | undefined {
    const numbered = (series: string, name: string, write: (number: number) => string) => {
      const number = this.#ledger.numberOf(series, name);
      return number === undefined ? undefined : write(number);
    };
    if (kind === 'secret') return SECRET_MASK;
    if (kind === 'address') return this.#addresses.aliasOf(value, prefix);
    if (kind === 'sid')
      return numbered('sid', value, (number) => value.replace(/\d+/g, '0').slice(0, -1) + number);
    if (kind === 'id' && LONG_NUMBER.test(value))
      return numbered('number', value, (number) => String(NUMBER_BASE + number));
    if (isHexValue(kind, value))
      return numbered('hex', canonical(kind, value), (number) => hexAlias(kind, value, number));
    return this.#nameAlias(this.#classOfAlias(kind, value), value);
  }

  /** A name that went by an alias before its class could be told keeps that alias. */
  #classOfAlias(kind: ValueClass, value: string): ValueClass {
    if (kind !== 'person' && !isWorkClass(kind)) return kind;
    const name = value.toLowerCase();
    const hasAlias = (one: ValueClass) =>
      this.#ledger.has(ALIAS_WORDS[one]!, one === 'host' ? splitHost(name).stem : name);
    return ([kind, 'custom', 'user', 'host'] as const).find(hasAlias) ?? kind;
  }

  #nameAlias(kind: ValueClass, value: string): string | undefined {
    const series = ALIAS_WORDS[kind] ?? 'id';
    const name = canonical(kind, value);
    const families = kind === 'host' ? familiesOf(name) : [];
    if (families.length > 0 && families.length <= MOST_FAMILIES)
      return families.map((family) => this.aliasOf(kind, family)).join(',');
    const { stem, numbers } = kind === 'host' ? splitHost(name) : { stem: name, numbers: '' };
    if (!this.#ledger.has(series, stem))
      this.#ledger.noteSpelling(stem, value.slice(0, stem.length));
    const number = this.#ledger.numberOf(series, stem);
    if (number === undefined) return undefined;
    const alias = `${series}-${this.#ledger.map.base + number}`;
    if (numbers !== '') return `${alias}-${numbers}`;
    if (kind !== 'domain' || !name.includes('.')) return alias;
    return isLdapDomain(value) ? `DC=${alias},DC=example` : `${alias}.example`;
  }

  #originalOf(alias: string, groups: Groups, prefix?: number): string | undefined {
    const { series, number, tail = '', sid, long } = groups;
    if (long) return this.#ledger.valueOf('number', Number(long));
    if (sid) return this.#ledger.valueOf('sid', Number(sid));
    if (series) {
      const stem = this.#ledger.valueOf(
        series.toLowerCase(),
        Number(number) - this.#ledger.map.base,
      );
      return stem && this.#ledger.spellingOf(stem) + (tail.startsWith('-') ? tail.slice(1) : '');
    }
    if (HEX_ALIAS.exec(alias)?.index !== 0) return this.#addresses.originalOf(alias, prefix);
    return this.#hexOriginal(alias);
  }

  /** The match may have run on into the next word, so the shortest alias in it counts. */
  #hexOriginal(alias: string): string | undefined {
    for (const { index } of alias.matchAll(/[ :.-]|$/g)) {
      const written = alias.slice(0, index);
      const digits = canonical('mac', written);
      const number = parseInt(digits.slice(digits.indexOf(HEX_MARK) + HEX_MARK.length), 16);
      const original = this.#ledger.valueOf('hex', number);
      if (original?.length === digits.length)
        return inLayoutOf(written, original) + alias.slice(index);
    }
    return undefined;
  }
}

/** The length in `10.1.0.0/22`, given where the address ends. */
export function prefixAt(text: string, end: number): number | undefined {
  const digits = text[end] === '/' ? /^\d\d?\b/.exec(text.slice(end + 1, end + 4))?.[0] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

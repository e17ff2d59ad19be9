import { hash } from 'node:crypto';
import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { remembering } from '../remembering.ts';
import type { AliasLedger } from './alias-ledger.ts';

/**
 * IPv4 aliases lie in 240.0.0.0/4, which no network routes. Each of these first octets has an
 * octet of its own there, so that subnets up to /8 hold. Other networks are numbered by their /16.
 */
const WIDE_NETWORKS = [10, 172, 192, 100];
const FIRST_ALIAS = 240;
const FIRST_NUMBERED = FIRST_ALIAS + WIDE_NETWORKS.length;
const MOST_NUMBERED = (255 - FIRST_NUMBERED) * 256;
/** The IPv6 prefix that RFC 9637 sets aside for documents. */
const IPV6_ALIAS = 0x3fff;
const LINK_LOCAL = 0xfe80;
const LINK_LOCAL_MARK = 0xa11a;

const REVERSE_ZONE = /\.in-addr$/i;

const octetsOf = (written: string) => {
  const octets = written.match(/\d+/g)!.map(Number);
  return REVERSE_ZONE.test(written) ? octets.reverse() : octets;
};

/** One spelling for `10.1.2.3`, `10-1-2-3` and `3.2.1.10.in-addr`, and for each IPv6 address. */
export function canonicalAddress(written: string): string {
  if (isIPv4(written)) return written;
  if (written.includes(':')) return ipaddr.IPv6.parse(written).toRFC5952String();
  return octetsOf(written).join('.');
}

export const isAddressAlias = (address: string) => /^(?:3fff:|fe80::a11a:)/i.test(address);

/** A network's address has no host bits set, and neither should its alias. */
function likeNetwork(octets: number[], original: number[], prefix: number): number[] {
  if (prefix >= 32) return octets;
  const masked = (numbers: number[]) =>
    numbers.map((octet, index) => octet & (0xff00 >> Math.min(8, Math.max(0, prefix - index * 8))));
  return masked(original).join() === original.join() ? masked(octets) : octets;
}

/** Addresses of one subnet get aliases of one subnet. An IPv4 address keeps its last octet. */
export class AddressAliases {
  readonly #ledger: AliasLedger;
  /** A byte for a network. XOR with it keeps common prefixes. It is never 0, so the octet changes. */
  readonly #shuffle = remembering(
    (network) => (hash('sha256', `${this.#ledger.map.salt} ${network}`, 'buffer')[0]! % 255) + 1,
  );

  constructor(ledger: AliasLedger) {
    this.#ledger = ledger;
  }

  /** `prefix` is the length that follows it in the text, as in `10.1.0.0/22`. */
  aliasOf(written: string, prefix = 32): string | undefined {
    if (written.includes(':')) return this.#ipv6Alias(ipaddr.IPv6.parse(written).parts);
    const original = octetsOf(written);
    const [first, second, third, last] = original as [number, number, number, number];
    const network = this.#networkAlias(first, second);
    if (!network) return undefined;
    const shuffled = [...network, third ^ this.#shuffle(`${first}.${second}`), last];
    const widest = WIDE_NETWORKS.includes(first) ? 8 : 16;
    const alias = likeNetwork(shuffled, original, Math.max(prefix, widest));
    return REVERSE_ZONE.test(written)
      ? `${alias.reverse().join('.')}.in-addr`
      : alias.join(/\D/.exec(written)![0]);
  }

  originalOf(alias: string, prefix = 32): string | undefined {
    if (alias.includes(':')) return this.#ipv6Original(alias);
    const octets = octetsOf(alias);
    const [first, second, third, last] = octets as [number, number, number, number];
    const wide = WIDE_NETWORKS[first - FIRST_ALIAS];
    const numbered = this.#ledger.valueOf('network', (first - FIRST_NUMBERED) * 256 + second + 1);
    const network = wide
      ? [wide, second ^ this.#shuffle(`${wide}`)]
      : numbered?.split('.').map(Number);
    if (!network || octets.some((octet) => octet > 255)) return undefined;
    const original = [...network, third ^ this.#shuffle(network.join('.')), last];
    return likeNetwork(original, octets, prefix).join(/\D/.exec(alias)![0]);
  }

  #networkAlias(first: number, second: number): number[] | undefined {
    const wide = WIDE_NETWORKS.indexOf(first);
    if (wide >= 0) return [FIRST_ALIAS + wide, second ^ this.#shuffle(`${first}`)];
    const number = this.#ledger.numberOf('network', `${first}.${second}`, MOST_NUMBERED);
    return number ? [FIRST_NUMBERED + ((number - 1) >> 8), (number - 1) & 255] : undefined;
  }

  /** The /32, the /48 and the interface are numbered. The subnet's own group stays. */
  #ipv6Alias(parts: number[]): string | undefined {
    const number = (series: string, from: number, to: number, highest: number) => {
      const groups = parts.slice(from, to);
      if (groups.every((group) => group === 0)) return 0;
      return this.#ledger.numberOf(series, groups.join(':'), highest);
    };
    const host = number('ipv6-interface', 4, 8, 0xffff);
    const subnet = () => [number('ipv6-network', 0, 2, 0xfff), number('ipv6-site', 2, 3, 0xffff)];
    const alias =
      parts[0] === LINK_LOCAL
        ? [LINK_LOCAL, 0, 0, 0, 0, 0, LINK_LOCAL_MARK, host]
        : [IPV6_ALIAS, ...subnet(), parts[3], 0, 0, 0, host];
    if (!alias.every((group) => group !== undefined)) return undefined;
    return new ipaddr.IPv6(alias).toRFC5952String();
  }

  #ipv6Original(alias: string): string | undefined {
    if (!ipaddr.IPv6.isValid(alias)) return undefined;
    const parts = ipaddr.IPv6.parse(alias).parts;
    const groups = (series: string, at: number, count: number) =>
      parts[at] === 0
        ? Array<number>(count).fill(0)
        : (this.#ledger.valueOf(series, parts[at]!)?.split(':').map(Number) ?? []);
    const network =
      parts[0] === LINK_LOCAL
        ? parts.slice(0, 4)
        : [...groups('ipv6-network', 1, 2), ...groups('ipv6-site', 2, 1), parts[3]!];
    const original = [...network, ...groups('ipv6-interface', 7, 4)];
    return original.length === 8 ? new ipaddr.IPv6(original).toRFC5952String() : undefined;
  }
}

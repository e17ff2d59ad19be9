import { isIPv4 } from 'node:net';
import { canonical } from '../alias/aliases.ts';
import {
  hostingDomainOf,
  isPublicDomain,
  publicDomainOf,
  suffixLength,
} from '../find/domain-names.ts';
import { isWellKnownAddress } from '../find/recognisers/ipv4.ts';
import { knowledge } from '../knowledge.ts';
import type { ValueDetection } from '../find/detection.ts';
import { isOrdinary } from '../words.ts';

const INNER_ZONE = /^(?:corp|ad|internal|intra|intranet|lab|labs)$/;
/** What a vendor's products link to, which says nothing of who runs them. */
export const PUBLIC_SITE =
  /^(?:www|go|schemas|docs|learn|support|developer|downloads?|msdn|technet|.*\bupdate|.*\bdelivery\.mp)\./i;
/** `10.1.2.3.static.example.com`, as a provider names its lines. */
const OPENING_ADDRESS = /^\d+(?:\.\d+){3}(?=\..*[a-z])/;

const parentOf = (name: string) => name.slice(name.indexOf('.') + 1);

/** Tells the host from the domain in dotted names, by what the whole case says of both. */
export class FullNames {
  readonly #domains = new Set<string>();
  readonly #shortHosts = new Set<string>();
  readonly #vendorsZones = new Set<string>();
  /** The domains of vendors that are the customer here, such as `intel.com`. */
  readonly customers = new Set<string>();

  constructor(hosts: string[], domains: string[]) {
    for (const domain of domains) this.#domains.add(canonical('domain', domain));
    for (const host of hosts.map((name) => name.toLowerCase())) {
      if (host.includes('.')) this.#domains.add(parentOf(host));
      else this.#shortHosts.add(host);
    }
    for (const host of hosts.map((name) => name.toLowerCase())) {
      if (isPublicDomain(host) && this.#isVendorsMachine(host))
        this.#vendorsZones.add(parentOf(host));
    }
    for (const zone of [...this.#vendorsZones, ...domains.map((one) => canonical('domain', one))]) {
      const vendor = publicDomainOf(zone) ?? '';
      if (!hostingDomainOf(zone) && knowledge().vendors.has(vendor.split('.')[0]!))
        this.customers.add(vendor);
    }
  }

  /** The parts of a host's or domain's name that are the customer's. */
  split(detection: ValueDetection): ValueDetection[] {
    const name = canonical(detection.kind, detection.value);
    if (knowledge().hosts.has(name)) return [];
    if (!name.includes('.')) return [detection];
    if (isPublicDomain(name) && !this.#isVendorsMachine(name)) return [];
    if (detection.value.includes('=')) return [detection];
    const parts = this.#partsOf(name, detection.kind === 'domain');
    return parts.map(({ kind, from, to }) => ({
      kind,
      start: detection.start + from,
      end: detection.start + to,
      value: detection.value.slice(from, to),
    }));
  }

  /** A vendor can be the customer: `hn01.lab.vendor.com` is none of its public services. */
  #isVendorsMachine(name: string): boolean {
    if (this.customers.has(publicDomainOf(name)!) && !hostingDomainOf(name))
      return !PUBLIC_SITE.test(name);
    const labels = name.split('.').slice(0, -2);
    const [first] = labels;
    if (first === undefined || hostingDomainOf(name)) return false;
    if (labels.slice(1).some((label) => INNER_ZONE.test(label)) || this.#vendorsZones.has(name))
      return true;
    return (/^[a-z][a-z-]+\d{2}/.test(first) || this.#shortHosts.has(first)) && !isOrdinary(first);
  }

  #partsOf(
    name: string,
    isSaidDomain: boolean,
  ): { kind: 'host' | 'domain' | 'address'; from: number; to: number }[] {
    const address = OPENING_ADDRESS.exec(name)?.[0];
    if (address && isIPv4(address)) {
      const domain = { kind: 'domain' as const, from: address.length + 1, to: name.length };
      const isOwn = !isWellKnownAddress(address.split('.').map(Number));
      return isOwn ? [{ kind: 'address', from: 0, to: address.length }, domain] : [domain];
    }
    const dot = name.indexOf('.');
    const first = name.slice(0, dot);
    const host = knowledge().hosts.has(first) ? [] : [{ kind: 'host' as const, from: 0, to: dot }];
    const hosting = hostingDomainOf(name);
    const end = name.length - (hosting ? hosting.length + 1 : 0);
    if (!hosting && this.#isDomain(name, isSaidDomain))
      return [{ kind: 'domain', from: 0, to: end }];
    const rest = name.slice(dot + 1, end);
    const labels = rest.split('.');
    const isGeneric = hosting
      ? labels.every(isOrdinary)
      : labels.length === suffixLength(labels) || isOrdinary(rest);
    return isGeneric ? host : [...host, { kind: 'domain', from: dot + 1, to: end }];
  }

  #isDomain(name: string, isSaidDomain: boolean): boolean {
    const labels = name.split('.');
    const suffix = suffixLength(labels);
    const isHost = this.#shortHosts.has(labels[0]!) || knowledge().hosts.has(labels[0]!);
    if (suffix === 0 || labels.length > suffix + 1)
      return !isHost && (isSaidDomain || this.#domains.has(name));
    // `contoso.local` is a domain, and `hn01.local` a host.
    return /\.(?:com|net|org|edu|gov)$/.test(name) || !(isHost || /\d$/.test(labels[0]!));
  }
}

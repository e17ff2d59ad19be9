import { getPublicSuffix } from 'tldts';
import { knowledge } from '../knowledge.ts';
import { matchAt } from './detection.ts';

function endingIn(domains: Set<string>, name: string): string | undefined {
  for (let rest = name; ; rest = rest.slice(rest.indexOf('.') + 1)) {
    if (domains.has(rest)) return rest;
    if (!rest.includes('.')) return undefined;
  }
}

/** The provider's part of a name such as `acmestore.blob.core.windows.net`. All take lower case. */
export const hostingDomainOf = (name: string) => endingIn(knowledge().hostingDomains, name);

export const publicDomainOf = (name: string) => endingIn(knowledge().publicDomains, name);

/** A vendor's or a project's own name, such as `schemas.microsoft.com`. */
export function isPublicDomain(name: string): boolean {
  const hosting = hostingDomainOf(name);
  if (hosting !== undefined) return hosting === name;
  return publicDomainOf(name) !== undefined;
}

export function isSuffix(label: string): boolean {
  const { suffixes, doubtfulSuffixes } = knowledge();
  return suffixes.has(label) || doubtfulSuffixes.has(label);
}

/**
 * How many labels at the end belong to nobody: one for `com`, two for `ac.uk`, none for `acme`. The
 * public list is not asked about a single label, since it has companies' names, such as `bmw`.
 */
export function suffixLength(labels: string[]): number {
  const listed = getPublicSuffix(labels.join('.'))?.split('.').length ?? 0;
  if (listed > 1 && listed < labels.length) return listed;
  return isSuffix(labels.at(-1)!) ? 1 : 0;
}

const SERVICE_LABEL = /(?<=(?<!\w)_)(?:tcp|udp|tls|msdcs|sites)\.(?=[\w-]+\.)/iy;

/** The `msdcs.` of an SRV record's `_ldap._tcp.dc._msdcs.corp.com`, which is no host. Else empty. */
export const serviceLabelAt = (text: string, at: number) =>
  matchAt(SERVICE_LABEL, text, at)?.[0] ?? '';

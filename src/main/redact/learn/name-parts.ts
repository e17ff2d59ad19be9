import type { ValueClass } from '../../../shared/redaction.ts';
import { canonical, splitHost } from '../alias/aliases.ts';
import { isSuffix, publicDomainOf } from '../find/domain-names.ts';
import { knowledge } from '../knowledge.ts';
import { isOrdinary } from '../words.ts';
import { folded } from '../text-table.ts';

const wordsIn = (name: string) => name.split(/[^\p{L}\d]+/u);

/** The full stop or the words after a password may not be part of it. */
function partsOfSecret(secret: string): string[] {
  const words = secret.split(/\s+/).map((word) => word.replace(/[.,:;)\]]+$/, ''));
  return words.filter((word) => word.length >= 6 && /\d/.test(word) && /\p{L}/u.test(word));
}

const isOwnLabel = (label: string) =>
  label.length > 3 && !/^\d/.test(label) && !isSuffix(label) && !isOrdinary(label);

/** Where a vendor is the customer, its name still stands for its products. */
const withoutVendor = (domain: string) =>
  domain.slice(0, domain.length - (publicDomainOf(domain)?.length ?? 0));

const isOwnPrefix = (word: string) =>
  word.length > 4 && /\D/.test(word) && !isOrdinary(splitHost(word).stem);

/** The words of a name that give it away alone: a domain's label, a cluster's prefix. */
export function tellingParts(kind: ValueClass, value: string): string[] {
  const name = folded(value);
  switch (kind) {
    case 'secret':
      return partsOfSecret(name);
    case 'domain':
      return withoutVendor(canonical(kind, name)).split('.').filter(isOwnLabel);
    case 'host':
      return wordsIn(splitHost(name).stem).filter(isOwnPrefix);
    case 'organization':
      return wordsIn(name).filter((word) => knowledge().vendors.has(word));
    default:
      return [];
  }
}

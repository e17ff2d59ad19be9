// Which names of services, drivers, programs and resources are the same at every site.
import { knowledge } from '../knowledge.ts';
import { isStockName } from '../words.ts';
import { isCoined, lowestRankIn, opensWithVendor, Rank } from './word-rank.ts';

/** An instance's name or number, and a last `Service` tell no two services apart. */
const ADDITIONS = / \(.*\)$|_[\da-f]{4,8}$| \d+$/;
const isListed = (name: string) =>
  knowledge().services.has(
    name
      .toLowerCase()
      .replace(ADDITIONS, '')
      .replace(/ service$/, ''),
  );

/** `cloud-init`, `Print Spooler` and `HPC Broker Service`, but not `Data Helper` or `lastPDF`. */
export function isStockService(name: string): boolean {
  if (isListed(name) || isStockName(name)) return true;
  if (name.includes(' ')) return opensWithVendor(name) && lowestRankIn(name) >= Rank.product;
  return lowestRankIn(name) >= Rank.installed && !name.split(/[\W_]/).some(isCoined);
}

/** A site names its resources, so only one that is called after its program is stock: `mysql`. */
export const isStockResource = (name: string) =>
  isStockName(name) ||
  (name.includes(' ') && isStockService(name)) ||
  (/^(?:[a-z]+|\d+)$/i.test(name) && lowestRankIn(name) === Rank.stock);

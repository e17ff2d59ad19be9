import type { Host } from '../../../shared/model.ts';
import type { Fix } from '../../packs/schema/pack.ts';
import { isInRange } from './versions.ts';

function rangeOf({ from, below }: Fix): string {
  if (from && below) return `from ${from} and before ${below}`;
  return from ? `${from} or later` : `before ${below}`;
}

/** A fix for some versions always names them, since its reader may have upgraded meanwhile. */
export const fixText = (fix: Fix): string =>
  fix.version ? `With ${fix.version} ${rangeOf(fix)}: ${fix.text}` : fix.text;

/** A fix is left out only where each of the hosts is known to run another version. */
export function fixesFor(fixes: readonly Fix[], hosts: readonly (Host | undefined)[]): Fix[] {
  return fixes.filter((fix) => {
    const product = fix.version?.toLowerCase();
    if (!product || hosts.length === 0) return true;
    return hosts.some((host) => !host?.versions[product] || isInRange(host.versions[product], fix));
  });
}

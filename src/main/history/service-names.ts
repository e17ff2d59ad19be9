import type { Sign } from './signs.ts';

/**
 * Gives the signs of one service one name. Early in a boot, a service may be logged under its key
 * in place of its display name. The display name is kept where any record of that host gives it.
 */
export function unifyServiceNames(signs: readonly Sign[]): void {
  const keyed = signs.filter(({ key }) => key !== undefined);
  const byService = Map.groupBy(keyed, ({ subject, key }) =>
    `${subject.host}\n${key}`.toLowerCase(),
  );
  for (const own of byService.values()) {
    const named = own.find(({ subject, key }) => subject.name.toLowerCase() !== key!.toLowerCase());
    for (const sign of own) sign.subject = (named ?? sign).subject;
  }
}

import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/time.ts';

export const DURATION_UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** What a value is compared with. */
export type Operand =
  | { kind: 'number'; amount: number }
  | { kind: 'date'; at: number }
  /** So long after the bundle was collected. */
  | { kind: 'now'; offset: number }
  /** A share of another value: of this record, or of the earlier clause with that `as`. */
  | { kind: 'value'; name: string; clause?: string; share: number };

/** `98%`, `1,024`, `1,5G`, `512 kB`, `-0.25 seconds`. */
const AMOUNT =
  /^([+-]?(?:\d{1,3}(?:,\d{3})+|\d+))(?:[.,](\d+))?(e[+-]?\d+)?(?: ?([kKMGTP])i?B?|%|B| [%A-Za-z][A-Za-z/ ]*)?$/;

/** The number in a value, or NaN. K, M, G, T and P are powers of 1,024. */
export function amountIn(text: string): number {
  const [, whole, fraction = '0', exponent = '', unit] = AMOUNT.exec(text) ?? [];
  if (whole === undefined) return Number.NaN;
  const power = unit ? 'KMGTP'.indexOf(unit.toUpperCase()) + 1 : 0;
  return Number(`${whole.replaceAll(',', '')}.${fraction}${exponent}`) * 1024 ** power;
}

const NOW = /^now(?:([+-]\d+(?:\.\d+)?)([smhd]))?$/;
const VALUE = /^(?:(\d+(?:\.\d+)?)% of )?\{(?:([a-z]\w*)\.(?=[a-z]\w*\}))?([^{}]+)\}$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d(?:T[\d:]+Z)?$/;

/** Undefined for a text that is none. */
export function operandIn(text: string): Operand | undefined {
  const now = NOW.exec(text);
  if (now) return { kind: 'now', offset: now[1] ? Number(now[1]) * DURATION_UNITS[now[2]!]! : 0 };
  const [, percent = 100, clause, name] = VALUE.exec(text) ?? [];
  if (name) return { kind: 'value', name, clause, share: Number(percent) / 100 };
  const at = ISO_DATE.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(at)) return { kind: 'date', at };
  const amount = amountIn(text);
  return Number.isNaN(amount) ? undefined : { kind: 'number', amount };
}

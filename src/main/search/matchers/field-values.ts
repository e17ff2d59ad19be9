import { LRUCache } from 'lru-cache';
import { fieldKey, wildcardRegex } from '../../../shared/query/write.ts';
import { expandHostlist } from '../../../shared/hostlist.ts';
import { MAX_FIELD_NAMES } from '../../store/index/block-builder.ts';
import type { PlacedBlock } from '../blocks/placed-block.ts';

/** `cn[01-03,07]` or `rw`. It starts with a letter, so that `1,024` is no list. */
const ITEM = String.raw`[a-z][\w.*-]*(?:\[\d+(?:[,-]\d+)*\][\w.*-]*)*`;
const LIST = new RegExp(`^${ITEM}(?:,${ITEM})*$`, 'i');

/** A table has the same few values in most of its rows. */
export function remembering<Answer extends {}>(answer: (text: string) => Answer) {
  const known = new LRUCache<string, Answer>({ max: 4096, memoMethod: (text) => answer(text) });
  return (text: string) => known.get(text) ?? known.memo(text);
}

/** The names in a list such as `cn[01-03],gpu1`. Any other value is its own only item. */
export function itemsOf(value: string): string[] {
  if (!/[,[{]/.test(value)) return [value];
  // PowerShell writes `{CN01, CN02}`.
  const list = /^\{(.*)\}$/.exec(value)?.[1]!.replaceAll(', ', ',') ?? value;
  const items = LIST.test(list) ? expandHostlist(list) : [];
  return items.length > 0 ? items : [value];
}

/** The machines in a column of nodes: none for `None assigned`, or a list that was cut to `cn[01,0+`. */
export const namesIn = (list: string) =>
  itemsOf(list).filter((name) => /^\w(?:[\w.-]*\w)?$/.test(name));

/** Tests a name against all of these, in any letter case, where `*` stands for anything. */
export function anyName(wanted: string[]): (name: string) => boolean {
  const exact = new Set(wanted.map((one) => one.toLowerCase()));
  const starred = wanted.filter((one) => one.includes('*')).map(wildcardRegex);
  const regex = starred.length > 0 ? new RegExp(`^(?:${starred.join('|')})$`, 'is') : null;
  return (name) => exact.has(name.toLowerCase()) || (regex?.test(name) ?? false);
}

/** Tests for a field's name, however it is spelt. */
export function isNamed(field: string): (name: string) => boolean {
  const key = fieldKey(field);
  const fits = new Map<string, boolean>();
  return (name) => fits.get(name) ?? fits.set(name, fieldKey(name) === key).get(name)!;
}

export const mayHaveField = ({ fieldNames }: PlacedBlock, isWanted: (name: string) => boolean) =>
  fieldNames.length === MAX_FIELD_NAMES || fieldNames.some(isWanted);

/** The id that a part belongs to: job `4402` for its step `4402.batch`, `cn01` for `cn01.example`. */
export const wholeIdOf = (id: string) => id.split('.', 1)[0]!;

/** The ids that a column's value stands for. `4402_7.batch` is also `4402_7`, and of the array `4402`. */
export function idsOf(value: string): string[] {
  return itemsOf(value).flatMap((id) => [id, wholeIdOf(id), /^\d+(?=[_+])/.exec(id)?.[0] ?? id]);
}

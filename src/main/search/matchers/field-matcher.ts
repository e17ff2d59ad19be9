import { anyName, idsOf, isNamed, itemsOf, mayHaveField, remembering } from './field-values.ts';
import { COST, NONE, SOME, type Matcher } from './matcher.ts';
import type { PlacedBlock } from '../blocks/placed-block.ts';
import { keep } from '../blocks/rows.ts';

function fieldMatcher(field: string, test: (value: string) => boolean): Matcher {
  const isWanted = isNamed(field);
  const passes = remembering(test);
  return {
    cost: COST.regex,
    // Only a single block lists its fields.
    judge: (outline) =>
      'fieldNames' in outline && !mayHaveField(outline as PlacedBlock, isWanted) ? NONE : SOME,
    narrow: (reader, rows) => keep(rows, (row) => reader.valuesOf(row, isWanted).some(passes)),
  };
}

/** The whole value must fit or, where either side is a list, one of its items. */
export function dataMatcher(field: string, wanted: string): Matcher {
  const fits = anyName([wanted, ...itemsOf(wanted)]);
  return fieldMatcher(field, (value) => fits(value) || itemsOf(value).some(fits));
}

/** `wanted` are in lower case. */
export const idColumnMatcher = (column: string, wanted: Set<string>): Matcher =>
  fieldMatcher(column, (value) => idsOf(value.toLowerCase()).some((id) => wanted.has(id)));

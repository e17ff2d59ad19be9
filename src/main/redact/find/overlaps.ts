import { VALUE_CLASSES } from '../../../shared/redaction.ts';
import type { BytesDetection, Detection, ValueDetection } from './detection.ts';

export type Replaceable = ValueDetection | BytesDetection;

const rankOf = ({ kind }: Replaceable) =>
  kind === 'bytes' ? VALUE_CLASSES.length : VALUE_CLASSES.indexOf(kind);

/** From left to right. Of those that start together the longest comes first, then by class. */
const inOrder = (one: Replaceable, other: Replaceable) =>
  one.start - other.start || other.end - one.end || rankOf(one) - rankOf(other);

/** A name that touches an alias is that alias misread. A secret goes even if it holds one. */
function yieldsTo(alias: Detection, { start, end, kind }: Replaceable): boolean {
  if (kind === 'secret' || kind === 'bytes') return alias.start <= start && end <= alias.end;
  return alias.start < end;
}

/** In order, less what lies within another or belongs to an alias. Partial overlaps both stay. */
export function outermost<One extends Replaceable>(candidates: One[], aliases: Detection[]): One[] {
  if (candidates.length === 0) return candidates;
  aliases.sort((one, other) => one.start - other.start);
  let next = 0;
  let covered = 0;
  return candidates.sort(inOrder).filter((detection) => {
    while (next < aliases.length && aliases[next]!.end <= detection.start) next++;
    const alias = aliases[next];
    if (detection.end <= covered || (alias && yieldsTo(alias, detection))) return false;
    if (detection.kind !== 'bytes' || !detection.mayBeValue) covered = detection.end;
    return true;
  });
}

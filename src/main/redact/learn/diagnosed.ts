// The names that only the packs mark as such: the subjects of their states, and their rules' captures.
import type { Capture } from '../../../shared/findings.ts';
import type { Subject } from '../../../shared/history.ts';
import type { ValueClass } from '../../../shared/redaction.ts';
import { isStockResource, isStockService } from '../allow/whole-names.ts';
import { detectionsIn } from '../find/field-values.ts';
import { kindOfField } from '../find/fields.ts';
import { knowledge } from '../knowledge.ts';
import { Learning, type Learned } from './learned.ts';

export interface Diagnosed {
  subjects: readonly Subject[];
  captures: readonly Capture[];
}

/** The customer's names in a value that a pack calls `host`, `resource` or the like. */
export function namesIn({ name, value }: Capture): { kind: ValueClass; value: string }[] {
  const { resource, service, host, job } = knowledge().captures;
  if (resource.has(name) || service.has(name)) {
    // A unit's ending tells what it is, and the logs leave it off as often as not.
    const bare = value.replace(/\.(?:service|socket|timer)$/, '');
    const isStock = service.has(name) ? isStockService(value) : isStockResource(value);
    return isStock ? [] : [{ kind: 'service', value: bare }];
  }
  const kind = host.has(name) ? 'host' : job.has(name) ? 'job' : kindOfField(name);
  // A machine that no record names is called `the machine`.
  if (kind === undefined || (kind === 'host' && value.includes(' '))) return [];
  return detectionsIn(kind, value, true).filter(({ guess }) => !guess);
}

export function withDiagnosed(learned: Learned, { subjects, captures }: Diagnosed): Learned {
  const learning = new Learning();
  learning.merge(learned);
  const known = new Set(
    Object.values(learned.values).flatMap((values) => values.map((value) => value.toLowerCase())),
  );
  const named = [...subjects.map(({ kind, name }) => ({ name: kind, value: name })), ...captures];
  for (const { kind, value } of named.flatMap(namesIn)) {
    if (!known.has(value.toLowerCase())) learning.add(kind, value);
  }
  return learning.result();
}

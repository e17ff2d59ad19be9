import { createHash } from 'node:crypto';
import type { Citation } from '../../shared/model.ts';
import type { Corpus } from '../search/corpus.ts';

/** Ids reach reports, so what tells two findings apart, such as a file's name, is hashed. */
const hashed = (kind: string, key: string, length: number) =>
  `${kind}-${createHash('sha256').update(key).digest('hex').slice(0, length)}`;

/** By its first record, so that one id never stands for findings with different evidence. */
export const findingId = (kind: string, first: Citation | undefined) =>
  hashed(kind, first ? `${first.file}\n${first.line}\n${first.text}` : '', 10);

/**
 * Stands for all the findings of one rule and one value of its `per`, or of the lead with one
 * signature. A verdict that was stored with no evidence has such an id.
 */
export const familyId = (kind: string, key: string) => (key === '' ? kind : hashed(kind, key, 6));

export const leadFamilies = (corpus: Corpus, patterns: readonly number[]) =>
  patterns
    .flatMap((pattern) => corpus.patterns.signaturesOf(pattern))
    .map((signature) => familyId('lead', String(signature)));

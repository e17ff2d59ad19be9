import { citeRecord, type LogRecord } from '../../../shared/model.ts';
import { EVERYTHING, allOf, during } from '../../../shared/query/query.ts';
import { MINUTE, type TimeRange } from '../../../shared/time.ts';
import { compareLives } from '../compare/siblings.ts';
import type { ClauseOf } from '../../packs/schema/clause.ts';
import { widen } from '../periods.ts';
import { distinct, excerpt, formatList } from '../wording.ts';
import type { Chain } from './chain.ts';
import {
  FAILS,
  hitOf,
  holdsWith,
  spanOf,
  type Answer,
  type Hit,
  type Match,
} from '../../evidence/hit.ts';
import { valueOf, type Inquiry } from '../../evidence/inquiry.ts';
import { fieldQuery } from '../../evidence/record-hits.ts';
import { relatedRecords } from './related-records.ts';

const SIBLINGS = 3;
const CANDIDATES = 100;
const LONGEST_LIFE = 200;
/** A life is looked for this far around the records that are known of it. */
const MARGIN = MINUTE;

async function lifeOf(inquiry: Inquiry, field: string, value: string, window: TimeRange | null) {
  const patterns = inquiry.knowledge.fields[field] ?? [];
  const selection = await inquiry.select(
    allOf(
      window ? during(window.from, window.to) : EVERYTHING,
      fieldQuery(inquiry.knowledge.fields, field, value),
      { kind: 'extracted', field, value, patterns },
    ),
  );
  return selection.page(0, LONGEST_LIFE);
}

/** The ids of the siblings that are nearest in time, in time order. */
function nearestIds(inquiry: Inquiry, hits: Hit[], field: string, own: string, time: number) {
  const distance = (hit: Hit) => Math.abs(hit.time - time) || 0;
  const near = hits.toSorted((a, b) => distance(a) - distance(b)).slice(0, CANDIDATES);
  inquiry.read(near, [field]);
  const ids = distinct(near.flatMap((hit) => valueOf(hit, field) ?? []))
    .filter((id) => id !== own)
    .slice(0, SIBLINGS);
  return distinct(hits.flatMap((hit) => ids.filter((id) => id === valueOf(hit, field))));
}

function missingStepHit(field: string, own: string, ids: string[], taken: LogRecord[]): Hit {
  const example = taken.at(-1)!;
  const fact =
    `Beside ${field}${ids.length === 1 ? '' : 's'} ${formatList(ids)}, the first step that ` +
    `${field} ${own} lacks is “${excerpt(example.message)}”${example.host ? ` on ${example.host}` : ''}.`;
  const values = { siblings: formatList(ids) };
  return { time: Infinity, host: null, values, evidence: taken.map(citeRecord), fact };
}

/** Holds where the match's job, task or the like lacks a step that most of its siblings take. */
export async function answerBySiblings(chain: Chain, place: number, match: Match): Promise<Answer> {
  const { inquiry } = chain;
  const clause = chain.clauses[place] as ClauseOf<'siblings'>;
  const [own] = chain.valuesOf([match], clause.by, place);
  if (own === undefined) return FAILS;
  const { slices } = await relatedRecords(chain, place, [match]);
  const { hits, start, end } = slices[0]!;
  const candidates = hits.slice(start, end);
  const from = hitOf(match, chain.placeNamed(clause.of));
  const ids = nearestIds(inquiry, candidates, clause.by, own, from?.time ?? Infinity);
  if (!from || ids.length === 0) return FAILS;

  const spans = ids.map((id) => spanOf(candidates.filter((hit) => valueOf(hit, clause.by) === id)));
  const longest = Math.max(...spans.map((span) => (span ? span.to - span.from : 0)));
  const life = (id: string, span: TimeRange | null, margin: number) =>
    lifeOf(inquiry, clause.by, id, span && widen(span, margin));
  const subject = await life(own, spanOf([from]), longest + 2 * MARGIN);
  const lives = await Promise.all(ids.map((id, at) => life(id, spans[at]!, MARGIN)));
  const { firstMissing } = compareLives(subject, lives);
  if (!firstMissing) return FAILS;
  const taken = firstMissing.siblings.filter((record) => record !== null);
  return holdsWith([missingStepHit(clause.by, own, ids, taken)]);
}

import type { Handlers } from '../../../shared/contract/operation.ts';
import type {
  FollowedId,
  PatternRequest,
  workbenchOperations,
} from '../../../shared/contract/workbench.ts';
import { allOf, anyOf, named, not } from '../../../shared/query/query.ts';
import { reference } from '../../formats/generic/reference.ts';
import { script } from '../../formats/generic/script.ts';
import { tables } from '../../formats/list.ts';
import { plainText } from '../../formats/plain-text.ts';
import { compareWithSiblings } from '../../workbench/follow/comparison.ts';
import { BUILT_IN_FIELDS, type PlacedId } from '../../workbench/follow/ids.ts';
import { innermostId, lifeOf } from '../../workbench/follow/life.ts';
import { suggestIds } from '../../workbench/follow/suggestions.ts';
import { logTimesOf } from '../../workbench/log-times.ts';
import { listPatterns } from '../../workbench/patterns.ts';
import { diffSettings, settingsHolders } from '../../workbench/settings-diff.ts';
import { silencesOn } from '../../workbench/silences.ts';
import { findSpan, historyOf, stateLanesOf } from '../../workbench/state-lanes.ts';
import { transitionsIn } from '../../workbench/transitions.ts';
import { coverageOf, laneOf } from '../../workbench/volume.ts';
import { extractedFields } from '../diagnosis/diagnosis.ts';
import type { OpenCase } from '../case/open-case.ts';
import { queryOf } from '../search/searching.ts';

/** Each of their lines is a record, and nearly each a pattern of its own. */
const PROSE = [plainText, tables, script, reference];

export function patternsOf(openCase: OpenCase, request: PatternRequest) {
  const query = queryOf(openCase, { query: request.query, range: request.range, literal: false });
  const counted = request.plainText
    ? query
    : allOf(query, not(anyOf(...PROSE.map(({ id }) => named('format', id)))));
  return listPatterns(openCase.corpus, counted, request.order, request.absentFrom);
}

async function placed(openCase: OpenCase, typed: FollowedId): Promise<PlacedId> {
  const id = await innermostId(openCase.corpus, extractedFields(openCase), typed);
  return { ...id, columns: openCase.knowledge.idColumns[id.field] };
}

export const workbenchHandlers: Handlers<typeof workbenchOperations, OpenCase> = {
  'coverage.get': ({ range, most }, { corpus }) => coverageOf(corpus, range, most),

  'history.transitions': async (_, { corpus, knowledge }) =>
    transitionsIn(corpus, await historyOf(corpus, knowledge)),

  'history.lanes': async (_, { corpus, knowledge }) =>
    stateLanesOf(await historyOf(corpus, knowledge)),

  'history.span': async (id, { corpus, knowledge }) =>
    findSpan(corpus, await historyOf(corpus, knowledge), id),

  'timeline.logs': async (_, { corpus }) => (await logTimesOf(corpus)).map((log) => log.summary),

  'timeline.lane': ({ lane, range, most }, { corpus }) => laneOf(corpus, lane, range, most),

  'timeline.silences': ({ host }, { corpus }) => silencesOn(corpus, host),

  'follow.fields': (_, openCase) => [...Object.keys(extractedFields(openCase)), ...BUILT_IN_FIELDS],

  'follow.suggest': ({ range }, openCase) =>
    suggestIds(openCase.corpus, extractedFields(openCase), range),

  'follow.life': async (id, openCase) =>
    lifeOf(openCase.corpus, extractedFields(openCase), await placed(openCase, id)),

  'follow.compare': async ({ id, siblings }, openCase) =>
    compareWithSiblings(
      openCase.corpus,
      extractedFields(openCase),
      await placed(openCase, id),
      siblings,
    ),

  'settings.holders': (_, { corpus }) => settingsHolders(corpus),

  'settings.diff': ({ left, right, filter }, { corpus, knowledge }) =>
    diffSettings(corpus, knowledge.identitySettings, left, right, filter),

  'patterns.count': async (request, openCase) => (await patternsOf(openCase, request)).count,

  'patterns.page': async ({ request, offset, limit }, openCase) =>
    (await patternsOf(openCase, request)).pageWithSparklines(offset, limit),
};

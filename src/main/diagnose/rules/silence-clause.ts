import { citeRecord } from '../../../shared/model.ts';
import { fileName } from '../../../shared/paths.ts';
import { allOf, during } from '../../../shared/query/query.ts';
import { utcMs, type TimeRange } from '../../../shared/time.ts';
import { findSilences, type Silence } from '../compare/silences.ts';
import type { ClauseOf } from '../../packs/schema/clause.ts';
import { distinct, formatDuration, formatList, formatPeriod } from '../wording.ts';
import { holdsWith, type Answer, type Hit } from '../../evidence/hit.ts';
import type { Inquiry } from '../../evidence/inquiry.ts';
import { ofHost } from '../../evidence/record-hits.ts';

type SilenceClause = ClauseOf<'silence'>;

/** The host's logs that were written meanwhile show that the machine itself was up. */
async function logsThatGoOn(inquiry: Inquiry, host: string | null, { from, to }: Silence) {
  if (host === null) return [];
  const meanwhile = during(utcMs(from + 1), utcMs(to - 1));
  const selection = await inquiry.select(allOf(ofHost(host), meanwhile));
  return distinct(selection.files().map(({ path }) => fileName(path)));
}

async function silenceHit(inquiry: Inquiry, silence: Silence): Promise<Hit> {
  const edges = [silence.lastBefore, silence.firstAfter].map((id) => inquiry.corpus.record(id));
  const { host } = edges[0]!;
  const name = fileName(silence.file.path);
  const length = formatDuration(silence.to - silence.from);
  const others = (await logsThatGoOn(inquiry, host, silence)).filter((other) => other !== name);
  const verb = others.length === 1 ? 'goes' : 'go';
  const fact =
    `${name}${host ? ` of ${host}` : ''} is silent ${formatPeriod(silence)} (${length}; its ` +
    `usual pause is at most ${formatDuration(silence.usualGapMs)})` +
    (others.length > 0 ? `, while ${formatList(others)} ${verb} on.` : '.');
  return { time: silence.from, host, values: { length }, evidence: edges.map(citeRecord), fact };
}

/** Holds where one of the clause's logs has an unusual pause that touches the period. */
export async function answerBySilence(
  inquiry: Inquiry,
  clause: SilenceClause,
  host: string | null,
  period: TimeRange | null,
): Promise<Answer> {
  const hits = await inquiry.once(
    `silence ${clause.silence} ${clause.longer} ${host}`,
    async () => {
      const selection = await inquiry.select(allOf(ofHost(host), inquiry.parse(clause.silence)));
      const silences = findSilences(selection, clause.longer);
      return Promise.all(silences.map(async (at) => ({ at, hit: await silenceHit(inquiry, at) })));
    },
  );
  const touching = hits.filter(
    ({ at }) => !period || (at.from <= period.to && at.to >= period.from),
  );
  return holdsWith(touching.map(({ hit }) => hit));
}

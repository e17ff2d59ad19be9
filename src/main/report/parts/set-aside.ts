import { sentence } from '../cutting.ts';
import { partIdOf } from '../edits.ts';
import { distinct, type ReportContext } from '../material.ts';
import { bullets, paragraph, type Part } from '../model.ts';
import { isDropped, titleOf } from '../telling.ts';

const ADVISORIES_LISTED = 8;

/** Those that have no part of their own. */
export function advisories(context: ReportContext): Part {
  const { own, andMore } = context.words;
  const inFull = new Set(context.findings.map(({ id }) => id));
  const listed = context.diagnosis.findings
    .filter(({ kind, noLongerFound }) => kind === 'advisory' && !noLongerFound)
    .filter((finding) => !inFull.has(finding.id) && !isDropped(context, finding));
  const different = [...Map.groupBy(listed, ({ title }) => title).values()];
  const titles = different
    .slice(0, ADVISORIES_LISTED)
    .map(([first]) => sentence(titleOf(context, first!)));
  const introduction =
    listed.length > 0
      ? own`These known issues appear in the logs, with no harm traced to them:`
      : own`There are no others.`;
  return {
    kind: 'advisories',
    title: own`Advisories`,
    prose: [
      paragraph(introduction),
      ...bullets([...titles, ...andMore(different, ADVISORIES_LISTED)]),
    ],
    exhibits: [],
  };
}

export function dismissed(context: ReportContext): Part {
  const { own, lines, join } = context.words;
  const items = context.diagnosis.findings
    .filter(({ verdict }) => verdict === 'dismissed')
    .map((finding) => {
      const title = context.composition.edits[partIdOf(finding.id)]?.title ?? finding.title;
      const gone = finding.noLongerFound ? [own`It is no longer found.`] : [];
      const named = sentence(titleOf(context, { ...finding, title }));
      return join([named, ...lines(finding.note), ...gone], ' ');
    });
  return {
    kind: 'dismissed',
    title: own`Considered and dismissed`,
    prose: [paragraph(own`The engineer set these aside:`), ...bullets(distinct(items))],
    exhibits: [],
  };
}

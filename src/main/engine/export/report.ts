import packageJson from '../../../../package.json' with { type: 'json' };
import { counted } from '../../../shared/quantities.ts';
import { describeMarkings, type Audience } from '../../../shared/redaction.ts';
import type { ExportOrder } from '../../../shared/releases.ts';
import { Logo, REPORT_FORMATS, RECORD_FORMATS } from '../../../shared/report.ts';
import type { ReportPreview, ReportSettings, ViewPart } from '../../../shared/report.ts';
import { toIso } from '../../../shared/time.ts';
import { Composer } from '../../report/compose.ts';
import { withCurrentIds } from '../../report/edits.ts';
import type { Material } from '../../report/material.ts';
import type { Report } from '../../report/model.ts';
import { subjectsInViews, viewsFor } from '../../report/views.ts';
import { writeRecords } from '../../report/write-records.ts';
import { writeReportFile } from '../../report/write-report.ts';
import { htmlOf } from '../../report/writers/html.ts';
import type { Selection } from '../../search/corpus.ts';
import { workSection } from '../../store/work/work-section.ts';
import { pinsOf } from '../diagnosis/citations.ts';
import { COMPLAINT, checklistsOf, diagnosisOf, namedIn } from '../diagnosis/diagnosis.ts';
import { requireFormat } from './exporting.ts';
import type { Job, OpenCase } from '../case/open-case.ts';
import { redacting, redactorOf } from './redaction.ts';
import { release } from './releases.ts';
import { spanOf } from '../search/searching.ts';
import { COMPOSITION, DISPLAY_ZONE } from '../case/sections.ts';
import { visitsOf } from '../diagnosis/visits.ts';

/** Apart, so that each step of undo does not hold the picture. */
export const LOGO = workSection('report-logo', Logo.nullable(), null);

/** What holds for one export alone, as flags of the command line do. */
interface ReportOptions {
  settings?: Partial<ReportSettings>;
  logo?: Logo;
  /** Parts to put in, besides those that are ticked. */
  with?: ViewPart[];
  audience?: Audience;
}

const TREATMENT_FOR = { 'off-site': 'aliased', 'on-site': 'secrets-masked' } as const;

const IS_UTC = /^(Etc\/)?(UTC|GMT)([+-]0+(:00)?)?$/;

/** The zone that most hosts are in. Servers often keep UTC, and then the engineer's choice holds. */
function defaultZoneOf({ corpus, work }: OpenCase): string {
  const zones = corpus.hosts.flatMap(({ zone }) =>
    zone === null || IS_UTC.test(zone) ? [] : zone,
  );
  const groups = [...Map.groupBy(zones, (zone) => zone).values()];
  return groups.sort((one, other) => other.length - one.length)[0]?.[0] ?? work.get(DISPLAY_ZONE);
}

async function materialOf(openCase: OpenCase, options: ReportOptions = {}): Promise<Material> {
  const diagnosis = await diagnosisOf(openCase);
  const checklists = await checklistsOf(openCase);
  const { corpus, inputs, work } = openCase;
  const stored = withCurrentIds(work.get(COMPOSITION), diagnosis.findings);
  const settings = { ...stored.settings, ...options.settings };
  const edits = { ...stored.edits };
  for (const part of options.with ?? []) edits[part] = { ...edits[part], included: true };
  const composition = { ...stored, settings, edits };
  const span = spanOf(corpus.files);
  const { subjects, captures } = await namedIn(openCase);
  const [incident] = diagnosis.incidents;
  const views = await viewsFor(openCase.knowledge, {
    corpus,
    span,
    incident,
    subjects,
    composition,
  });
  return {
    corpus,
    inputs,
    span,
    diagnosis,
    subjects: [...subjects, ...subjectsInViews(views)],
    captures,
    complaint: work.get(COMPLAINT),
    checklists,
    pins: pinsOf(openCase),
    views,
    visits: await visitsOf(openCase),
    composition,
    audience: options.audience ?? 'off-site',
    logo: options.logo ?? work.get(LOGO),
    zone: settings.zone || defaultZoneOf(openCase),
    version: packageJson.version,
    writtenAt: Date.now(),
  };
}

export async function previewReport(openCase: OpenCase): Promise<ReportPreview> {
  const material = await materialOf(openCase);
  return openCase.job(async (job) => {
    const redactor = await redactorOf(openCase, { ...job, diagnosed: material });
    const composer = new Composer(material, redactor);
    const html = htmlOf(await composer.report());
    const review = redactor.review();
    const markings = redactor.markings.found;
    const parts = await composer.outline();
    // The engineer may now write these aliases into a part, so they must not change.
    redactor.saveAliases();
    const { composition, logo } = material;
    const defaultZone = defaultZoneOf(openCase);
    return { settings: composition.settings, logo, defaultZone, parts, html, review, markings };
  });
}

/** A banner is an official's exact words, so no change to it may pass unseen. */
function bannerWarnings({ composition }: Material, { banner }: Report): string[] {
  const typed = composition.settings.banner.replace(/\s+/g, ' ');
  const [written] = banner?.split('\n') ?? [];
  if (typed === '' || written === typed) return [];
  return [
    `Redaction changed the banner to “${written}”. Keep its words in the review if they may leave.`,
  ];
}

export async function writeReport(openCase: OpenCase, order: ExportOrder & ReportOptions) {
  const format = requireFormat(order.out, REPORT_FORMATS);
  const material = await materialOf(openCase, order);
  const { audience, diagnosis } = material;
  // The incident's title may quote a secret, and the record is printed.
  const began = diagnosis.incidents[0]?.span?.from;
  const contents = began === undefined ? 'No dated incident' : `The incident of ${toIso(began)}`;
  const described = {
    ...order,
    kind: 'report',
    treatment: TREATMENT_FOR[audience],
    contents,
  } as const;
  return openCase.job((job) =>
    release(openCase, described, async (out, handover) => {
      const redactor = await redactorOf(openCase, { ...job, diagnosed: material }, audience);
      job.report({ phase: 'exporting', fraction: null, detail: 'Writing the report' });
      const report = await new Composer(material, redactor).report();
      job.signal.throwIfAborted();
      const { warnings } = await writeReportFile(out, format, report, redactor, handover);
      const marked = describeMarkings(redactor.markings.found);
      if (marked.length > 0) {
        warnings.push(['The report holds classification markings:', ...marked].join('\n'));
      }
      return { warnings: [...bannerWarnings(material, report), ...warnings] };
    }),
  );
}

interface MatchesOrder extends ExportOrder {
  query: string;
  audience: Audience;
  /** False writes secrets too, and is for use on site whatever the audience. */
  redacted: boolean;
}

/** A query may be the very secret or name that was looked for. It is no part of the export's counts. */
async function queryAsRecorded(openCase: OpenCase, job: Job, order: MatchesOrder) {
  const redactor = await redactorOf(openCase, job, order.redacted ? order.audience : 'on-site');
  const recorded = redactor.redact(order.query);
  redactor.saveAliases();
  return recorded;
}

export async function exportMatches(openCase: OpenCase, matches: Selection, order: MatchesOrder) {
  const { query, audience, redacted } = order;
  const format = requireFormat(order.out, RECORD_FORMATS);
  return redacting(openCase, async (job) => {
    const recorded = query && `, for the query ${await queryAsRecorded(openCase, job, order)}`;
    const described = {
      ...order,
      kind: 'records',
      treatment: redacted ? TREATMENT_FOR[audience] : 'unredacted',
      contents: counted(matches.count, 'record') + recorded,
    } as const;
    return release(openCase, described, async (out, handover) => {
      const redactor = redacted ? await redactorOf(openCase, job, audience) : null;
      const onWritten = (count: number) =>
        job.report({
          phase: 'exporting',
          fraction: count / matches.count,
          detail: 'Writing records',
        });
      const { signal } = job;
      const records = matches.records();
      await writeRecords({ out, format, records, redactor, signal, onWritten }, handover);
      return { records: matches.count, warnings: [] };
    });
  });
}

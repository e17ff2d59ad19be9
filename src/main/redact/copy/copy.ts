import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { CopySummary, Review } from '../../../shared/redaction.ts';
import type { Corpus } from '../../search/corpus.ts';
import { gapsOf } from '../../search/gaps.ts';
import { casePaths } from '../../store/case-folder.ts';
import type { ExportPath } from '../../store/export-path.ts';
import { parcelOf } from '../../threads/parcel.ts';
import { runInBatches, type Watch } from '../read/batches.ts';
import type { CopyContents } from './copy-contents.ts';
import { rehearseFiles, spoolRedactedFiles } from './copy-files.ts';
import { namesInCopy } from './copy-names.ts';
import { noticeOf } from './copy-notice.ts';
import { writeZip } from './copy-zip.ts';
import { Leftovers } from '../review/leftovers.ts';
import { Markings } from '../markings.ts';
import { Replacer, type RedactionPlan } from '../replacer.ts';
import { writeWhole, type Handover } from '../../store/write-whole.ts';

/** Writes a redacted copy of the case's files as a zip. It adds to `plan.aliases`. */
export async function writeRedactedCopy(
  corpus: Corpus,
  contents: CopyContents,
  plan: RedactionPlan,
  out: ExportPath,
  watch: Watch,
  handover?: Handover,
): Promise<CopySummary> {
  const replacer = new Replacer(plan, false);
  const { copied, files } = contents;
  const leftOut = files.flatMap(({ file, reason }) => (reason === null ? [] : { file, reason }));
  const names = namesInCopy(copied, replacer);
  const { spool } = casePaths(corpus.caseDir);
  await mkdir(spool, { recursive: true });
  const folder = await mkdtemp(join(spool, 'copy-'));
  try {
    const shared = { plan: parcelOf<RedactionPlan>({ ...plan, countsOnly: true }), folder };
    const results = await runInBatches(corpus.pool, copied, spoolRedactedFiles, shared, watch);
    const markings = new Markings(plan.profile);
    for (const { path } of copied) markings.read(path, path);
    for (const found of results.flatMap((result) => result.markings)) markings.add(found);
    markings.requireNone();
    for (const { tally } of results) replacer.tally.merge(tally);
    const parts = results.flatMap(({ spooled }) => spooled);
    const members = Map.groupBy(parts, ({ path }) => names.get(path)!);
    const summary = { files: copied.length, leftOut, counts: replacer.tally.counts() };
    const notice = noticeOf(summary.counts, contents, names, replacer, gapsOf(corpus));
    await writeWhole(out, (file) => writeZip(file, members, notice, watch.signal), handover);
    return summary;
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** What a redacted copy would replace, and what it would leave that deserves a look. */
export async function reviewCase(
  corpus: Corpus,
  contents: CopyContents,
  plan: RedactionPlan,
  watch: Watch,
): Promise<Review> {
  const replacer = new Replacer(plan, false);
  const leftovers = new Leftovers(replacer);
  const { copied } = contents;
  for (const name of namesInCopy(copied, replacer).values()) leftovers.read(name);
  const shared = { plan: parcelOf(plan) };
  const results = await runInBatches(corpus.pool, copied, rehearseFiles, shared, watch);
  for (const result of results) {
    replacer.tally.merge(result.tally);
    for (const leftover of result.leftovers) leftovers.add(leftover);
  }
  return { values: replacer.tally.values(), leftovers: leftovers.list() };
}

import { createHash, hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { userInfo } from 'node:os';
import { basename } from 'node:path';
import * as z from 'zod';
import packageJson from '../../../../package.json' with { type: 'json' };
import { UserError } from '../../../shared/errors.ts';
import { RELEASE_FORMATS, ReleaseRecord } from '../../../shared/releases.ts';
import type { ExportOrder, Released } from '../../../shared/releases.ts';
import { utcMs } from '../../../shared/time.ts';
import { profileText } from '../../redact/profile.ts';
import { writeWhole, type Handover } from '../../store/write-whole.ts';
import { releasePage } from '../../report/on-site/release-page.ts';
import { WRITERS } from '../../report/write-report.ts';
import type { ExportPath } from '../../store/export-path.ts';
import { readOnlyCase } from '../../store/sqlite/failures.ts';
import { workSection } from '../../store/work/work-section.ts';
import { exportPathIn, requireFormat } from './exporting.ts';
import type { OpenCase } from '../case/open-case.ts';
import { SITE_PROFILE } from '../case/sections.ts';

/** No change to it has a label, so none can be undone. */
const RELEASES = workSection('releases', z.array(ReleaseRecord), []);

type Described = ExportOrder & Pick<ReleaseRecord, 'kind' | 'treatment' | 'contents'>;

/** The oldest first. */
export const releasesOf = ({ work }: OpenCase) => work.get(RELEASES);

export function requireRelease(openCase: OpenCase, number: number): ReleaseRecord {
  const record = releasesOf(openCase).find((each) => each.number === number);
  if (!record) throw new UserError(`The case has no release record ${number}.`);
  return record;
}

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under a user id that has no account.
    return 'an unnamed account';
  }
}

async function measure(path: string) {
  const digest = createHash('sha256');
  const stream = createReadStream(path);
  for await (const chunk of stream) digest.update(chunk as Buffer);
  return { bytes: stream.bytesRead, sha256: digest.digest('hex') };
}

/** All that is known before the file is written. */
function termsOf(openCase: OpenCase, { kind, treatment, contents, preparedBy }: Described) {
  const profile = openCase.work.get(SITE_PROFILE);
  const isOffSite = treatment === 'aliased';
  return {
    version: 1,
    number: releasesOf(openCase).length + 1,
    kind,
    audience: isOffSite ? 'off-site' : 'on-site',
    treatment,
    contents,
    inputs: openCase.inputs.map(({ name, sha256 }) => ({ name, sha256 })),
    profileSha256: hash('sha256', profileText(profile)),
    passedWords: profile.keep,
    passedMarkings: profile.passedMarkings ?? [],
    preparedBy: preparedBy || accountName(),
    writtenWith: packageJson.version,
  } as const;
}

/**
 * Every export of the customer's data goes through here, within a job. Its record is on disk before
 * the file has its name, so that a crash leaves no export unrecorded.
 */
export async function release<Result extends { warnings?: string[] }>(
  openCase: OpenCase,
  order: Described,
  write: (out: ExportPath, handover: Handover) => Promise<Result>,
): Promise<Result & Released> {
  const out = await exportPathIn(openCase, order.out);
  const terms = termsOf(openCase, order);
  const others = () => releasesOf(openCase).filter(({ number }) => number !== terms.number);
  async function onWhole(draft: string) {
    const output = { name: basename(out), ...(await measure(draft)) };
    const time = utcMs(Date.now());
    const approval = order.approvedBy ? { name: order.approvedBy, time } : null;
    openCase.work.set(RELEASES, [...others(), { ...terms, time, output, approval }]);
  }
  const handover = { ownerOnly: terms.audience === 'on-site', onWhole };
  const result = await write(out, handover).catch((error: unknown) => {
    if (releasesOf(openCase).length >= terms.number) openCase.work.set(RELEASES, others());
    throw error;
  });
  const warnings = [...(result.warnings ?? [])];
  if (!openCase.writable) {
    const page = `${out}.release.pdf`;
    await writeReleasePage(openCase, terms.number, page);
    warnings.push(`The case is read-only, so the release record is in ${page}. Keep it on site.`);
  }
  return { ...result, release: terms.number, warnings };
}

export function approveRelease(openCase: OpenCase, number: number, name: string): void {
  if (!openCase.writable) throw readOnlyCase();
  const { approval } = requireRelease(openCase, number);
  if (approval) throw new UserError(`${approval.name} has approved release ${number} already.`);
  const approved = (record: ReleaseRecord) =>
    record.number === number ? { ...record, approval: { name, time: utcMs(Date.now()) } } : record;
  openCase.work.set(RELEASES, releasesOf(openCase).map(approved));
}

export async function writeReleasePage(openCase: OpenCase, number: number, out: string) {
  const writer = await WRITERS[requireFormat(out, RELEASE_FORMATS)]();
  const path = await exportPathIn(openCase, out);
  const { bytes } = await writer(releasePage(openCase.name, requireRelease(openCase, number)));
  await writeWhole(path, (file) => file.writeFile(bytes), { ownerOnly: true });
}

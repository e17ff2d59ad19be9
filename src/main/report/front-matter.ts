import type { Redacted } from '../../shared/redaction.ts';
import { onOneLine } from './cutting.ts';
import type { ReportContext } from './material.ts';
import type { Report } from './model.ts';
import { withoutMetadata } from './picture-metadata.ts';

/** On every page of all that holds real names. */
export const ON_SITE_MARK =
  'ON-SITE ONLY: THIS HOLDS REAL NAMES AND MUST NOT LEAVE THE SITE' as Redacted;

export function frontMatter(context: ReportContext): Omit<Report, 'parts'> {
  const { words, composition, logo, writtenAt, audience } = context;
  const { own, say, join, clock, zone } = words;
  const { settings } = composition;
  const given = (text: string) => (text === '' ? null : onOneLine(say(text)));
  const title = given(settings.title) ?? own`Incident report`;
  const label = (text: string) => (text === '' ? null : onOneLine(words.redactor.label(text)));
  const caseNumber = label(settings.caseNumber);
  const company = label(settings.company);
  const date = clock(writtenAt, 'UTC', 'yyyy-MM-dd');
  const isOnSite = audience === 'on-site';
  const banners = [
    settings.banner ? onOneLine(words.redactor.banner(settings.banner)) : [],
    isOnSite ? ON_SITE_MARK : [],
  ].flat();
  const names = isOnSite
    ? own`Real names and addresses, for use on site. Secrets are masked`
    : own`Hosts, accounts and addresses are replaced by aliases`;
  const facts: [Redacted, Redacted | null][] = [
    [own`Case`, caseNumber],
    [own`Prepared by`, company],
    [own`Date`, date],
    [own`Times`, zone === null ? own`UTC` : own`UTC, and local time (${say(zone)})`],
    [own`Names`, names],
  ];
  return {
    title,
    runningTitle: caseNumber === null ? title : own`${title} · ${caseNumber}`,
    caseNumber,
    company,
    audience,
    banner: banners.length > 0 ? join(banners, '\n') : null,
    logo: logo && withoutMetadata(logo),
    date,
    facts: facts.flatMap(([name, value]) => (value === null ? [] : [{ label: name, value }])),
  };
}
